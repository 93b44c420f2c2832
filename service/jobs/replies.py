"""Levels' replies that no API process has played."""

from functools import partial

from service.bot import choose_move
from service.games.replies import QUICK_REPLIES, SLOW_REPLIES, play_due_reply
from service.jobs.job import Job, at_low_priority

_play = partial(play_due_reply, think=choose_move)

quick_job = Job("quick_reply", QUICK_REPLIES.take_due, _play, priority=10, is_quick=True)
slow_job = Job("reply", SLOW_REPLIES.take_due, at_low_priority(_play))
