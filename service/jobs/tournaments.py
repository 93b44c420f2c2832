"""Tournaments: the sweeper runs their scheduler, and workers play the games between levels."""

from functools import partial

from service.bot import choose_move
from service.database import Database
from service.jobs.job import Job, at_low_priority
from service.tournaments.level_games import TIME_SLICES, play_time_slice
from service.tournaments.scheduler import run_scheduler


def _take_due(database: Database) -> list[tuple[str, int]]:
    run_scheduler(database)
    return TIME_SLICES.take_due(database)


# Queued messages and the metrics carry this name.
job = Job("shift", _take_due, at_low_priority(partial(play_time_slice, think=choose_move)))
