"""Copying a whole SQLite database to PostgreSQL, for `crownhead move`."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg
from alembic import command
from sqlalchemy import NullPool, Table, create_engine, delete, exc, func, select

from service.database.connections import Database
from service.database.models import load_models
from service.database.schema import alembic_config, is_current, migrate
from service.database.snapshots import open_existing
from service.database.sqlite import SqliteTransaction
from service.database.tables import heartbeat, notifications
from service.database.transactions import Transaction
from service.refusals import Conflict, Invalid


def copied_tables() -> list[Table]:
    """In foreign-key order."""
    return [table for table in load_models().sorted_tables if table is not notifications]


def copy_database(source: Path, target: Database, finish: Callable[[Transaction], None]) -> dict[str, int]:
    """Returns each table's row count. The copy is atomic, and `source` is not changed.

    `finish` is called last, in the transaction that writes the copy.
    """
    with _open_exclusively(source) as old:
        if not is_current(old):
            command.upgrade(alembic_config(old), "head")
        migrate(target)
        with target.write() as new:
            new.allow_long_statements()
            _lock_empty_tables(new)
            counts = {table.name: _copy(table, old, new) for table in copied_tables()}
            finish(new)
            return counts


@contextmanager
def _open_exclusively(path: Path) -> Iterator[Transaction]:
    """A transaction that is rolled back. A running server would acknowledge moves that the copy lacks."""
    engine = create_engine("sqlite://", creator=lambda: open_existing(path), poolclass=NullPool)
    try:
        with engine.connect() as connection:
            # In this mode the lock is refused while any other connection is open, even an idle one.
            for statement in (
                "PRAGMA busy_timeout = 0",
                "PRAGMA locking_mode = EXCLUSIVE",
                "BEGIN EXCLUSIVE",
            ):
                connection.exec_driver_sql(statement)
            yield SqliteTransaction(connection)
    except exc.DBAPIError as error:
        if not isinstance(error.orig, sqlite3.Error):
            raise
        if error.orig.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise Conflict(
                "database_in_use", f"{path} is in use. Stop every server and worker first."
            ) from None
        raise Invalid("not_a_database", f"Cannot read {path}: {error.orig}.") from None


def _lock_empty_tables(tx: Transaction) -> None:
    tables = copied_tables()
    tx.connection.exec_driver_sql(f"LOCK TABLE {', '.join(table.name for table in tables)} IN EXCLUSIVE MODE")
    for table in tables:
        if table is not heartbeat and tx.execute(select(table).limit(1)).first():
            detail = f"The PostgreSQL database already has rows in `{table.name}`. Move into an empty one."
            raise Conflict("database_not_empty", detail)
    tx.execute(delete(heartbeat))  # the copied deadlines depend on the source's `outage_ms`


def _copy(table: Table, old: Transaction, new: Transaction) -> int:
    quote = new.connection.dialect.identifier_preparer.quote
    statement = f"COPY {quote(table.name)} ({', '.join(map(quote, table.columns.keys()))}) FROM STDIN"
    driver = new.connection.connection.driver_connection
    assert driver is not None
    try:
        with driver.cursor() as cursor, cursor.copy(statement) as copy:
            for row in old.execute(select(table)):
                copy.write_row(row)
    except psycopg.Error as error:
        cause = error.diag.message_primary or error
        raise Invalid(
            "move_failed", f"Nothing was moved. PostgreSQL refused `{table.name}`: {cause}"
        ) from None
    new.connection.exec_driver_sql(f"ANALYZE {quote(table.name)}")
    rows: int = new.execute(select(func.count()).select_from(table)).scalar_one()
    return rows
