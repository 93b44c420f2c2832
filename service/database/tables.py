"""The metadata of all tables, and the tables of this package. Times are milliseconds since 1970."""

from sqlalchemy import BigInteger, Column, Index, Integer, MetaData, Table, Text, text

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def sparse_index(table: str, *columns: str) -> Index:
    """Holds only the rows that have the first column, so it stays small however large the table is."""
    present = text(f"{columns[0]} IS NOT NULL")
    return Index(f"ix_{table}_{'_'.join(columns)}", *columns, sqlite_where=present, postgresql_where=present)


# One row. `outage_ms` is the total length of all outages, which no player's clock is charged for.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", BigInteger),
    Column("outage_ms", BigInteger, nullable=False),
)

# SQLite's stand-in for NOTIFY. It stays empty on PostgreSQL.
notifications = Table(
    "announcements",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("topics", Text, nullable=False),
)

idempotency_keys = Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("resource_id", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False, index=True),
    sqlite_with_rowid=False,
)
