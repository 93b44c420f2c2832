"""A transaction whose deferred statements share round trips."""

import psycopg
import sqlalchemy
from psycopg.pq import TransactionStatus
from sqlalchemy import exc, text

from service.database.backend import wrapped
from service.database.postgres.connection import Connection
from service.database.postgres.listener import CHANNEL
from service.database.prepared import Deferred, Prepared, Values
from service.database.transactions import Transaction

_BEGIN = Prepared(text("BEGIN"))
_COMMIT = Prepared(text("COMMIT"))
_ROLLBACK = Prepared(text("ROLLBACK"))
_SET_LOCAL = Prepared(text("SELECT set_config(:name, :value, true)"))
_LOCK = Prepared(text("SELECT pg_advisory_xact_lock(hashtextextended(:name, 0))"))
_NOTIFY = Prepared(text(f"SELECT pg_notify('{CHANNEL}', :topics)"))


class PostgresTransaction(Transaction):
    dialect = "postgresql"

    def __init__(self, connection: sqlalchemy.Connection, driver: Connection) -> None:
        super().__init__(connection)
        self._driver = driver
        self._queue: list[Deferred] = []

    def begin(self) -> None:
        self.defer(_BEGIN)
        for name, value in self._driver.local_settings.items():
            self.defer(_SET_LOCAL, {"name": name, "value": value})

    def defer(self, statement: Prepared, values: Values | None = None) -> Deferred:
        deferred = Deferred(statement.compile(self.dialect, values or {}), values or {}, self.flush)
        self._queue.append(deferred)
        return deferred

    def flush(self) -> None:
        if self._queue:
            batch, self._queue = self._queue, []
            try:
                self._driver.run_batch(batch)
            except psycopg.Error as error:
                raise wrapped(error, psycopg) from error

    def lock(self, name: str) -> None:
        self.defer(_LOCK, {"name": name})

    def allow_long_statements(self) -> None:
        self._driver.timeout = None
        for name in ("lock_timeout", "statement_timeout"):
            self.defer(_SET_LOCAL, {"name": name, "value": "0"})

    def commit(self) -> None:
        """Transactions that NOTIFY commit one at a time, sync included, so we notify after the commit.

        Both are in one batch, which PostgreSQL carries out to its end even if this process dies.
        """
        if self._driver.pgconn.transaction_status == TransactionStatus.INERROR:
            # COMMIT would roll it back in silence.
            raise exc.InternalError(None, None, psycopg.InternalError("the transaction has already failed"))
        self.defer(_COMMIT)
        for topics in self._notifications():
            self.defer(_NOTIFY, {"topics": topics})
        self.flush()

    def roll_back_if_open(self) -> None:
        self._queue.clear()
        if self._driver.pgconn.transaction_status in (TransactionStatus.INTRANS, TransactionStatus.INERROR):
            self.fetch(_ROLLBACK)
