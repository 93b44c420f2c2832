"""A process's pool of connections. Every wait for the server has a limit, so an outage is a prompt error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, cast

from sqlalchemy import URL, create_engine, event, exc

from service.database.backend import Listener
from service.database.postgres.connection import CONNECT_SECONDS, Connection
from service.database.postgres.listener import listen
from service.database.postgres.transaction import PostgresTransaction
from service.database.transactions import TIMEOUT_SECONDS

_asked_at: ContextVar[float] = ContextVar("asked_at")


class Postgres:
    def __init__(self, url: URL, connections: int, listen_url: URL, timeout: float | None) -> None:
        self._url, self._listen_url, self._timeout = url, listen_url, timeout
        self._engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="AUTOCOMMIT",  # a read costs no BEGIN, and a write issues its own
            hide_parameters=True,
            use_native_hstore=False,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=TIMEOUT_SECONDS,
            pool_reset_on_return=None,  # `write` rolls back for itself
            pool_use_lifo=True,  # the session that was used last has its statements prepared and in cache
        )
        event.listen(self._engine, "checkout", _replace_if_unusable)

    @contextmanager
    def read(self) -> Iterator[PostgresTransaction]:
        _asked_at.set(time.monotonic())
        with self._engine.connect() as connection:
            driver = cast(Connection, connection.connection.driver_connection)
            driver.timeout = self._timeout
            try:
                yield PostgresTransaction(connection, driver)
            finally:
                if driver.closed:
                    connection.invalidate()

    @contextmanager
    def write(self) -> Iterator[PostgresTransaction]:
        with self.read() as transaction:
            transaction.begin()
            try:
                yield transaction
            finally:
                transaction.roll_back_if_open()

    def listen(self) -> Listener:
        return listen(self._listen_url)

    def truncate_log(self) -> None:
        """PostgreSQL recycles its write-ahead log by itself."""

    def close(self) -> None:
        self._engine.dispose()

    def _connect(self) -> Connection:
        # While the server hangs, requests that queued for the pool must not each wait for it again.
        if time.monotonic() - _asked_at.get() > TIMEOUT_SECONDS - CONNECT_SECONDS:
            raise exc.TimeoutError("no connection became free in time")
        return Connection.open(self._url)


def _replace_if_unusable(connection: Connection, *_: Any) -> None:
    if not connection.is_usable():
        raise exc.DisconnectionError
