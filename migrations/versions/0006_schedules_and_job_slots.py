"""Schedules written in batches, each user's slots in the job queue, nicknames, and guests' expiry."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "job_slots",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("job_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("lease_ends", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("kind", "user_id", name=op.f("pk_job_slots")),
    )
    op.add_column("users", sa.Column("nickname", sa.Text()))
    op.add_column("users", sa.Column("delete_at", sa.BigInteger()))
    due = sa.text("delete_at IS NOT NULL")
    op.create_index("ix_users_delete_at", "users", ["delete_at"], sqlite_where=due, postgresql_where=due)
    op.add_column("tournaments", sa.Column("switches", sa.Text()))
    op.add_column("tournaments", sa.Column("unwritten", sa.Integer(), nullable=False, server_default="0"))
    op.drop_column("tournaments", "shift_is_queued")
    op.add_column("entrants", sa.Column("removed", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("fixtures", sa.Column("custom_opening", sa.Integer()))
    for name in ("recent_fens", "history", "name"):
        op.add_column("custom_openings", sa.Column(name, sa.Text()))
    # An erased organiser's tournament loses their text. If it has started, its players keep it.
    orphaned = "organiser_id NOT IN (SELECT id FROM users)"
    op.execute(f"UPDATE tournaments SET name = NULL, visibility = 'unlisted' WHERE {orphaned}")
    op.execute(f"UPDATE tournaments SET organiser_id = '' WHERE {orphaned} AND started_at IS NULL")
    # The scheduler cleans up after the tournaments that are over or deleted.
    op.execute(
        "UPDATE tournaments SET due = created_at, last_seated_at = coalesce(finished_at, created_at)"
        " WHERE finished_at IS NOT NULL OR organiser_id = ''"
    )
