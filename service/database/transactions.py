"""A transaction: its statements, its locks, the database's time, and the notifications that it sends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from sqlalchemy import Connection, CursorResult, Executable, Table, literal_column, select
from sqlalchemy.dialects import postgresql, sqlite

from service.database.prepared import Deferred, Prepared, Values
from service.database.tables import heartbeat

# How long a request waits for a connection, for SQLite's write lock, or for PostgreSQL to answer.
TIMEOUT_SECONDS = 5

# The sweeper beats at least once a second. A longer silence than this is an outage.
LONGEST_BEAT_MS = 3_000

_TOPICS_PER_NOTIFICATION = 100  # a NOTIFY holds 8,000 bytes

_MOMENT = {
    dialect: Prepared(select(literal_column(now).label("now"), heartbeat.c.beat_at, heartbeat.c.outage_ms))
    for dialect, now in {
        "sqlite": "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)",
        "postgresql": "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
    }.items()
}


@dataclass(frozen=True, slots=True)
class Moment:
    """The database's time. Clocks and deadlines run on `play_time`, which leaves out every outage.

    `clocks_run` is whether a sweeper's heartbeat is recent. While it is false, `play_time` stands still.
    """

    now: int
    play_time: int
    clocks_run: bool


class Transaction(ABC):
    """Atomic if it came from `Database.write`. From `Database.read`, each statement has its own snapshot."""

    dialect: ClassVar[str]

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._topics: set[str] = set()

    @property
    def connection(self) -> Connection:
        self.flush()
        return self._connection

    def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, values)

    def fetch(self, statement: Prepared, values: Values | None = None) -> list[Any]:
        """The statement's rows, as named tuples. It costs a fraction of what `execute` does."""
        return self.defer(statement, values).rows

    @abstractmethod
    def defer(self, statement: Prepared, values: Values | None = None) -> Deferred:
        """Queues a statement, to share one round trip with the next that needs an answer, or with COMMIT.

        Statements run in the order given. An error may be raised here, or by whichever call sends the queue.
        """

    @abstractmethod
    def flush(self) -> None:
        """Sends the queued statements."""

    @abstractmethod
    def lock(self, name: str) -> None:
        """Later statements wait for any other transaction that locked `name`."""

    @abstractmethod
    def allow_long_statements(self) -> None:
        """Lifts the limits on how long a statement may run or wait, for migrations and bulk copies."""

    @abstractmethod
    def commit(self) -> None: ...

    @cached_property
    def moment(self) -> Moment:
        """Read once, on first use, so use it only after taking locks."""
        [(now, beat_at, outage_ms)] = self.fetch(_MOMENT[self.dialect])
        in_outage = beat_at is not None and now - beat_at > LONGEST_BEAT_MS
        return Moment(now, (beat_at if in_outage else now) - outage_ms, beat_at is not None and not in_outage)

    @property
    def now(self) -> int:
        return self.moment.now

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.dialect == "sqlite" else postgresql.insert(table)

    def notify(self, *topics: str) -> None:
        """Wakes those who wait on these topics, in every process, if and when this transaction commits."""
        self._topics.update(topics)

    def _notifications(self) -> list[str]:
        topics = list(self._topics)
        starts = range(0, len(topics), _TOPICS_PER_NOTIFICATION)
        return [" ".join(topics[start : start + _TOPICS_PER_NOTIFICATION]) for start in starts]
