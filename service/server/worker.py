"""gunicorn's gevent worker, made to be fair to its clients, to shed load, and to stop leaving none hanging.

The master imports this, so whatever gevent must patch first is imported only once a worker runs.
"""

import gc
import os
import signal
import socket
import time
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent
from gevent.event import Event
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn import util
from gunicorn.http.message import Request
from gunicorn.http.wsgi import Response
from gunicorn.workers.base import Worker as BaseWorker
from gunicorn.workers.ggevent import GeventWorker

from service.logs import log_uncaught
from service.refusals import Refusal, Unavailable
from service.server.connection import Connection, unread_bytes

# For a request that was already on its way when the worker was told to stop.
_LAST_CALL_SECONDS = 0.5
# A connection that has been quiet for this long makes way for a new one, when there is no room for both.
_STALE_SECONDS = 1
_TURNED_AWAY_AT_ONCE = 200
# A few, so that processes share a burst; but under load, clients must not wait where we cannot shed them.
_ACCEPTED_AT_ONCE, _ACCEPTED_WHEN_BUSY = 4, 100


class Worker(GeventWorker):  # type: ignore[misc]
    def load_wsgi(self) -> None:
        from service.server.middleware import Middleware

        hub: Any = gevent.get_hub()
        hub.print_exception = lambda _where, _kind, error, _trace: log_uncaught(error)
        self.wsgi = self._door = Middleware(self.app.wsgi(), self.app.log)
        util.write_error = self._door.write_problem  # gunicorn has no setting for its own error pages
        self._patience = self.app.settings.client_timeout_ms / 1000
        self._idle: dict[Connection, float] = {}  # with no request under way, and since when, oldest first
        self._busy: set[Any] = set()  # the greenlets of the others
        self._connections = Pool(self.worker_connections + _TURNED_AWAY_AT_ONCE)
        gc.freeze()  # what is loaded stays, and a collection that walked it would pause every request

    def run(self) -> None:
        told_to_stop = Event()
        gevent.signal_handler(signal.SIGTERM, told_to_stop.set)
        [listener] = self.sockets
        listener.setblocking(True)
        # gunicorn asks for it with each connection, and the last are served after the listener has closed.
        self._listener = SimpleNamespace(getsockname=partial(tuple, listener.getsockname()))
        server = self._server = StreamServer(listener, self._attend, spawn=self._connections)
        server.start()
        while self.alive and os.getppid() == self.ppid and not told_to_stop.is_set():
            self.notify()
            self._door.sample(len(self._connections))
            told_to_stop.wait(1)
        self._wind_down(server)

    def notify(self) -> None:
        """gevent's worker would exit at once if the master were killed. This one winds down."""
        BaseWorker.notify(self)

    def _wind_down(self, server: StreamServer) -> None:
        self.alive = False
        self._door.close()
        give_up_at = time.monotonic() + self.app.settings.stop_timeout_ms / 1000
        # Closing the listener would reset the clients whom the kernel has let in already.
        while not server.full() and (accepted := server.do_read()):
            server.do_handle(*accepted)
        server.close()
        while not self._connections.join(_LAST_CALL_SECONDS):
            self.notify()
            for connection in self._idle:
                connection.stop_reading()
            if time.monotonic() > give_up_at:
                for request in list(self._busy):
                    gevent.kill(request, Unavailable("stopping", "The server is stopping. Try again."))
                self._connections.join(2)
                return

    def _attend(self, client: socket.socket, address: tuple[str, int]) -> None:
        connection = Connection(client, self._patience)
        self._door.greet(address[0])
        self._server.max_accept = _ACCEPTED_WHEN_BUSY if self._door.is_busy else _ACCEPTED_AT_ONCE
        if len(self._connections) > self.worker_connections and not self._make_room():
            full = Unavailable("overloaded", "The server has too many connections. Try again in a moment.")
            self.handle_error(None, connection, address, full)
            return
        self._idle[connection] = time.monotonic()
        try:
            self.handle(self._listener, connection, address)
        finally:
            self._idle.pop(connection, None)

    def _make_room(self) -> bool:
        oldest = next(iter(self._idle), None)
        if oldest is None or time.monotonic() < self._idle[oldest] + _STALE_SECONDS:
            return False
        del self._idle[oldest]
        oldest.stop_reading()
        return True

    def handle_request(self, name: object, request: Request, connection: Connection, address: object) -> None:
        self._idle.pop(connection, None)
        self._busy.add(gevent.getcurrent())
        connection.expect_body()
        try:
            if self._door.admit(request, connection):
                try:
                    super().handle_request(name, request, connection, address)
                finally:
                    connection.flush()
            # gunicorn would drain it with no limit on time, as part of the next request's head.
            if unread_bytes(request) and not request.should_close():
                try:
                    request.body.read()
                except Refusal:
                    raise StopIteration from None
        finally:
            self._busy.discard(gevent.getcurrent())
            self._idle[connection] = time.monotonic()
            connection.expect_head()
            if unread_bytes(request):
                connection.linger(self._patience)
            gevent.sleep(0)  # or a busy keep-alive client would starve the rest

    def record(self, environ: WSGIEnvironment, response: Response | None) -> None:
        self._door.record(environ, response)

    def handle_error(self, request: object, connection: Connection, address: object, error: Any) -> None:
        if isinstance(error, Refusal):
            with suppress(OSError):
                self._door.write_refusal(connection, error)
        else:
            super().handle_error(request, connection, address, error)
        connection.linger(_LAST_CALL_SECONDS)
