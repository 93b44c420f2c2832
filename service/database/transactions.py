"""A transaction: its statements, its locks, the database's time, and the notifications that it sends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Table, bindparam, func, literal_column, select
from sqlalchemy.dialects import postgresql, sqlite

from service.database.tables import heartbeat, notifications

CHANNEL = "crownhead"

# The sweeper beats at least once a second. A longer silence than this is an outage.
LONGEST_BEAT_MS = 3_000

_TOPICS_PER_NOTICE = 100  # a NOTIFY holds 8,000 bytes

_MOMENT: dict[str, Executable] = {
    dialect: select(literal_column(now), heartbeat.c.beat_at, heartbeat.c.outage_ms)
    for dialect, now in {
        "sqlite": "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)",
        "postgresql": "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
    }.items()
}
_NOTIFY = notifications.insert()
_ADVISORY_LOCK = select(func.pg_advisory_xact_lock(func.hashtextextended(bindparam("name"), 0)))


@dataclass(frozen=True, slots=True)
class Moment:
    """The database's time. Clocks and deadlines run on `play_time`, which leaves out every outage.

    `is_swept` is whether a sweeper's heartbeat is recent. While it is not, `play_time` stands still.
    """

    now: int
    play_time: int
    is_swept: bool


class Transaction:
    """Atomic if it came from `Database.write`. From `Database.read`, each statement has its own snapshot."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.dialect = connection.dialect.name
        self._topics: set[str] = set()

    def execute(
        self, statement: Executable, values: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, values)

    @cached_property
    def moment(self) -> Moment:
        """Read once, on first use, so use it only after taking locks."""
        now, beat_at, outage_ms = self.execute(_MOMENT[self.dialect]).one()
        in_outage = beat_at is not None and now - beat_at > LONGEST_BEAT_MS
        return Moment(now, (beat_at if in_outage else now) - outage_ms, beat_at is not None and not in_outage)

    @property
    def now(self) -> int:
        return self.moment.now

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.dialect == "sqlite" else postgresql.insert(table)

    def lock(self, name: str) -> None:
        """Waits for any other transaction that locked `name`. SQLite has only one writer anyway."""
        if self.dialect == "postgresql":
            self.execute(_ADVISORY_LOCK, {"name": name})

    def notify(self, *topics: str) -> None:
        """Wakes those who wait on these topics, in every process, if and when this transaction commits."""
        self._topics.update(topics)

    announce = notify

    def commit(self) -> None:
        topics = list(self._topics)
        starts = range(0, len(topics), _TOPICS_PER_NOTICE)
        notices = [" ".join(topics[start:][:_TOPICS_PER_NOTICE]) for start in starts]
        if self.dialect == "sqlite":
            for notice in notices:
                self.execute(_NOTIFY, {"topics": notice})
        elif notices:
            self._commit_and_notify(notices)
        self.connection.commit()

    def _commit_and_notify(self, notices: list[str]) -> None:
        """Transactions that NOTIFY commit one at a time, sync included, so we notify after the commit.

        It is all one message, which PostgreSQL carries out to its end even if this process dies.
        The SELECT raises in a transaction that has failed, which COMMIT would roll back in silence.
        """
        quoted = (notice.replace("\\", "\\\\").replace("'", "''") for notice in notices)
        message = "; ".join(["SELECT", "COMMIT", *(f"NOTIFY {CHANNEL}, E'{notice}'" for notice in quoted)])
        self.connection.exec_driver_sql(message, execution_options={"no_parameters": True})
