"""Levels' replies that are left to the workers."""

import pytest
from sqlalchemy import update

from service.bot import LEVELS, choose_move
from service.games.replies import (
    MOST_ATTEMPTS,
    QUICK_REPLIES,
    SLOW_REPLIES,
    hand_over_reply,
    play_due_reply,
)
from service.games.tables import games
from service.jobs.job import all_jobs
from service.jobs.queue import Queue
from service.jobs.replies import quick_job, slow_job
from service.users.tables import job_slots
from tests.games.playing import ending


def owe_reply(club, user, level):
    game = club.play(club.propose(user, "level", level=level), "11-15")
    hand_over_reply(club.database, game)
    return game


def end_leases(database, column):
    with database.write() as tx:
        tx.execute(update(column.table).where(column.is_not(None)).values({column: 1}))


def think_briefly(history, _level, seed, _time_ms):
    return choose_move(history, LEVELS["trivial"], seed)


def test_a_reply_is_left_to_the_process_that_leased_it(club, database):
    game = club.play(club.propose(club.ada, "level"), "11-15")
    assert QUICK_REPLIES.take_due(database) == []
    play_due_reply(database, game.id, game.position_version, choose_move)
    assert club.latest(game).sheet.ply == 1
    end_leases(database, games.c.reply_due)
    (due,) = quick_job.take_due(database)
    quick_job.run(database, *due)
    assert club.latest(game).sheet.ply == 2


def test_a_lost_message_is_sent_again_and_a_late_one_plays_no_second_move(club, database):
    game = owe_reply(club, club.ada, "grandmaster")
    queue = Queue(database, all_jobs())
    queue.huey.flush()
    for _ in range(2):
        (due,) = slow_job.take_due(database)
        queue.put(slow_job, due)
        assert slow_job.take_due(database) == []
        end_leases(database, job_slots.c.lease_ends)
    for _ in range(2):
        queue.huey.execute(queue.huey.dequeue())
        assert club.latest(game).sheet.ply == 2
    assert slow_job.take_due(database) == []
    queue.huey.storage.close()


def test_a_user_with_many_games_delays_another_by_one_reply(club, database):
    many = {owe_reply(club, club.ada, "grandmaster").id for _ in range(8)}
    queue, played = SLOW_REPLIES.take_due(database), []
    other = owe_reply(club, club.bob, "grandmaster")
    while queue := queue + SLOW_REPLIES.take_due(database):
        assert len(queue) <= 2
        played.append(queue[0][0])
        play_due_reply(database, *queue.pop(0), think_briefly)
    assert (played.index(other.id), sorted(played)) == (1, sorted({*many, other.id}))


def test_idle_workers_share_one_users_replies(club, database):
    owed = {owe_reply(club, club.ada, "grandmaster").id for _ in range(3)}
    searching = []

    def think_while_another_worker_starts(*arguments):
        for due in SLOW_REPLIES.take_due(database):
            searching.append(due[0])
            play_due_reply(database, *due, think_while_another_worker_starts)
        assert set(searching) == owed
        return think_briefly(*arguments)

    (first,) = SLOW_REPLIES.take_due(database)
    searching.append(first[0])
    play_due_reply(database, *first, think_while_another_worker_starts)
    assert len(searching) == 3


def test_a_quick_reply_does_not_wait_for_the_same_users_slow_ones(club, database):
    slow, quick = (owe_reply(club, club.ada, level) for level in ("grandmaster", "master"))
    assert [[due[0] for due in job.take_due(database)] for job in (slow_job, quick_job)] == [
        [slow.id],
        [quick.id],
    ]


def test_a_reply_that_always_fails_aborts_its_game(club, database):
    def fail(*_):
        raise MemoryError

    game = owe_reply(club, club.ada, "trivial")
    for _ in range(MOST_ATTEMPTS):
        with pytest.raises(MemoryError):
            play_due_reply(database, game.id, game.position_version, fail)
        end_leases(database, games.c.reply_due)
    assert ending(club.latest(game)) is None
    play_due_reply(database, game.id, game.position_version, fail)
    assert ending(club.latest(game)) == (None, "aborted")
