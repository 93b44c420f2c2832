"""python -m benchmarks.worker_fairness"""

import time
from statistics import median

import click
import requests

from benchmarks.storing import postgres_option, scratch_database
from service.draughts import Color, Rules, read_fen
from service.games.game import Game
from service.games.matchmaking import level_player, user_player
from service.games.scoresheet import Scoresheet
from service.games.store import await_game, get_game, save
from service.users.accounts import sign_up
from tests.servers import eventually, serving
from tests.tournaments.scenarios import create_event, run_to_the_end

GREEDY_GAMES = 55


def owe_replies(database, user, level, count):
    """Games in which the level is to move, left to the worker. No opening book knows their position."""
    position, made = read_fen(Rules.of(), "B:W21,22,23,25,26,27,29,30,31,32:B1,2,3,4,6,7,8,10,11,12"), []
    with database.write() as tx:
        for _ in range(count):
            players = {
                Color.BLACK: level_player(level, "american"),
                Color.WHITE: user_player(tx, user, "american"),
            }
            made.append(
                Game(moment=tx.moment, sheet=Scoresheet.begin(position), players=players, created_at=tx.now)
            )
            made[-1].start()
            save(tx, made[-1])
    return made


def reply_seconds(database, user, level):
    (game,), started = owe_replies(database, user, level, 1), time.perf_counter()
    assert await_game(database, game.id, game.version, 120_000).sheet.ply == 1
    return time.perf_counter() - started


def tournament_seconds(url):
    event, started = create_event(url, "club", "casual", pairs=10), time.perf_counter()
    event.act("start")
    run_to_the_end(event)
    return time.perf_counter() - started


def measure(database, url, user):
    return {
        "A `club` reply": median(reply_seconds(database, user, "club") for _ in range(9)),
        "A `grandmaster` reply": median(reply_seconds(database, user, "grandmaster") for _ in range(3)),
        "A tournament of 20 games": tournament_seconds(url),
    }


@click.command()
@postgres_option
def main(postgres):
    """The time that a user's jobs take, alone and while another user is owed 55 `grandmaster` replies."""
    with scratch_database(postgres) as (database, folder):
        url = database.url.render_as_string(hide_password=False)
        with serving(folder, DATABASE_URL=url) as server:
            eventually(lambda: requests.get(f"{server.url}/readyz").json()["sweeper"] == "ok")
            user, greedy = (sign_up(database)[0] for _ in range(2))
            reply_seconds(database, user, "grandmaster")
            alone = measure(database, server.url, user)
            backlog = owe_replies(database, greedy, "grandmaster", GREEDY_GAMES)
            beside = measure(database, server.url, user)
            left = sum(get_game(database, game.id).owes_reply for game in backlog)
    assert left, "The backlog ran out before the measurement ended."
    for what, seconds in alone.items():
        click.echo(
            f"{what}: {seconds:.3f} s alone, {beside[what]:.3f} s beside it ({beside[what] / seconds:.1f}x)"
        )
    click.echo(f"Replies still owed to the other user: {left} of {GREEDY_GAMES}")


if __name__ == "__main__":
    main()
