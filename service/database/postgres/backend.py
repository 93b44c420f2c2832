"""A process's connections. Every wait for the server has a limit, so an outage is a prompt error."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import sqlalchemy
from sqlalchemy import URL, NullPool, create_engine, exc

from service.database.backend import Listener
from service.database.pool import Pool
from service.database.postgres.connection import CONNECT_SECONDS, Connection
from service.database.postgres.listener import listen
from service.database.postgres.transaction import PostgresTransaction
from service.database.transactions import TIMEOUT_SECONDS


class Postgres:
    def __init__(self, url: URL, connections: int, listen_url: URL, timeout: float | None) -> None:
        self._listen_url, self._timeout = listen_url, timeout
        engine = create_engine(
            "postgresql+psycopg://",
            creator=lambda: Connection.open(url),
            poolclass=NullPool,
            isolation_level="AUTOCOMMIT",  # a read costs no BEGIN, and a write issues its own
            hide_parameters=True,
            use_native_hstore=False,
        )
        self._pool = Pool(engine, connections, lambda connection: _driver(connection).is_usable())
        self._free = threading.Semaphore(connections)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[PostgresTransaction]:
        connect_by = time.monotonic() + TIMEOUT_SECONDS - CONNECT_SECONDS
        if not self._free.acquire(timeout=TIMEOUT_SECONDS):
            raise exc.TimeoutError("no connection became free in time")
        connection = None
        try:
            connection = self._pool.take() or self._open(connect_by)
            driver = _driver(connection)
            driver.timeout = self._timeout
            transaction = PostgresTransaction(connection, driver)
            if write:
                transaction.begin()
            try:
                yield transaction
            finally:
                transaction.roll_back_if_open()
        finally:
            if connection is not None:
                self._pool.give_back(connection)
            self._free.release()

    def listen(self) -> Listener:
        return listen(self._listen_url)

    def truncate_log(self) -> None:
        """PostgreSQL recycles its write-ahead log by itself."""

    def close(self) -> None:
        self._pool.close()

    def _open(self, connect_by: float) -> sqlalchemy.Connection:
        # While the server hangs, requests that queued for a connection must not each wait for it again.
        if time.monotonic() > connect_by:
            raise exc.TimeoutError("no connection became free in time")
        return self._pool.open()


def _driver(connection: sqlalchemy.Connection) -> Connection:
    return cast(Connection, connection.connection.driver_connection)
