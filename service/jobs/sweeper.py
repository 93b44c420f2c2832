"""The periodic loop that writes the heartbeat, ends overdue games and queues due jobs. It never searches.

Any number may run on one database.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from service.database import Database
from service.database.connections import DatabaseDown
from service.database.heartbeat import beat, check_disk_space
from service.database.idempotency import delete_expired_keys
from service.database.listeners import prune_notifications
from service.database.wakeups import DISK_FULL, SWEEPER
from service.games.expiry import settle_overdue_games
from service.jobs.job import Job

log = logging.getLogger(__name__)

_BEAT_SECONDS = 0.8


class Sweeper:
    def __init__(
        self, database: Database, jobs: Sequence[Job], enqueue: Callable[[Job, tuple[str | int, ...]], object]
    ) -> None:
        self._database = database
        self._jobs = jobs
        self._enqueue = enqueue
        self._next_beat = self._next_sweep = time.monotonic()
        self._disk_may_be_full = threading.Event()

    def run(self, stopping: threading.Event) -> None:
        subscription = self._database.wakeups.subscription
        with subscription(SWEEPER) as woken, subscription(DISK_FULL) as self._disk_may_be_full:
            while not stopping.is_set():
                woken.clear()
                self.sweep()
                woken.wait(max(0, self._next_sweep - time.monotonic()))

    def sweep(self) -> None:
        """One round. A step that fails is tried again in the next, and does not hold up the others."""
        steps: list[Callable[[], None]] = [self._beat, self._end_overdue_games]
        for step in steps + [partial(self._enqueue_due, job) for job in self._jobs]:
            try:
                step()
            except DatabaseDown:
                self._next_sweep = time.monotonic() + _BEAT_SECONDS
                return
            except Exception:
                log.exception("A step of the sweep failed.")

    def _beat(self) -> None:
        is_due = time.monotonic() >= self._next_beat
        if is_due:
            self._next_beat = time.monotonic() + _BEAT_SECONDS
        self._next_sweep = self._next_beat
        if is_due:
            with self._database.write() as tx:
                if self._disk_may_be_full.is_set():
                    check_disk_space(tx)
                    self._disk_may_be_full.clear()
                if outage_ms := beat(tx):
                    log.info(
                        "The clocks stood still for %.1f s, while the service was down.", outage_ms / 1000
                    )
                delete_expired_keys(tx)
                prune_notifications(tx)

    def _end_overdue_games(self) -> None:
        next_deadline_ms = settle_overdue_games(self._database)
        if next_deadline_ms is not None:
            self._next_sweep = min(self._next_sweep, time.monotonic() + next_deadline_ms / 1000)

    def _enqueue_due(self, job: Job) -> None:
        for arguments in job.take_due(self._database):
            self._enqueue(job, arguments)
