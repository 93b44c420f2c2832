"""A bound on how much of one kind of heavy work a process does at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from service.refusals import Unavailable

_PATIENCE_SECONDS = 10


class Turns:
    def __init__(self, at_once: int, code: str, detail: str) -> None:
        self._free = threading.Semaphore(at_once)
        self._code, self._detail = code, detail

    @contextmanager
    def take(self) -> Iterator[None]:
        """Waits a little for a turn, and then raises `Unavailable`."""
        if not self._free.acquire(timeout=_PATIENCE_SECONDS):
            raise Unavailable(self._code, self._detail, _PATIENCE_SECONDS)
        try:
            yield
        finally:
            self._free.release()
