"""What must work in any deployment."""

from contextlib import closing

from service.database import Database
from service.database.schema import migrate
from service.jobs.storage import open_huey
from service.settings import Settings
from tests.games.playing import OPENING, Club
from tests.servers import eventually


def opened(url, **environment):
    settings = Settings.from_environment({"DATABASE_URL": url, **environment})
    return closing(Database.from_settings(settings))


def check_every_kind_of_connection(database):
    """The pool, the listener and the job queue each connect for themselves."""
    migrate(database)
    club = Club(database)
    game = club.game(club.member("Dvořák"), moves=OPENING)
    assert "Dvořák" in [player.name for player in club.latest(game).players.values()]

    with database.wakeups.subscription(game.id) as woken:
        assert woken.wait(30)
        woken.clear()
        club.resign(club.bob, game)
        assert woken.wait(30)

    with closing(open_huey(database, None).storage) as queue:
        queue.enqueue(b"message")
        assert queue.dequeue() == b"message"


def start_tournament(member):
    """Only a worker can play its games, and they reach it through the job queue."""
    tournament = member.post("/v1/tournaments", players=[{"kind": "level", "level": "trivial"}] * 2)
    return member.post(f"/v1/tournaments/{tournament['id']}/start")


def await_finish(member, tournament):
    eventually(lambda: member.get(f"/v1/tournaments/{tournament['id']}")["status"] == "finished", seconds=120)
