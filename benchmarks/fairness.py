"""python -m benchmarks.fairness"""

import http.client
import json
import socket
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import click
import requests

from benchmarks.http_client import request
from benchmarks.processes import api_processes, processor_seconds
from benchmarks.speed import middlegames
from tests.api.members import Member
from tests.positions import MANY_ROUTES
from tests.servers import eventually, serving
from tests.watching import Metrics

GREEDY, OTHER = "192.0.2.1", "192.0.2.2"
FEN = "B:W17,21,22,23,24,25,27,28,30,31,32:B1,2,3,5,6,7,8,10,11,12,15"
SAMPLES = 15


def connect(server):
    return socket.create_connection((urlsplit(server.url).hostname, urlsplit(server.url).port))


def exchange(connection, content):
    """The status, and the seconds that it took."""
    began = time.perf_counter()
    connection.sendall(content)
    with closing(http.client.HTTPResponse(connection)) as response:
        response.begin()
        response.read()
    return response.status, time.perf_counter() - began


def post(path, address=GREEDY, **body):
    return request(path, json.dumps(body).encode(), address=address)


def median_seconds(server, calls):
    times = []
    with connect(server) as connection:
        for content in calls:
            time.sleep(0.03)
            status, seconds = exchange(connection, content)
            assert status == 200, status
            times.append(seconds)
    return median(times)


@contextmanager
def sent_at_once(server, content, count, hang_up=False):
    with ExitStack() as stack:
        for _ in range(count):
            stack.enter_context(connect(server)).sendall(content)
        if hang_up:
            stack.close()
        yield


@contextmanager
def sent_again_and_again(server, content, connections):
    done = threading.Event()

    def repeat():
        with connect(server) as connection:
            while not done.is_set():
                exchange(connection, content)

    threads = [threading.Thread(target=repeat) for _ in range(connections)]
    for thread in threads:
        thread.start()
    yield
    done.set()
    for thread in threads:
        thread.join()


@contextmanager
def grandmaster_games(server, count):
    guest = Member.sign_up(requests, root=server.url)
    for _ in range(count):
        game = guest.start_game(opponent={"kind": "level", "level": "grandmaster"}, fen=FEN)
        guest.act(game, "moves", move=game["position"]["legal_moves"][0]["notation"], wait_ms=0)
    yield


@click.command()
def main():
    """Another caller's `club` move and picture beside one greedy caller, over their times on an idle server.

    It needs a quiet machine.
    """
    club = [
        post("/v1/bot-move", OTHER, fen=game.position.fen, seed=1)
        for game in middlegames("american", SAMPLES)
    ]
    pictures = [request("/v1/board.png", address=OTHER)] * SAMPLES
    analysis = post("/v1/analysis", nodes=20_000_000)
    explosive = post("/v1/legal-moves", variant=MANY_ROUTES[0], fen=MANY_ROUTES[1])
    large_picture = request("/v1/board.png?size=2048", address=GREEDY)
    unknown_fields = post("/v1/review", **{f"{number:x}": 0 for number in range(90_000)})
    with (
        TemporaryDirectory(prefix="crownhead-") as folder,
        serving(Path(folder), CROWNHEAD_TRUSTED_PROXIES="127.0.0.1") as server,
    ):
        eventually(lambda: Metrics(server.url)("sweeper_up"))
        idle = [median_seconds(server, calls) for calls in (club, pictures)]
        click.echo(f"Idle: a club move {1000 * idle[0]:.1f} ms, a picture {1000 * idle[1]:.1f} ms")

        [process] = api_processes(server)
        with connect(server) as connection:
            before, (status, _) = processor_seconds(process), exchange(connection, unknown_fields)
        spent_ms = 1000 * (processor_seconds(process) - before)
        click.echo(
            f"A review of {len(unknown_fields):,} bytes of unknown fields: {status} in {spent_ms:.0f} ms"
        )

        for name, load in {
            "36 long analyses": sent_at_once(server, analysis, 36),
            "36 long analyses, hung up": sent_at_once(server, analysis, 36, hang_up=True),
            "60 large pictures": sent_at_once(server, large_picture, 60),
            "20 connections repeating an explosive position": sent_again_and_again(server, explosive, 20),
            "55 grandmaster games": grandmaster_games(server, 55),  # last, since their replies are still owed
        }.items():
            with load:
                busy = [median_seconds(server, calls) for calls in (club, pictures)]
            click.echo(
                f"Beside {name}: a club move {busy[0] / idle[0]:.1f}x, a picture {busy[1] / idle[1]:.1f}x"
            )


if __name__ == "__main__":
    main()
