"""Tournaments: the sweeper keeps them moving, and workers play the games between levels."""

from concurrent.futures import ThreadPoolExecutor

from service.bot import choose_move
from service.bot.priority import lower_thread_priority
from service.database import Database
from service.jobs.job import Job
from service.tournaments.shifts import take_due_shifts, work_shift
from service.tournaments.sweep import sweep_tournaments


def _take_due(database: Database) -> list[tuple[str, int]]:
    sweep_tournaments(database)
    return take_due_shifts(database)


def _work(database: Database, tournament_id: str, shift: int) -> None:
    """In a thread of its own, since a priority cannot be raised again for the worker's other jobs."""
    with ThreadPoolExecutor(1, initializer=lower_thread_priority) as thread:
        thread.submit(work_shift, database, tournament_id, shift, choose_move).result()


# Nobody is waiting for any one of these.
job = Job("shift", _take_due, _work, priority=-10)
