"""The search pool: the bot's searches run in threads, shared fairly among callers."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from flask import current_app
from prometheus_client import Histogram

from service.api.http.concurrency import Client, FairQueue
from service.api.http.context import client
from service.api.http.rate_limits import Cost, spend
from service.api.http.threads import Result, Threads
from service.bot import Choice, Level, Stop, choose_move
from service.draughts import History
from service.metrics import SECONDS
from service.refusals import Unavailable

# A search this small is over in about the time that handing it to a thread would take.
_INLINE_NODES = 1000
# About 20 ms. Searches up to this size have a queue and threads of their own.
_SMALL_NODES = 50_000
_REPLY_WAIT_SECONDS = 2

_WAITS = Histogram("crownhead_search_wait_seconds", "Time in the search queue.", buckets=SECONDS)
_SEARCHES = Histogram("crownhead_search_seconds", "Time in a search thread.", buckets=SECONDS)


class SearchPool:
    def __init__(self, threads: int, queue: int) -> None:
        self.queues = {small: FairQueue(threads, queue, _busy) for small in (True, False)}
        self.threads = {small: Threads(threads, low_priority=not small) for small in (True, False)}

    @property
    def running(self) -> int:
        return sum(queue.running for queue in self.queues.values())

    @property
    def waiting(self) -> int:
        return sum(queue.waiting for queue in self.queues.values())


@dataclass(frozen=True)
class Searches:
    """One caller's use of the pool. Each method raises `Unavailable` when the queue has no place for them."""

    pool: SearchPool
    client: Client
    longest_wait: float | None = None

    def choose(
        self, history: History, level: Level, seed: int | None = None, time_ms: int | None = None
    ) -> Choice:
        """As `choose_move`."""
        if _is_instant(history, level):
            return choose_move(history, level, seed, time_ms)
        return self.run_within(
            time_ms, lambda stop, left_ms: choose_move(history, level, seed, left_ms, stop=stop), level.nodes
        )

    def run(self, work: Callable[[Stop], Result]) -> Result:
        """Does a large search, to which `work` must pass on the `Stop` that it is given."""
        return self.run_within(None, lambda stop, _: work(stop))

    def run_within(
        self, time_ms: int | None, work: Callable[[Stop, int | None], Result], nodes: int | None = None
    ) -> Result:
        """Queueing counts against `time_ms`, and `work` is told what is left. `nodes` is its budget."""
        small, asked = nodes is not None and nodes <= _SMALL_NODES, time.monotonic()
        with self.turn(small, None if time_ms is None else time_ms / 2000):
            left_ms = time_ms and max(1, time_ms - round(1000 * (time.monotonic() - asked)))
            return self.run_in_turn(lambda stop: work(stop, left_ms), small)

    @contextmanager
    def turn(self, small: bool = False, timeout: float | None = None) -> Iterator[None]:
        """With `run_in_turn`, for a caller who has something to do between queueing and searching."""
        asked, limits = time.monotonic(), [limit for limit in (timeout, self.longest_wait) if limit]
        with self.pool.queues[small].slot(self.client, min(limits, default=None)):
            _WAITS.observe(time.monotonic() - asked)
            yield

    def run_in_turn(self, work: Callable[[Stop], Result], small: bool = False) -> Result:
        stop = Stop()
        with _SEARCHES.time():
            return self.pool.threads[small].run(lambda: work(stop), self.client, stop.set)


def _is_instant(history: History, level: Level) -> bool:
    """Without kings on the board, no position within a small search is explosive."""
    if level.nodes <= _INLINE_NODES and not history.position.plain.kings:
        return True
    return not history.position.is_slow and len(history.legal_moves) <= 1


def _busy() -> Unavailable:
    return Unavailable("search_busy", "The bot is busy with other positions. Try again in a moment.")


def search_pool(*, for_stored_reply: bool = False) -> Searches:
    """For a request that is about to search. Raises `TooFrequent` if its caller is past the rate limit.

    A search is dropped if its caller hangs up. A stored game's reply is not, but it gives up its place in the
    queue before a worker would search for it too.
    """
    spend(Cost.SEARCH)
    pool, asking = current_app.extensions["search_pool"], client()
    return (
        Searches(pool, Client(asking.name), _REPLY_WAIT_SECONDS)
        if for_stored_reply
        else Searches(pool, asking)
    )
