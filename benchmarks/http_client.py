"""Just enough HTTP to load a server on the same cores. A general client costs more than the server does."""

import asyncio
import re
from collections import deque
from urllib.parse import urlsplit

NO_ANSWER = 0
_LENGTH = re.compile(rb"Content-Length: (\d+)")


def request(path, body=None, token=None, address=None):
    lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: localhost"]
    lines += [f"Authorization: Bearer {token}"] if token else []
    lines += [f"X-Forwarded-For: {address}"] if address else []
    lines += [] if body is None else [f"Content-Length: {len(body)}"]
    return "\r\n".join([*lines, "", ""]).encode() + (body or b"")


class _Connection(asyncio.Protocol):
    def __init__(self):
        self.answer = self.transport = None
        self._received = b""

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self._received += data
        head, complete, body = self._received.partition(b"\r\n\r\n")
        if complete and len(body) >= int(_LENGTH.search(head)[1]):
            self._received = b""
            if b"Connection: close" in head:
                self.transport.close()
            self._settle(int(head[9:12]), body)

    def connection_lost(self, _error):
        self._settle(NO_ANSWER, b"")

    def _settle(self, status, body):
        if self.answer and not self.answer.done():
            self.answer.set_result((status, body))


class Client:
    """Keeps connections alive and uses them in turn, and opens another whenever all are in use."""

    def __init__(self, url, spare=2_000):
        self._address, self._spare = (urlsplit(url).hostname, urlsplit(url).port), spare
        self._free = deque()

    async def call(self, content):
        """The status and the body."""
        loop = asyncio.get_running_loop()
        while self._free and self._free[0].transport.is_closing():
            self._free.popleft()
        try:
            connection = (
                self._free.popleft()
                if self._free
                else (await loop.create_connection(_Connection, *self._address))[1]
            )
        except OSError:
            return NO_ANSWER, b""
        connection.answer = loop.create_future()
        connection.transport.write(content)
        try:
            answer = await connection.answer
        except asyncio.CancelledError:
            connection.transport.abort()
            raise
        if len(self._free) < self._spare:
            self._free.append(connection)
        else:
            connection.transport.close()
        return answer
