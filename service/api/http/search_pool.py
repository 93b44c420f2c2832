"""The search pool: the bot's searches run in threads, shared fairly among callers."""

import time
from collections.abc import Callable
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

    def choose(
        self, history: History, level: Level, seed: int | None = None, time_ms: int | None = None
    ) -> Choice:
        """As `choose_move`."""
        if level.nodes <= _INLINE_NODES or len(history.legal_moves) <= 1:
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
        small, asked, stop = nodes is not None and nodes <= _SMALL_NODES, time.monotonic(), Stop()
        with self.pool.queues[small].slot(self.client, None if time_ms is None else time_ms / 2000):
            began = time.monotonic()
            _WAITS.observe(began - asked)
            left_ms = time_ms and max(1, time_ms - round(1000 * (began - asked)))
            with _SEARCHES.time():
                return self.pool.threads[small].run(lambda: work(stop, left_ms), self.client, stop.set)


def _busy() -> Unavailable:
    return Unavailable("search_busy", "The bot is busy with other positions. Try again in a moment.")


def search_pool(*, outlives_request: bool = False) -> Searches:
    """For a request that is about to search. Raises `TooFrequent` if its caller is past the rate limit.

    The search is dropped if the caller hangs up, unless it `outlives_request`, as a stored game's reply does.
    """
    spend(Cost.SEARCH)
    asking = client()
    return Searches(
        current_app.extensions["search_pool"], Client(asking.name) if outlives_request else asking
    )
