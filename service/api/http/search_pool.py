"""Searching beside the requests: in real threads, at a lower priority, behind a bounded queue."""

import threading
import time
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from flask import current_app
from gevent import monkey
from gevent.threadpool import ThreadPool
from prometheus_client import Histogram

from service.api.http.rate_limits import Cost, spend
from service.bot import Choice, Level, choose_move
from service.bot.priority import lower_thread_priority
from service.draughts import History
from service.metrics import SECONDS
from service.refusals import Unavailable

Thought = TypeVar("Thought")

# A search this small is over in about the time that handing it to a thread would take.
_INLINE_NODES = 1000

_WAITS = Histogram("crownhead_search_wait_seconds", "Time in the search queue.", buckets=SECONDS)
_SEARCHES = Histogram("crownhead_search_seconds", "Time in a search thread.", buckets=SECONDS)


class SearchPool:
    def __init__(self, threads: int, queue: int) -> None:
        self._threads = threads
        self._places = threading.Semaphore(threads + queue)
        self._turns = threading.Semaphore(threads)
        self.running = self.waiting = 0

    def choose(
        self, history: History, level: Level, seed: int | None = None, time_ms: int | None = None
    ) -> Choice:
        """`choose_move`. Raises `Unavailable` when the queue is full."""
        if level.nodes <= _INLINE_NODES or len(history.legal_moves) <= 1:
            return choose_move(history, level, seed, time_ms)
        return self.run_within(time_ms, lambda left_ms: choose_move(history, level, seed, left_ms))

    def run(self, work: Callable[[], Thought]) -> Thought:
        """Do work that searches. Raises `Unavailable`, at once, when the queue is full."""
        return self.run_within(None, lambda _: work())

    def run_within(self, time_ms: int | None, work: Callable[[int | None], Thought]) -> Thought:
        """As `run`, but queueing counts against `time_ms`, and `work` is told what is left of it."""
        asked = time.monotonic()
        if not self._places.acquire(blocking=False):
            raise _busy()
        try:
            self._await_turn(None if time_ms is None else time_ms / 2000)
            began = time.monotonic()
            self.running += 1
            try:
                _WAITS.observe(began - asked)
                left_ms = time_ms and max(1, time_ms - round(1000 * (began - asked)))
                return self._in_thread(lambda: work(left_ms))
            finally:
                self.running -= 1
                self._turns.release()
                _SEARCHES.observe(time.monotonic() - began)
        finally:
            self._places.release()

    def _await_turn(self, seconds: float | None) -> None:
        self.waiting += 1
        try:
            if not self._turns.acquire(timeout=seconds):
                raise _busy()
        finally:
            self.waiting -= 1

    @cached_property
    def _pool(self) -> ThreadPool:
        return ThreadPool(self._threads)

    def _in_thread(self, work: Callable[[], Thought]) -> Thought:
        if not monkey.is_module_patched("threading"):
            return work()  # not under gevent, so the request has a real thread already

        def attempt() -> Thought | Exception:
            lower_thread_priority()
            try:
                return work()
            except Exception as error:  # gevent would log even an ordinary refusal as a crash
                return error

        result = self._pool.apply(attempt)
        if isinstance(result, Exception):
            raise result
        return result


def _busy() -> Unavailable:
    return Unavailable("search_busy", "The bot is busy with other positions. Try again in a moment.")


def search_pool() -> SearchPool:
    """For a request that is about to search. Raises `TooFrequent` if its caller is past the rate limit."""
    spend(Cost.SEARCH)
    found: SearchPool = current_app.extensions["search_pool"]
    return found
