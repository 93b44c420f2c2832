from service.games.clock import TimeControl
from service.games.store import read_game
from service.jobs.job import Job
from service.jobs.sweeper import Sweeper
from tests.databases import let_time_pass
from tests.games.playing import ending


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
