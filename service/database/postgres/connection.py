"""One connection: how it is opened, how long it waits, and how it sends a batch in one round trip."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

import psycopg
from psycopg import abc
from psycopg.abc import PQGen
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import ConnStatus, DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult
from psycopg.waiting import Wait
from sqlalchemy import URL
from sqlalchemy.dialects.postgresql.psycopg import dialect
from sqlalchemy.exc import ArgumentError

from service.database.prepared import Deferred
from service.database.transactions import TIMEOUT_SECONDS

Result = TypeVar("Result")

CONNECT_SECONDS = 3

# The URL may override these. Keepalives notice a server that vanishes while a connection is idle.
_DEFAULTS = {
    "application_name": "crownhead",
    "connect_timeout": CONNECT_SECONDS,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

# They are set by a statement, because PgBouncer refuses them as startup options. A lock wait ends before
# our own time limit does, which keeps the connection.
_TIMEOUTS = {"lock_timeout": f"{TIMEOUT_SECONDS - 1}s", "idle_in_transaction_session_timeout": "60s"}
_INSPECT = """
    SELECT pg_backend_pid(), ARRAY(
        SELECT name FROM pg_settings
        WHERE name = ANY(%s) AND source NOT IN ('client', 'user', 'database', 'database user')
    )
"""

_MOST_PREPARED = 200


class Connection(psycopg.Connection[tuple[Any, ...]]):
    timeout: float | None = TIMEOUT_SECONDS
    """How long to wait for any one answer. Past it the connection is closed, and the call raises."""

    is_pooled = False
    """Behind a pooler, each transaction may get another session, so nothing can be kept in one."""

    local_settings: dict[str, str]
    """What each transaction must set for itself."""

    _statement_names: dict[str, bytes]
    _transformer: abc.Transformer

    @classmethod
    def open(cls, url: URL) -> "Connection":
        """In autocommit mode, with our timeouts unless the URL, the role or the database sets its own."""
        try:
            _, given = dialect().create_connect_args(url)  # type: ignore[no-untyped-call]
            # With the database's own encoding, SQL_ASCII would make psycopg return bytes for text.
            parameters = _DEFAULTS | given | {"client_encoding": "utf8"}
            # psycopg must prepare nothing: it would deallocate our statements with its own at each rollback.
            connection = cls.connect(autocommit=True, prepare_threshold=None, **parameters)
        except (psycopg.ProgrammingError, ArgumentError, TypeError, ValueError) as error:  # a bad parameter
            raise psycopg.OperationalError(str(error)) from None
        try:
            connection._configure()
        except BaseException:
            connection.close()
            raise
        return connection

    def wait(self, gen: PQGen[Result], interval: float = 1, timeout: float | None = None) -> Result:
        """psycopg does all its waiting here. TCP's timeouts do not help when the server is only paused."""
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, self.timeout)
        except BaseException:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:  # an answer is still to come
                self.close()
            raise

    def is_usable(self) -> bool:
        """Whether this connection is still open, with no transaction. It costs no round trip."""
        try:
            self.pgconn.consume_input()  # reads the server's parting error, if it sent one
            self.pgconn.consume_input()  # and this, the end of the stream
        except psycopg.OperationalError:
            return False
        return self.pgconn.transaction_status == TransactionStatus.IDLE

    def run_batch(self, batch: Sequence[Deferred]) -> None:
        """Runs the statements in one pipeline and gives each its result. None runs after one that fails."""
        encoded = [
            self._transformer.dump_sequence(each.parameters, [PyFormat.TEXT] * len(each.parameters))
            for each in batch
        ]
        try:
            expected = self._send(batch, encoded)
            results = self.wait(self._receive())
            self.pgconn.exit_pipeline_mode()
        except BaseException:
            self.close()
            raise
        for request, result in zip(expected, results, strict=True):
            if result.status == ExecStatus.FATAL_ERROR:
                raise _error_from(result)
            if isinstance(request, Deferred):
                request.result = self._rows(request, result)
            else:
                self._statement_names[request[0]] = request[1]

    def _configure(self) -> None:
        self._statement_names, self._transformer = {}, Transformer(self)
        self.timeout = CONNECT_SECONDS  # a pooler accepts a connection even while its server hangs
        [(session_pid, unset)] = self.execute(_INSPECT, [list(_TIMEOUTS)])
        self.timeout = TIMEOUT_SECONDS
        self.is_pooled = session_pid != self.info.backend_pid  # a pooler makes up the id that it reports
        self.local_settings = {name: _TIMEOUTS[name] for name in unset}
        while self.local_settings and not self.is_pooled:
            self.execute("SELECT set_config(%s, %s, false)", self.local_settings.popitem())

    def _send(self, batch: Sequence[Deferred], encoded: list[Any]) -> list[Deferred | tuple[str, bytes]]:
        """Returns what each result will answer: a statement, or the preparing of some SQL under a name."""
        pgconn, names = self.pgconn, self._statement_names
        expected: list[Deferred | tuple[str, bytes]] = []
        preparing: dict[str, bytes] = {}
        pgconn.enter_pipeline_mode()
        for statement, parameters in zip(batch, encoded, strict=True):
            sql = statement.compiled.sql
            name = names.get(sql) or preparing.get(sql)
            if name is None and not self.is_pooled and len(names) < _MOST_PREPARED:
                name = preparing[sql] = b"crownhead_%d" % (len(names) + len(preparing))
                pgconn.send_prepare(name, sql.encode())
                expected.append((sql, name))
            if name is None:
                pgconn.send_query_params(sql.encode(), parameters)
            else:
                pgconn.send_query_prepared(name, parameters)
            expected.append(statement)
        pgconn.pipeline_sync()
        return expected

    def _receive(self) -> PQGen[list[PGresult]]:
        pgconn = self.pgconn
        results: list[PGresult] = []
        while pgconn.flush():
            yield Wait.RW
            pgconn.consume_input()
        while pgconn.status == ConnStatus.OK:
            if pgconn.is_busy():
                yield Wait.R
                pgconn.consume_input()
            elif (result := pgconn.get_result()) is not None:
                if result.status == ExecStatus.PIPELINE_SYNC:
                    return results
                results.append(result)
        raise psycopg.OperationalError("the connection is lost")

    def _rows(self, statement: Deferred, result: PGresult) -> list[Any]:
        if not result.ntuples:
            return []
        self._transformer.set_pgresult(result)
        found = self._transformer.load_rows(0, result.ntuples, tuple)
        return statement.compiled.rows(found, partial(_column_names, result))


def _column_names(result: PGresult) -> list[str]:
    return [(result.fname(index) or b"").decode() for index in range(result.nfields)]


def _error_from(result: PGresult) -> psycopg.Error:
    state, message = (
        (result.error_field(field) or b"").decode(errors="replace")
        for field in (DiagnosticField.SQLSTATE, DiagnosticField.MESSAGE_PRIMARY)
    )
    try:
        return psycopg.errors.lookup(state)(message)
    except KeyError:
        return psycopg.OperationalError(message)
