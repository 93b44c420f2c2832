import threading

from sqlalchemy import select, update

from service.games.actions import Action, abort
from service.games.clock import DAY_MS, TimeControl
from service.games.store import read_game
from service.games.tables import games
from service.jobs.job import Job
from service.jobs.sweeper import Sweeper
from service.users.tables import users
from tests.databases import let_time_pass
from tests.games.playing import ending
from tests.servers import eventually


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


def test_games_end_on_time_while_the_queue_hangs(club, database):
    hanging, stopping = threading.Event(), threading.Event()

    def hang(*_):
        hanging.set()
        stopping.wait()

    def stored_ending():
        with database.read() as tx:
            return ending(read_game(tx, game.id))

    game = club.game(control=TimeControl(60_000))
    sweeper = Sweeper(database, [Job("any", lambda _: [("id",)], print)], hang)
    thread = threading.Thread(target=sweeper.run, args=[stopping])
    thread.start()
    try:
        assert hanging.wait(30)
        let_time_pass(database, 70_000)
        assert eventually(stored_ending) == ("white", "timeout")
    finally:
        stopping.set()
        thread.join()


def test_old_aborted_games_and_unused_guests_are_deleted(club, database):
    kept, aborted, _guest = club.game(moves=["11-15", "23-19"]), club.game(), club.member()
    club.resign(club.ada, kept)
    abort(database, Action(club.ada, aborted.id))
    let_time_pass(database, 100 * DAY_MS)
    with database.write() as tx:
        tx.execute(update(users).values(created_at=0))
    sweeper = Sweeper(database, [], None)
    for _ in range(2):  # the search for guests starts at a random id
        sweeper.sweep()
    with database.read() as tx:
        assert tx.execute(select(games.c.id)).scalars().all() == [kept.id]
        assert set(tx.execute(select(users.c.id)).scalars()) == {club.ada.id, club.bob.id}
