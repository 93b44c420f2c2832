"""A kind of background work.

A queue loses the message of a worker that is killed, so rows are the truth and a message carries only ids.
`take_due` leases the rows that it returns, and returns them again if the lease runs out. `run` may therefore
be called late or twice, and must check that the work is still wanted.
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import service.jobs
from service.database import Database


@dataclass(frozen=True)
class Job:
    """`run` is called with the database and one of the tuples from `take_due`. Higher priorities go first."""

    name: str
    take_due: Callable[[Database], Iterable[tuple[str | int, ...]]]
    run: Callable[..., object]
    priority: int = 0
    is_quick: bool = False


def all_jobs() -> list[Job]:
    names = [module.name for module in pkgutil.iter_modules(service.jobs.__path__)]
    modules = [importlib.import_module(f"service.jobs.{name}") for name in names]
    return [module.job for module in modules if isinstance(getattr(module, "job", None), Job)]
