"""SQLite: one writer at a time, and notifications in a table that each process polls."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, delete, event, exc, func, select, text

from service.database.backend import Listener, wrapped
from service.database.prepared import Deferred, Prepared, Values
from service.database.tables import notifications
from service.database.transactions import TIMEOUT_SECONDS, Transaction

log = logging.getLogger(__name__)

_LOCK_RETRY_SECONDS = 0.002
_CHECKPOINT_RETRY_SECONDS = 0.02
_POLL_SECONDS = 0.015
_NOTIFICATIONS_KEPT = 1_000

_BEGIN = Prepared(text("BEGIN IMMEDIATE"))
_NOTIFY = Prepared(notifications.insert())


class SqliteTransaction(Transaction):
    """There are no round trips to save, so a deferred statement runs at once."""

    dialect = "sqlite"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._driver: Any = connection.connection.driver_connection

    def defer(self, statement: Prepared, values: Values | None = None) -> Deferred:
        deferred = Deferred(statement.compile(self.dialect, values or {}), values or {}, self.flush)
        try:
            cursor = self._driver.execute(deferred.compiled.sql, deferred.parameters)
            deferred.result = deferred.compiled.rows(cursor, lambda: [each[0] for each in cursor.description])
        except sqlite3.Error as error:
            raise wrapped(error, sqlite3) from error
        return deferred

    def flush(self) -> None:
        """Nothing is ever queued."""

    def lock(self, name: str) -> None:
        """The one writer already excludes all others."""

    def allow_long_statements(self) -> None:
        """SQLite's statements have no time limit."""

    def commit(self) -> None:
        for topics in self._notifications():
            self.defer(_NOTIFY, {"topics": topics})
        try:
            self._driver.commit()
        except sqlite3.Error as error:
            raise wrapped(error, sqlite3) from error


class Sqlite:
    def __init__(self, url: URL) -> None:
        self._readers = _engine(url, busy_timeout_ms=1000)
        # SQLite's own waiting would stop every request in the process, so writers wait in Python.
        self._writers = _engine(url, busy_timeout_ms=0)
        self._write_lock = threading.Lock()

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._readers.connect() as connection:
            yield SqliteTransaction(connection)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        if not self._write_lock.acquire(timeout=TIMEOUT_SECONDS):
            raise exc.TimeoutError("too many writers are waiting")
        try:
            transaction = self._begin(give_up_at)
            with transaction.connection:  # the pool rolls back whatever is not committed
                yield transaction
        finally:
            self._write_lock.release()

    def listen(self) -> Listener:
        connection = self._readers.raw_connection()
        try:
            cursor = connection.cursor()
            cursor.execute(f"SELECT coalesce(max(id), 0) FROM {notifications.name}")
            [(last_id,)] = cursor.fetchall()
            yield None
            newer = f"SELECT id, topics FROM {notifications.name} WHERE id > ? ORDER BY id"
            while True:
                cursor.execute(newer, (last_id,))
                for number, topics in cursor.fetchall():
                    yield topics.split() if number == last_id + 1 else None
                    last_id = number
                time.sleep(_POLL_SECONDS)
                yield []
        finally:
            connection.close()

    def truncate_log(self) -> None:
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < give_up_at:
            with self._writers.connect() as connection:
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy:
                    return
            time.sleep(_CHECKPOINT_RETRY_SECONDS)
        log.warning("A long read kept SQLite's write-ahead log from being emptied.")

    def close(self) -> None:
        self._readers.dispose()
        self._writers.dispose()

    def _begin(self, give_up_at: float) -> Transaction:
        """Waits for the writers of other processes."""
        while True:
            connection = None
            try:
                connection = self._writers.connect()
                transaction = SqliteTransaction(connection)
                transaction.defer(_BEGIN)
                return transaction
            except exc.DBAPIError as error:
                if connection is not None:
                    connection.close()
                busy = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > give_up_at:
                    raise
            time.sleep(_LOCK_RETRY_SECONDS)


def prune_notifications(tx: Transaction) -> None:
    if tx.dialect == "sqlite":
        latest = select(func.max(notifications.c.id)).scalar_subquery()
        tx.execute(delete(notifications).where(notifications.c.id < latest - _NOTIFICATIONS_KEPT))


def _engine(url: URL, *, busy_timeout_ms: int) -> Engine:
    """In autocommit mode: a read costs no BEGIN, and a write issues its own."""
    engine = create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # or an erased user's text stays in free pages
        connection.execute(f"PRAGMA busy_timeout = {busy_timeout_ms}")

    return engine
