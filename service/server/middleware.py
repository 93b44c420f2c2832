"""What stands between gunicorn and Flask: it names each request, admits or sheds it, and has it logged."""

from collections.abc import Iterable
from contextvars import ContextVar
from functools import lru_cache
from typing import Any
from wsgiref.types import WSGIEnvironment

import orjson
from flask import Flask
from gunicorn.http.message import Request
from gunicorn.http.wsgi import Response

from service.api.http.errors import MEDIA_TYPE, PROBLEM_CODE_KEY, TITLES, problem_json, status_of
from service.logs import Log
from service.refusals import Refusal, TryLater, Unavailable
from service.server.access_log import PROBES, AccessLog, Entry
from service.server.connection import SMALL_BODY_BYTES, Connection, unread_bytes
from service.server.gauges import sample_process
from service.server.load_shedding import LoadShedder

_OVERLOADED = Unavailable("overloaded", "The server has more requests than it can answer.", 2)

_Problem = tuple[int, object, str, bytes]  # its status, its code, most of its head, and its body

# Of the greenlet that serves a connection.
_peer: ContextVar[str] = ContextVar("peer")
_entry: ContextVar[Entry] = ContextVar("entry")


class Middleware:
    def __init__(self, app: Flask, log: Log) -> None:
        self._app, settings = app, app.extensions["settings"]
        self._admission = LoadShedder(settings.shed_after_ms)
        self._log = AccessLog(log, settings)
        self._is_closing = False

    @property
    def is_busy(self) -> bool:
        return self._admission.waiting > 0

    def greet(self, address: str) -> None:
        _peer.set(address)

    def admit(self, request: Request, connection: Connection) -> bool:
        """Waits for the request's turn. If it is shed, it has been answered, and may have been closed."""
        headers = dict(request.headers)
        _entry.set(entry := Entry(headers.get("X-REQUEST-ID")))
        try:
            # A busy server must not be taken for a dead one, nor go unwatched.
            if request.path in PROBES or self._admission.admit():
                return True
            refusal = _OVERLOADED
        except Unavailable as stopping:
            refusal = stopping
        if self._must_close(request) or "EXPECT" in headers:
            request.force_close()
        known = {"REQUEST_METHOD": request.method, "HTTP_X_FORWARDED_FOR": headers.get("X-FORWARDED-FOR", "")}
        self._write(connection, _refusal_problem(refusal), entry, known, close=request.should_close())
        return False

    def __call__(self, environ: WSGIEnvironment, start_response: Any) -> Iterable[bytes]:
        entry, response = _entry.get(), start_response.__self__

        def start(status: str, headers: list[tuple[str, str]], _failure: object = None) -> Any:
            entry.note_route(environ)
            if self._must_close(response.req):
                response.force_close()
            response.sock.hold_head()
            return start_response(status, [*headers, ("X-Request-Id", entry.id)])

        return self._app(environ, start)

    def record(self, environ: WSGIEnvironment, response: Response | None) -> None:
        if response and response.status:
            self._log.record(_entry.get(), environ, response.status_code, response.sent)

    def sample(self, connections: int) -> None:
        sample_process(self._app, connections, self._admission.waiting)

    def close(self) -> None:
        """Ends every wait, and each connection after its next answer."""
        self._is_closing = self._app.extensions["stopping"] = True
        self._app.extensions["database"].wakeups.close()

    def write_refusal(self, connection: Connection, refusal: Refusal) -> None:
        """For a request whose head has not been read."""
        self._write(connection, _refusal_problem(refusal), Entry(), {}, close=True)

    def write_problem(self, connection: Connection, status: int, reason: str, message: str) -> None:
        """For a request that could not be parsed."""
        detail = (message or reason).encode(errors="replace").decode()[:200]
        self._write(connection, _problem(status, detail), Entry(), {}, close=True)

    def _must_close(self, request: Request) -> bool:
        return self._is_closing or unread_bytes(request) > SMALL_BODY_BYTES

    def _write(
        self, connection: Connection, problem: _Problem, entry: Entry, known: WSGIEnvironment, close: bool
    ) -> None:
        status, code, head, body = problem
        self._log.record(
            entry, {**known, "REMOTE_ADDR": _peer.get(), PROBLEM_CODE_KEY: code}, status, len(body)
        )
        head += f"Connection: {'close' if close else 'keep-alive'}\r\nX-Request-Id: {entry.id}\r\n\r\n"
        connection.sendall(head.encode() + (b"" if known.get("REQUEST_METHOD") == "HEAD" else body))


def _refusal_problem(refusal: Refusal) -> _Problem:
    retry_after = refusal.retry_after if isinstance(refusal, TryLater) else None
    return _problem(status_of(refusal), refusal.detail, refusal.code, retry_after)


@lru_cache(16)
def _problem(status: int, detail: str, code: str | None = None, retry_after: int | None = None) -> _Problem:
    """Made once and without WSGI, since shedding helps only as far as a refusal costs less than an answer."""
    problem = problem_json(status, detail, code)
    body = orjson.dumps(problem, option=orjson.OPT_APPEND_NEWLINE)
    head = (
        f"HTTP/1.1 {status} {TITLES[status]}\r\nContent-Type: {MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n"
        "Access-Control-Allow-Origin: *\r\nAccess-Control-Expose-Headers: Retry-After, X-Request-Id\r\n"
    )
    return status, problem["code"], head + (f"Retry-After: {retry_after}\r\n" if retry_after else ""), body
