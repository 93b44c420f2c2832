"""Keeping connections open between transactions.

SQLAlchemy's pool builds and tears down a `Connection` at every checkout, which is a tenth of a move's cost.
"""

from collections.abc import Callable

from sqlalchemy import Connection, Engine


class Pool:
    """It hands out the connection that was used last, whose caches are warm. It never waits or limits."""

    def __init__(self, engine: Engine, most_idle: int, is_usable: Callable[[Connection], bool]) -> None:
        self._engine, self._most_idle, self._is_usable = engine, most_idle, is_usable
        self._idle: list[Connection] = []

    def take(self) -> Connection | None:
        """An idle connection, if there is one."""
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                return None
            if self._is_usable(connection):
                return connection
            _discard(connection)

    def open(self) -> Connection:
        connection = self._engine.connect()
        # It sends nothing in autocommit mode. It tells Alembic that the transaction is not Alembic's to end.
        connection.begin()
        return connection

    def give_back(self, connection: Connection) -> None:
        if connection.invalidated or len(self._idle) >= self._most_idle:
            _discard(connection)
        else:
            self._idle.append(connection)

    def close(self) -> None:
        while connection := self.take():
            _discard(connection)


def _discard(connection: Connection) -> None:
    """Closes it without the rollback that a broken connection could not answer."""
    connection.invalidate()
    connection.close()
