"""Counts each user's imported games, and their bytes, toward the import quota."""

from alembic import op

revision = "0007"
down_revision = "0006"

_LARGEST_COUNTER = 2_000_000_000


def upgrade() -> None:
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    size = "sum(length(CAST(pdn AS BLOB)))" if is_sqlite else "sum(octet_length(pdn))"
    capped_size = f"{'min' if is_sqlite else 'least'}({size}, {_LARGEST_COUNTER})"
    for kind, used in (("imports", "count(*)"), ("import_bytes", capped_size)):
        op.execute(
            f"INSERT INTO quotas (user_id, kind, day, used) SELECT users.id, '{kind}', 0, {used}"
            " FROM imports JOIN users ON users.id = imports.user_id GROUP BY users.id"
        )
