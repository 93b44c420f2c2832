import pytest
from sqlalchemy import update

from service.games.clock import TimeControl
from service.games.replies import MOST_ATTEMPTS, hand_over_reply, play_due_reply, take_due_replies
from service.games.store import read_game
from service.games.tables import games
from service.jobs.job import Job, all_jobs
from service.jobs.queue import Queue
from service.jobs.sweeper import Sweeper
from tests.databases import let_time_pass
from tests.games.playing import ending


@pytest.fixture
def owed(club):
    return club.play(club.propose(club.ada, "level"), "11-15")


def set_leases(database, from_now_ms):
    with database.write() as tx:
        tx.execute(update(games).where(games.c.reply_due.is_not(None)).values(reply_due=tx.now + from_now_ms))


def test_a_reply_goes_through_the_queue_once_its_lease_is_out_and_again_if_lost(club, database, owed):
    queue = Queue(database, all_jobs())
    sweeper = Sweeper(database, all_jobs(), queue.put)
    queue.huey.flush()
    set_leases(database, 60_000)
    sweeper.sweep()
    assert queue.huey.pending_count() == 0

    hand_over_reply(database, owed)
    sweeper.sweep()
    late = queue.huey.dequeue()
    set_leases(database, -1)
    sweeper.sweep()
    for task in (queue.huey.dequeue(), late):
        queue.huey.execute(task)
        assert club.latest(owed).sheet.ply == 2
    assert take_due_replies(database) == []
    queue.huey.storage.close()


def test_a_reply_that_always_fails_aborts_its_game(club, database, owed):
    def fail(*_):
        raise MemoryError

    for _ in range(MOST_ATTEMPTS):
        with pytest.raises(MemoryError):
            play_due_reply(database, owed.id, owed.position_version, fail)
    assert ending(club.latest(owed)) is None
    play_due_reply(database, owed.id, owed.position_version, fail)
    assert ending(club.latest(owed)) == (None, "aborted")


def test_a_broken_job_holds_up_neither_flags_nor_other_jobs(club, database, caplog):
    game = club.game(control=TimeControl(60_000))
    let_time_pass(database, 70_000)
    handed_out = []
    jobs = [Job("broken", lambda _: 1 / 0, print), Job("sound", lambda _: [("id",)], print)]
    Sweeper(database, jobs, lambda job, arguments: handed_out.append((job.name, arguments))).sweep()
    with database.read() as tx:
        assert ending(read_game(tx, game.id)) == ("white", "timeout")
    assert handed_out == [("sound", ("id",))]
    assert "ZeroDivisionError" in caplog.text
