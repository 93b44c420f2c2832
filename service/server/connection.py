"""A client's socket, which gives the client only so much time and memory. gunicorn uses it as any other."""

import errno
import socket
import sys
import time
from contextlib import suppress
from typing import ClassVar

import gevent
from gunicorn.http.body import LengthReader
from gunicorn.http.errors import LimitRequestHeaders
from gunicorn.http.message import Request

from service.refusals import TooLarge, TooSlow, Unavailable

MAX_HEAD_BYTES = 32 * 1024
SLOWEST_BYTES_A_SECOND = 8 * 1024
SMALL_BODY_BYTES = 64 * 1024

# Twice the largest file, for a client that sends it in tiny chunks.
_MOST_BYTES = 32 * 1024 * 1024
_MOST_UPLOADED_AT_ONCE = 128 * 1024 * 1024
_READ_BYTES = 64 * 1024


def unread_bytes(request: Request) -> int:
    """A body that is broken, or chunked and unfinished, may go on for ever."""
    reader = request.body.reader
    if request.body.failed:
        return sys.maxsize
    return int(reader.length) if isinstance(reader, LengthReader) else sys.maxsize if reader.parser else 0


class Connection:
    """A head, a body or an answer gets `patience` seconds, and more for each byte that does get through."""

    uploaded: ClassVar[int] = 0
    """The bytes of the large bodies that this process holds."""

    def __init__(self, client: socket.socket, patience: float) -> None:
        self._client, self._patience = client, patience
        self._received = self._upload = 0
        self._deadline: float | None = None
        self._in_body = self._is_holding = False
        self._head = b""
        self.setblocking, self.shutdown, self.close = client.setblocking, client.shutdown, client.close

    def expect_body(self) -> None:
        self._received, self._deadline, self._in_body = 0, None, True

    def expect_head(self) -> None:
        Connection.uploaded -= self._upload
        self._received, self._upload, self._deadline, self._in_body = 0, 0, None, False

    def recv(self, size: int) -> bytes:
        if self._deadline is not None:
            self._check_size()
            gevent.sleep(0)  # or a client that always has more would starve the rest
        elif self._in_body:
            self._deadline = time.monotonic() + self._patience
        # Between requests there is no deadline but gunicorn's, for an idle connection.
        self._client.settimeout(self._deadline and max(0.001, self._deadline - time.monotonic()))
        try:
            chunk = self._client.recv(min(size, _READ_BYTES))
        except TimeoutError:
            raise TooSlow("request_too_slow", "The request took too long to arrive.") from None
        except OSError as error:
            if error.errno == errno.EBADF:  # how gevent ends a wait when `stop_reading` is called
                return b""
            raise
        self._received += len(chunk)
        latest = time.monotonic() + self._patience  # a quick start earns no long silence
        self._deadline = min(latest, (self._deadline or latest) + len(chunk) / SLOWEST_BYTES_A_SECOND)
        return chunk

    def _check_size(self) -> None:
        if not self._in_body:
            if self._received >= MAX_HEAD_BYTES:
                raise LimitRequestHeaders(f"more than {MAX_HEAD_BYTES:,} bytes in all")
        elif self._received > _MOST_BYTES:
            raise TooLarge("body_too_large", "The body is too large for any route.")
        elif self._received > 2 * SMALL_BODY_BYTES:
            Connection.uploaded += self._received - self._upload
            self._upload = self._received
            if Connection.uploaded > _MOST_UPLOADED_AT_ONCE:
                raise Unavailable("overloaded", "Too many files are being uploaded. Try again shortly.", 10)

    def hold_head(self) -> None:
        """Has an answer's head go out with its body, or at `flush`: one packet costs much less than two."""
        self._is_holding = True

    def flush(self) -> None:
        self._is_holding = False
        if self._head:
            self.sendall(b"")

    def sendall(self, content: bytes) -> None:
        if self._is_holding:
            self._is_holding, self._head = False, content
            return
        content, self._head = self._head + content, b""
        self._client.settimeout(self._patience + len(content) / SLOWEST_BYTES_A_SECOND)
        try:
            if (sent := self._client.send(content)) < len(content):
                self._client.sendall(memoryview(content)[sent:])
        except TimeoutError:
            raise ConnectionResetError(errno.ECONNRESET, "The client does not read its answer.") from None

    send = sendall

    def stop_reading(self) -> None:
        """What has arrived is still read, and then it is as if the client had hung up."""
        with suppress(OSError):
            self._client.shutdown(socket.SHUT_RD)

    def linger(self, seconds: float) -> None:
        """Throws away what the client still sends. Closing at once would reset it, and lose it the answer."""
        with suppress(OSError), gevent.Timeout(seconds, TimeoutError):
            self._client.shutdown(socket.SHUT_WR)
            self._client.settimeout(None)
            left = 2 * _MOST_BYTES
            while left > 0 and (chunk := self._client.recv(_READ_BYTES)):
                left -= len(chunk)
                gevent.sleep(0)
