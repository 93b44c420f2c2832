"""The line in which requests wait while a process is busy, and from which they are shed.

An event loop has no queue of its own. It would begin every request that has arrived, and those under way,
which need a turn of the loop for each word from the database, would crawl. So each turn begins only a few.
"""

import time
from collections import deque
from typing import Any

import gevent
from gevent.hub import Waiter

_TURN_SECONDS = 0.002
# A burst or a pause is not overload: the line must have stood for this many times the longest wait.
_BURST = 4


class LoadShedder:
    def __init__(self, longest_wait_ms: int) -> None:
        self._longest_wait = longest_wait_ms / 1000
        self._line: deque[tuple[float, Waiter[bool]]] = deque()
        self._next_turn: Any = gevent.get_hub().loop.timer(0)
        self._turn_ends = self._line_began = self._calm_at = 0.0

    @property
    def waiting(self) -> int:
        return len(self._line)

    def admit(self) -> bool:
        """Waits for the request's turn. False if it is to be refused."""
        now = time.monotonic()
        if not self._next_turn.active:
            self._begin_turn(now)
        if not self._line:
            if now < self._turn_ends:
                return True
            if now > self._calm_at:
                self._line_began = now
        waiter: Waiter[bool] = Waiter()
        self._line.append((now, waiter))
        return waiter.get()

    def _begin_turn(self, now: float) -> None:
        self._turn_ends = now + _TURN_SECONDS
        self._next_turn.start(self._call_the_line, update=False)

    def _call_the_line(self) -> None:
        """Runs in the hub. A switch returns when that request first has to wait for something."""
        self._next_turn.stop()
        if not self._line:
            return
        now = time.monotonic()
        if now - self._line_began > _BURST * self._longest_wait:
            too_early = now - self._longest_wait
            while self._line and self._line[0][0] < too_early:
                self._line.popleft()[1].switch(False)
                self._calm_at = now + self._longest_wait
        self._begin_turn(time.monotonic())
        while self._line and time.monotonic() < self._turn_ends:
            self._line.popleft()[1].switch(True)
