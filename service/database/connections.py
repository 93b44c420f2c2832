"""A process's connection pools, and the transactions that it opens on them."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from sqlalchemy import Connection, exc, make_url

from service.database.engines import TIMEOUT_SECONDS, libpq_url, postgres_engine, sqlite_engine
from service.database.listeners import listen_to_postgres, poll_sqlite
from service.database.transactions import Transaction
from service.database.wakeups import DISK_FULL, Wakeups
from service.refusals import Unavailable

log = logging.getLogger(__name__)

_LOCK_RETRY_SECONDS = 0.002
_POSTGRES_DISK_FULL = "53100"
_WARNING_INTERVAL_SECONDS = 10  # an overloaded database fails many times a second


class DatabaseDown(Unavailable):
    """`cause` is for the operator, and is not sent to callers."""

    def __init__(self, cause: str) -> None:
        super().__init__("database_unavailable", "The database is not answering. Try again shortly.", 2)
        self.cause = " ".join(cause.split())


class Database:
    """Connects when first used. While the database cannot be reached, every use raises `DatabaseDown`."""

    def __init__(self, url: str, connections: int = 10) -> None:
        self.url = make_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._write_lock = threading.Lock()
        self._next_warning = 0.0
        if self.is_sqlite:
            self._reader = sqlite_engine(self.url, busy_timeout_ms=1000)
            # SQLite's own waiting would stop every request in the process, so writers wait in Python.
            self._writer = sqlite_engine(self.url, busy_timeout_ms=0)
            self.wakeups = Wakeups(partial(poll_sqlite, self._reader))
        else:
            self._reader = self._writer = postgres_engine(self.url, connections)
            self.wakeups = Wakeups(partial(listen_to_postgres, libpq_url(self.url)))

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        with self._translating_errors(), self._reader.connect() as connection:
            yield Transaction(connection)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """Commits durably, unless the block raises. Keep it short, and never open one inside another."""
        begin = self._begin_on_sqlite if self.is_sqlite else self._begin_on_postgres
        with self._translating_errors(), begin() as connection:
            transaction = Transaction(connection)
            yield transaction
            transaction.commit()

    def close(self) -> None:
        self.wakeups.close()
        self._reader.dispose()
        self._writer.dispose()

    @contextmanager
    def _begin_on_postgres(self) -> Iterator[Connection]:
        with self._writer.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def _begin_on_sqlite(self) -> Iterator[Connection]:
        give_up_at = time.monotonic() + TIMEOUT_SECONDS
        if not self._write_lock.acquire(timeout=TIMEOUT_SECONDS):
            raise exc.TimeoutError("too many writers are waiting")
        try:
            with self._lock_sqlite(give_up_at) as connection:
                yield connection
        finally:
            self._write_lock.release()

    def _lock_sqlite(self, give_up_at: float) -> Connection:
        while True:
            connection = None
            try:
                connection = self._writer.connect()
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                return connection
            except exc.DBAPIError as error:
                if connection is not None:
                    connection.close()
                busy = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > give_up_at:
                    raise
            time.sleep(_LOCK_RETRY_SECONDS)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            down = DatabaseDown(str(getattr(error, "orig", error)))
            if time.monotonic() >= self._next_warning:
                self._next_warning = time.monotonic() + _WARNING_INTERVAL_SECONDS
                log.warning("The database is not answering: %s", down.cause)
            if getattr(getattr(error, "orig", None), "sqlstate", None) == _POSTGRES_DISK_FULL:
                self._notify_disk_full()
            raise down from error

    def _notify_disk_full(self) -> None:
        with suppress(exc.DBAPIError, exc.TimeoutError), self._reader.connect() as connection:
            transaction = Transaction(connection)
            transaction.notify(DISK_FULL)
            transaction.commit()
