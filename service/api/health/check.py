"""The health check of the database and the sweeper, made within the time that a probe waits."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client.core import GaugeMetricFamily
from sqlalchemy import func, select

from service.database import Database
from service.database.connections import DatabaseDown
from service.database.revisions import LATEST_REVISION, revision_of
from service.games.tables import games
from service.tournaments.tables import WANTS_WORKER

# Probes commonly give up after a second.
_TIMEOUT_SECONDS = 0.8

_BACKLOG = select(
    select(func.count()).where(games.c.reply_due.is_not(None)).scalar_subquery(),
    select(func.count()).where(WANTS_WORKER).scalar_subquery(),
)


@dataclass(frozen=True)
class Health:
    database: str
    sweeper: str = "unknown"
    replies_owed: int | None = None
    tournaments_queued: int | None = None

    def collect(self) -> Iterator[GaugeMetricFamily]:
        """As Prometheus' metrics. They are the same on every server."""
        for name, description, value in (
            ("database_up", "1 if the database answers, with this release's schema.", self.database == "ok"),
            ("sweeper_up", "1 if a sweeper has been heard in the last 3 seconds.", self.sweeper == "ok"),
            ("replies_owed", "Stored games in which a level is to move.", self.replies_owed),
            ("shifts_queued", "Tournaments that wait for a worker.", self.tournaments_queued),
        ):
            if value is not None:
                yield GaugeMetricFamily(f"crownhead_{name}", description, value)


def check_health(database: Database) -> Health:
    found = [Health("slow")]
    asking = threading.Thread(target=lambda: found.append(_ask(database)), daemon=True)
    asking.start()
    asking.join(_TIMEOUT_SECONDS)
    return found[-1]


def _ask(database: Database) -> Health:
    try:
        with database.read() as tx:
            revision = revision_of(tx)
            if revision != LATEST_REVISION:
                return Health("newer" if revision > LATEST_REVISION else "unmigrated")
            return Health(
                "ok", "ok" if tx.moment.clocks_run else "silent", *tx.execute(_BACKLOG, {"now": tx.now}).one()
            )
    except DatabaseDown:
        return Health("down")
