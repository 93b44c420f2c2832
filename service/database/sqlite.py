"""SQLite: one writer at a time, and notifications in a table that each process polls."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, cast

from sqlalchemy import (
    URL,
    Connection,
    CursorResult,
    Engine,
    Executable,
    NullPool,
    create_engine,
    delete,
    event,
    exc,
    func,
    select,
    text,
)

from service.database.backend import Listener, wrapped
from service.database.pool import Pool
from service.database.prepared import Deferred, Prepared, Values
from service.database.tables import notifications
from service.database.transactions import TIMEOUT_SECONDS, Transaction

log = logging.getLogger(__name__)

_LOCK_RETRY_SECONDS = 0.002
_CHECKPOINT_RETRY_SECONDS = 0.02
_POLL_SECONDS = 0.015
_NOTIFICATIONS_KEPT = 1_000
_MOST_IDLE = 6

_WAIT_WHEN_BUSY = "PRAGMA busy_timeout = 1000"
_CHECKPOINT = Prepared(text("PRAGMA wal_checkpoint(TRUNCATE)"))
_BEGIN = Prepared(text("BEGIN IMMEDIATE"))
_COMMIT = Prepared(text("COMMIT"))
_ROLLBACK = Prepared(text("ROLLBACK"))
_NOTIFY = Prepared(notifications.insert())


class SqliteTransaction(Transaction):
    """There are no round trips to save, so a deferred statement runs at once."""

    dialect = "sqlite"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._driver = _driver(connection)
        self._results: list[CursorResult[*tuple[Any, ...]]] = []

    def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        result = super().execute(statement, values)
        self._results.append(result)
        return result

    def defer(self, statement: Prepared, values: Values | None = None) -> Deferred:
        deferred = Deferred(statement.compile(self.dialect, values or {}), values or {}, self.flush)
        try:
            cursor = self._driver.execute(deferred.compiled.sql, deferred.parameters)
            deferred.result = deferred.compiled.rows(cursor, lambda: [each[0] for each in cursor.description])
        except sqlite3.Error as error:
            raise wrapped(error, sqlite3) from error
        return deferred

    def fetch_without_waiting(self, statement: Prepared) -> list[Any]:
        """SQLite's own wait for a lock would stop every request in the process, so callers wait in Python."""
        self._driver.execute("PRAGMA busy_timeout = 0")
        try:
            return self.fetch(statement)
        finally:
            self._driver.execute(_WAIT_WHEN_BUSY)

    def flush(self) -> None:
        """Nothing is ever queued."""

    def lock(self, name: str) -> None:
        """The one writer already excludes all others."""

    def allow_long_statements(self) -> None:
        """SQLite's statements have no time limit."""

    def commit(self) -> None:
        for topics in self._notifications():
            self.defer(_NOTIFY, {"topics": topics})
        self.defer(_COMMIT)

    def end(self) -> None:
        """Rolls back what is uncommitted. A half-read result would pin the connection to an old snapshot."""
        for result in self._results:
            result.close()
        if not self._connection.invalidated and self._driver.in_transaction:
            self.defer(_ROLLBACK)


class Sqlite:
    """Reads and writes share connections, because a commit empties the page cache of every other one."""

    def __init__(self, url: URL) -> None:
        self._engine = _engine(url)
        self._pool = Pool(self._engine, _MOST_IDLE, lambda connection: not _driver(connection).in_transaction)
        self._write_lock = threading.Lock()

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[SqliteTransaction]:
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        if write and not self._write_lock.acquire(timeout=TIMEOUT_SECONDS):
            raise exc.TimeoutError("too many writers are waiting")
        try:
            transaction = self._begin(give_up_at) if write else self._connect()
            try:
                yield transaction
            finally:
                try:
                    transaction.end()
                finally:
                    self._pool.give_back(transaction.connection)
        finally:
            if write:
                self._write_lock.release()

    def listen(self) -> Listener:
        connection = self._engine.raw_connection()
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
            with self.transaction(write=False) as transaction:
                if not transaction.fetch_without_waiting(_CHECKPOINT)[0].busy:
                    return
            time.sleep(_CHECKPOINT_RETRY_SECONDS)
        log.warning("A long read kept SQLite's write-ahead log from being emptied.")

    def close(self) -> None:
        self._pool.close()

    def _connect(self) -> SqliteTransaction:
        return SqliteTransaction(self._pool.take() or self._pool.open())

    def _begin(self, give_up_at: float) -> SqliteTransaction:
        """Waits for the writers of other processes."""
        while True:
            transaction = None
            try:
                transaction = self._connect()
                transaction.fetch_without_waiting(_BEGIN)
                return transaction
            except exc.DBAPIError as error:
                if transaction is not None:
                    self._pool.give_back(transaction.connection)
                busy = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > give_up_at:
                    raise
            time.sleep(_LOCK_RETRY_SECONDS)


def prune_notifications(tx: Transaction) -> None:
    if tx.dialect == "sqlite":
        latest = select(func.max(notifications.c.id)).scalar_subquery()
        tx.execute(delete(notifications).where(notifications.c.id < latest - _NOTIFICATIONS_KEPT))


def _engine(url: URL) -> Engine:
    """In autocommit mode: a read costs no BEGIN, and a write issues its own."""
    engine = create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True, poolclass=NullPool)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # or an erased user's text stays in free pages
        connection.execute(_WAIT_WHEN_BUSY)

    return engine


def _driver(connection: Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)
