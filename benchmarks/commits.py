"""python -m benchmarks.commits"""

import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from statistics import median
from tempfile import TemporaryDirectory

import click

from service.database import Database
from service.database.ids import new_id
from service.database.schema import migrate
from service.draughts import Rules
from service.games.actions import Action, play_move
from service.games.lists import changed_games
from service.users.apps import acting_user, create_app
from tests.games.playing import Club
from tests.programs import own_postgres

ROUNDS = 5
SECONDS = 1.5
WRITERS = 10
# A pause inside each commit stands in for a slow disk, so that the processor is not what is measured.
SLOW_DISK = "?options=-c commit_delay=10000 -c commit_siblings=0"

# Two kings that step back and forth, in a game with no draws.
ENDLESS = {"fen": "B:WK32:BK1", "rules": Rules.of("american", draws="none")}
MOVES = ["1-5", "32-28", "5-1", "28-32"]


def moves_a_second(club, writers, app_id=None):
    """Each writer plays its own game, between its own two users."""

    def new_user():
        return acting_user(club.database, app_id, new_id()) if app_id else club.member()

    def play(players, game):
        ply = 0
        while time.monotonic() < ends_at:
            play_move(club.database, Action(players[ply % 2], game.id), MOVES[ply % len(MOVES)])
            ply += 1
        return ply

    pairs = [(new_user(), new_user()) for _ in range(writers)]
    games = [club.game(*players, **ENDLESS) for players in pairs]
    with ThreadPoolExecutor(writers) as threads:
        ends_at = time.monotonic() + SECONDS
        return sum(threads.map(play, pairs, games)) / SECONDS


def follow_feed(url, app_id):
    database, cursor = Database(url), 0

    def read():
        with database.read() as tx:
            return changed_games(tx, app_id, None, cursor, 100)

    while True:
        cursor = int(database.wakeups.wait_for(app_id, read, lambda page: page.items, 60_000).next)


@contextmanager
def following_feed(url, app_id):
    """Another process long-polls the app's feed, as the app's own server would."""
    reader = multiprocessing.get_context("spawn").Process(target=follow_feed, args=[url, app_id])
    reader.start()
    try:
        yield
        assert reader.is_alive()
    finally:
        reader.terminate()
        reader.join()


@click.command()
def main():
    """Whether concurrent moves share the wait for the disk, among unrelated users and within one app."""
    with TemporaryDirectory(prefix="crownhead-") as folder, own_postgres() as usual, own_postgres() as slow:
        for name, url in {
            "SQLite": f"sqlite:///{folder}/games.db",
            "PostgreSQL": usual.url,
            "PostgreSQL, with 10 ms added to each sync": slow.url + SLOW_DISK,
        }.items():
            with closing(Database(url, WRITERS + 1)) as database:
                migrate(database)
                club = Club(database)
                app_id = create_app(database, new_id())[0].id
                with following_feed(url, app_id):
                    alone = moves_a_second(club, 1)
                    rounds = [
                        (moves_a_second(club, WRITERS), moves_a_second(club, WRITERS, app_id))
                        for _ in range(ROUNDS)
                    ]
            unrelated, in_app = map(median, zip(*rounds, strict=True))
            ratio = median(app / others for others, app in rounds)
            click.echo(
                f"{name}: {alone:.0f} moves a second from one writer; from {WRITERS}, "
                f"{unrelated:.0f} among unrelated users and {in_app:.0f} in one app ({ratio:.2f}x)"
            )


if __name__ == "__main__":
    main()
