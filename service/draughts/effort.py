"""A limit on the work of listing moves, for a caller that must not be held up.

A position is explosive if its captures have so many routes that listing them takes milliseconds or more.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

# In hops of the move generator, each about ten nanoseconds.
POSITION_EFFORT = 300
MOVE_EFFORT = 100


class EffortExceeded(Exception):
    """Not a refusal: the same work may be done again outside `effort_limit`."""


@dataclass(slots=True)
class Allowance:
    left: int

    def spend(self, effort: int) -> None:
        self.left -= effort
        if self.left < 0:
            raise EffortExceeded


allowance: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def effort_limit(hops: int) -> Iterator[None]:
    """Inside, finding moves raises `EffortExceeded` at any explosive position, or past `hops` in all."""
    token = allowance.set(Allowance(hops))
    try:
        yield
    finally:
        allowance.reset(token)
