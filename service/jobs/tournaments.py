"""Tournaments: the sweeper keeps them moving, and workers play the games between levels."""

from concurrent.futures import ThreadPoolExecutor

from service.bot import choose_move
from service.bot.priority import lower_thread_priority
from service.database import Database
from service.jobs.job import Job
from service.tournaments.level_games import play_time_slice, take_due_tournaments
from service.tournaments.scheduler import run_scheduler


def _take_due(database: Database) -> list[tuple[str, int]]:
    run_scheduler(database)
    return take_due_tournaments(database)


def _work(database: Database, tournament_id: str, shift: int) -> None:
    """In a thread of its own, since a priority cannot be raised again for the worker's other jobs."""
    with ThreadPoolExecutor(1, initializer=lower_thread_priority) as thread:
        thread.submit(play_time_slice, database, tournament_id, shift, choose_move).result()


# Nobody is waiting for any one of these.
job = Job("shift", _take_due, _work, priority=-10)
