"""Keeping slow work out of transactions, where it would hold a lock and the event loop.

Listing the moves of an explosive position (see `service.draughts.effort`) takes up to a tenth of a second,
and so does a long replay.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar

from service.draughts import EffortExceeded, effort_limit
from service.games.scoresheet import QUICK_EFFORT, Runner

_Result = TypeVar("_Result")
_Stored = TypeVar("_Stored")


class _Postponed(Exception):
    """Rolls the transaction back. Its arguments are a key and the work to do."""


class SlowWork(Generic[_Result]):
    """A transaction asks for a result. If that is slow to get, it is rolled back and later tried again."""

    def __init__(self, run: Runner) -> None:
        self._run = run
        self._done: dict[Hashable, _Result] = {}

    def result(self, key: Hashable, work: Callable[[], _Result], *, is_slow: bool = False) -> _Result:
        """`key` must change whenever the result of `work` would."""
        if key in self._done:
            return self._done[key]
        if not is_slow:
            with suppress(EffortExceeded), effort_limit(QUICK_EFFORT):
                return work()
        raise _Postponed(key, work)

    def retry(self, transaction: Callable[[], _Stored]) -> _Stored:
        """Calls `transaction` until it has every result that it asks for."""
        while True:
            try:
                return transaction()
            except _Postponed as postponed:
                key, work = postponed.args
            self._done[key] = self._run(work)
