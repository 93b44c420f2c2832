"""The queue in which requests wait while a process is busy, and from which they are shed.

An event loop has no queue of its own. It would begin every request that has arrived, and those under way,
which need an iteration of the loop for each reply from the database, would crawl. So each iteration gives
new requests only a short time slice.
"""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

import gevent
from gevent.hub import Waiter

_SLICE_SECONDS = 0.002
# A burst or a pause is not overload: the queue must have stood for this many times the longest wait.
_BURST = 4
_SCANS_PER_WAIT = 10
# Refusing costs time too. Without this bound, a flood would leave no time to serve anyone.
_REFUSING_SECONDS = _SLICE_SECONDS / 4


class LoadShedder:
    """Addresses take turns, so one that sends many requests at once delays, and loses, only its own."""

    def __init__(self, longest_wait_ms: int) -> None:
        self._longest_wait = longest_wait_ms / 1000
        self._queues: dict[str, deque[tuple[float, Waiter[bool]]]] = {}
        self._late: deque[Waiter[bool]] = deque()
        self._next_slice: Any = gevent.get_hub().loop.timer(0)
        self._slice_ends = self._queue_began = self._calm_at = self._next_scan_at = 0.0

    @property
    def waiting(self) -> int:
        return sum(map(len, self._queues.values())) + len(self._late)

    @property
    def is_busy(self) -> bool:
        return bool(self._queues)

    def admit(self, address: Callable[[], str]) -> bool:
        """Waits until the request may begin. False if it is to be refused."""
        now = time.monotonic()
        if not self._next_slice.active:
            self._begin_slice(now)
        if not self._queues:
            if now < self._slice_ends:
                return True
            if now > self._calm_at:
                self._queue_began = now
        waiter: Waiter[bool] = Waiter()
        self._queues.setdefault(address(), deque()).append((now, waiter))
        return waiter.get()

    def _begin_slice(self, now: float) -> None:
        self._slice_ends = now + _SLICE_SECONDS
        self._next_slice.start(self._run_queue, update=False)

    def _run_queue(self) -> None:
        """Runs in the hub. A switch returns when that request first has to wait for something."""
        self._next_slice.stop()
        if not (self._queues or self._late):
            return
        now = time.monotonic()
        if now - self._queue_began > _BURST * self._longest_wait and now >= self._next_scan_at:
            self._find_late(now)
        refusing_ends = time.monotonic() + _REFUSING_SECONDS
        while self._late and time.monotonic() < refusing_ends:
            self._calm_at = now + self._longest_wait
            self._late.popleft().switch(False)
        self._begin_slice(time.monotonic())
        while self._queues and time.monotonic() < self._slice_ends:
            address = next(iter(self._queues))
            queue = self._queues.pop(address)
            _, waiter = queue.popleft()
            if queue:
                self._queues[address] = queue
            waiter.switch(True)

    def _find_late(self, now: float) -> None:
        self._next_scan_at = now + self._longest_wait / _SCANS_PER_WAIT
        for address, queue in list(self._queues.items()):
            while queue and queue[0][0] < now - self._longest_wait:
                self._late.append(queue.popleft()[1])
            if not queue:
                del self._queues[address]
