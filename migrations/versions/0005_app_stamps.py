"""A sequence for apps' feeds on PostgreSQL, so that an app's users commit concurrently."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute("CREATE SEQUENCE app_stamps MINVALUE 0")
        op.execute("SELECT setval('app_stamps', coalesce(max(stamp), 0)) FROM feeds JOIN apps USING (id)")
