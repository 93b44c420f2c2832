"""python -m benchmarks.explosive_games"""

import http.client
import os
import random
import signal
import threading
import time
from contextlib import closing, contextmanager
from statistics import median

import click
import orjson

from benchmarks.processes import api_processes, report
from benchmarks.storing import games_at_ply, postgres_option, scratch_database, service_on
from service.draughts import Color, Rules, read_fen
from service.games.game import MOST_PLIES, Game
from service.games.matchmaking import user_player
from service.games.scoresheet import Scoresheet
from service.games.store import save
from service.users.accounts import sign_up
from tests.positions import MANY_ROUTES, history_of

ROUNDS = 5
GAMES = 60
STALL_SECONDS = 2


def many_routes(dice=None):
    """With `dice`, some of Black's men become kings: another position, with the same routes."""
    variant, fen = MANY_ROUTES
    white, black = fen.split(":B")
    pieces = [
        f"K{each}" if dice and "K" not in each and dice.random() < 0.5 else each for each in black.split(",")
    ]
    return Scoresheet.begin(read_fen(Rules.of(variant), f"{white}:B{','.join(pieces)}"))


def longest_game():
    sheet = Scoresheet.begin(history_of(fen="B:WK32:BK1", draws="none").position)
    while sheet.ply < MOST_PLIES - 2:
        sheet.write(sheet.history.read_move(["1-5", "32-28", "5-1", "28-32"][sheet.ply % 4]), sheet.ply)
    return sheet


def store(database, sheets):
    """Active games between two new users. Returns the path of their list, their ids, and the tokens."""
    members = {color: sign_up(database) for color in Color}
    with database.write() as tx:
        players = {color: user_player(tx, user, "american") for color, (user, _) in members.items()}
        games = [Game(moment=tx.moment, sheet=sheet, players=players, created_at=tx.now) for sheet in sheets]
        for game in games:
            game.start()
            save(tx, game)
    tokens = {color: token.secret for color, (_, token) in members.items()}
    return f"/v1/users/{players[Color.BLACK].id}/games?limit=100", [game.id for game in games], tokens


@contextmanager
def longest_wait(service, name):
    """Reports the longest that another caller's trivial request took meanwhile."""
    waits, done = [], threading.Event()

    def ping():
        with closing(http.client.HTTPConnection(*service.address)) as connection:
            while not (done.wait(0.002) and waits):
                began = time.perf_counter()
                connection.request("GET", "/healthz")
                connection.getresponse().read()
                waits.append(time.perf_counter() - began)

    pinging = threading.Thread(target=ping)
    pinging.start()
    try:
        yield
    finally:
        done.set()
        pinging.join()
    click.echo(f"Longest wait of another caller, beside {name}: {1000 * max(waits):.0f} ms")


def measure_pages(database, service):
    dice, ordinary = random.Random(1), games_at_ply(60, GAMES)
    costs = {}
    for _ in range(1 + ROUNDS):
        same = store(database, [many_routes(dice)] * GAMES)[0]
        pages = {
            "ordinary games": store(database, ordinary)[0],
            "one explosive position, read for the first time": same,
            "one explosive position, read again": same,
            "different explosive positions": store(database, [many_routes(dice) for _ in range(GAMES)])[0],
        }
        for name, path in pages.items():
            costs.setdefault(name, []).append(service.measure([(path,)])[0])
    for name, seconds in costs.items():
        ratios = [each / usual for each, usual in zip(seconds, costs["ordinary games"], strict=True)]
        report(f"A page of {name}, {1000 * median(seconds[1:]):.0f} ms. Over ordinary games", ratios[1:])


def measure_waits(database, service):
    dice = random.Random(2)
    capture = many_routes().history.legal_moves[0].notation
    for name, sheets, move in [
        ("explosive positions", [many_routes(dice) for _ in range(GAMES)], capture),
        ("games of 2,000 plies", [longest_game()] * 100, "5-1"),
    ]:
        page, [game_id, *_], tokens = store(database, sheets)
        game, mover = f"/v1/games/{game_id}", sheets[0].turn
        with longest_wait(service, f"a page of {name}"):
            service.call(page)
        with longest_wait(service, f"a move, the move list and a takeback in {name}"):
            service.call(f"{game}/moves", {"move": move}, tokens[mover])
            service.call(f"{game}/moves")
            for color in (mover, mover.opponent):
                service.call(f"{game}/takeback", {"action": "offer"}, tokens[color])


def measure_stall(database, service):
    """A move is sent at once on a one-second clock, while the API process is stopped for longer."""
    token = sign_up(database)[1].secret
    terms = {"opponent": {"kind": "level", "level": "trivial"}, "clock": {"initial_ms": 1_000}}
    [pid] = api_processes(service.server)
    game = orjson.loads(service.call("/v1/games", terms, token))
    os.kill(pid, signal.SIGSTOP)
    threading.Timer(STALL_SECONDS, os.kill, (pid, signal.SIGCONT)).start()
    clock = orjson.loads(service.call(f"/v1/games/{game['id']}/moves", {"move": "11-15"}, token))["clock"]
    click.echo(f"Charged for a move that met a stall of {STALL_SECONDS} s: {1_000 - clock['black_ms']} ms")


@click.command()
@postgres_option
def main(postgres):
    """What the most expensive stored games cost their readers, and other callers of the same API process."""
    with scratch_database(postgres) as (database, folder), service_on(database, folder) as service:
        for measure in (measure_pages, measure_waits, measure_stall):
            measure(database, service)


if __name__ == "__main__":
    main()
