"""What `Database` needs of SQLite and of PostgreSQL."""

from collections.abc import Generator
from contextlib import AbstractContextManager
from types import ModuleType
from typing import Protocol

from sqlalchemy import exc

from service.database.transactions import Transaction

Listener = Generator[list[str] | None, None, None]
"""Yields the topics of each commit, by any process.

It yields an empty list now and then, so that it can be stopped, and `None` whenever it may have missed a
notification, including when it starts.
"""


class Backend(Protocol):
    def transaction(self, *, write: bool) -> AbstractContextManager[Transaction]:
        """A write is rolled back unless the block commits it."""

    def listen(self) -> Listener: ...

    def truncate_log(self) -> None: ...

    def close(self) -> None: ...


def wrapped(error: Exception, driver: ModuleType) -> exc.DBAPIError:
    """A driver's error as SQLAlchemy raises it, so that callers catch one kind however a statement ran."""
    for kind in (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
        if isinstance(error, getattr(driver, kind.__name__)):
            return kind(None, None, error)
    return exc.OperationalError(None, None, error)
