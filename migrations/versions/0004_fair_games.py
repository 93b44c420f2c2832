"""First-move time, ended offers, move keys, rule switches, quotas, list indexes and idle ratings."""

import math

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# As `service.users.glicko` had them when this was written.
_SETTLED_DEVIATION = 110.0
_SCALE = 173.7178
_IDLE_PERIOD_MS = 5 * 24 * 60 * 60 * 1000


def upgrade() -> None:
    _extend_games()
    _index_seats()
    _create_quotas()
    _date_ratings()


def _sparse_index(table: str, *columns: str) -> None:
    present = sa.text(f"{columns[0]} IS NOT NULL")
    name = f"ix_{table}_{'_'.join(columns)}"
    op.create_index(name, table, list(columns), sqlite_where=present, postgresql_where=present)


def _extend_games() -> None:
    for name in ("first_move_ms", "delete_at"):
        op.add_column("games", sa.Column(name, sa.BigInteger()))
    for name in ("last_offer_kind", "last_offer_by", "last_offer_ended", "aborted_by", "switches"):
        op.add_column("games", sa.Column(name, sa.Text()))
    op.add_column("games", sa.Column("last_offer_version", sa.Integer()))
    op.add_column("games", sa.Column("move_keys", sa.Text(), server_default="", nullable=False))
    _sparse_index("games", "delete_at")


def _index_seats() -> None:
    for name in ("variant", "source"):
        op.add_column("seats", sa.Column(name, sa.Text()))
    op.execute("UPDATE seats SET (variant, source) = (SELECT variant, source FROM games WHERE id = game_id)")
    for name in ("variant", "source"):
        op.create_index(f"ix_seats_user_id_{name}_first_stamp", "seats", ["user_id", name, "first_stamp"])
    played = sa.text("source <> 'import'")
    op.create_index(
        "ix_seats_played", "seats", ["user_id", "first_stamp"], sqlite_where=played, postgresql_where=played
    )
    _sparse_index("seats", "fate", "user_id", "first_stamp")


def _create_quotas() -> None:
    op.create_table(
        "quotas",
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("day", sa.Integer(), nullable=False),
        sa.Column("used", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["user_id"], ["users.id"], name=op.f("fk_quotas_user_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("user_id", "kind", name=op.f("pk_quotas")),
        sqlite_with_rowid=False,
    )
    op.execute(
        "INSERT INTO quotas (user_id, kind, day, used)"
        " SELECT users.id, 'games', 0, count(*) FROM games JOIN users ON users.id = games.created_by"
        " WHERE source IN ('play', 'fork') GROUP BY users.id"
    )


def _date_ratings() -> None:
    """Idleness counts from each player's last rated game. Play time is wall time less all outages."""
    for name in ("rated_at", "settled_until"):
        op.add_column("ratings", sa.Column(name, sa.BigInteger(), server_default="0", nullable=False))
    op.execute(
        "UPDATE ratings SET rated_at = coalesce("
        " (SELECT max(finished_at) FROM seats JOIN games ON games.id = seats.game_id"
        "  WHERE seats.user_id = ratings.user_id AND games.variant = ratings.variant"
        "  AND games.rated AND seats.fate IS NOT NULL),"
        " (SELECT created_at FROM users WHERE id = ratings.user_id)"
        ") - (SELECT outage_ms FROM heartbeat)"
    )
    connection = op.get_bind()
    settled = sa.text("SELECT user_id, variant, deviation, volatility FROM ratings WHERE deviation <= :most")
    spans = [
        {"user_id": user_id, "variant": variant, "span": _settled_for_ms(deviation, volatility)}
        for user_id, variant, deviation, volatility in connection.execute(
            settled, {"most": _SETTLED_DEVIATION}
        )
    ]
    if spans:
        own = "user_id = :user_id AND variant = :variant"
        connection.execute(sa.text(f"UPDATE ratings SET settled_until = rated_at + :span WHERE {own}"), spans)
    op.create_index("ix_ratings_ranked_settled_until", "ratings", ["ranked", "settled_until"])


def _settled_for_ms(deviation: float, volatility: float) -> int:
    periods = (_SETTLED_DEVIATION**2 - deviation**2) / (_SCALE * volatility) ** 2
    return (math.floor(periods) + 1) * _IDLE_PERIOD_MS
