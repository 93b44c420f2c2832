"""python -m benchmarks.speed --peers PYTHON

The engine and the stateless routes beside their peers, in alternating rounds.
"""

import io
import json
import subprocess
import sys
import threading
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click
from werkzeug.test import EnvironBuilder

from benchmarks import constant
from benchmarks.processes import Caller, api_processes, cost, peak_megabytes, report, running
from service.api.app import create_app
from service.bot import LEVELS, analyse, choose_move
from service.draughts import VARIANTS, History, Position, Rules
from service.settings import Settings, usable_cores
from tests.servers import serving

ROUNDS = 7
PERFT_DEPTH = 8
NODES = 300_000

DAME = f"""
import dame, json, sys, time
started = time.process_time()
leaves = dame.perft(dame.Board(), {PERFT_DEPTH})
perft, nodes, seconds = leaves / (time.process_time() - started), 0, 0
for fen in sys.argv[1:]:
    engine, board, started = dame.Engine(hash_mb=16), dame.Board(fen), time.process_time()
    nodes += engine.search(board, nodes={NODES}).nodes
    seconds += time.process_time() - started
print(json.dumps([leaves, perft, nodes / seconds]))
"""
PY_DRAUGHTS = """
from draughts import Board, Server
Server(Board()).run(host="127.0.0.1", port={port}, access_log=False)
"""


def middlegames(variant, count):
    """Positions from plies 16 to 40 of `casual` games, in which the mover has a choice."""
    found, seed = [], 0
    while len(found) < count:
        history, seed = History.begin(Position.start(Rules.of(variant))), seed + 1
        for ply in range(41):
            if history.outcome:
                break
            if ply >= 16 and ply % 3 == 1 and len(history.legal_moves) > 1:
                found.append(history)
            history = history.play(choose_move(history, LEVELS["casual"], seed).move)
    return found[:count]


def bodies(variant, count=300, **more):
    positions = middlegames(variant, count)
    return [json.dumps({"variant": variant, "fen": one.position.fen, **more}).encode() for one in positions]


def engine_against_dame(peers):
    positions, perfts, searches = middlegames("international", 40)[::10], [], []
    start = Position.start(Rules.of("international"))
    for _ in range(ROUNDS):
        command = [peers, "-c", DAME, *(history.position.fen for history in positions)]
        leaves, their_perft, their_search = json.loads(subprocess.check_output(command))
        started = time.process_time()
        assert start.perft(PERFT_DEPTH) == leaves
        perfts.append((leaves / (time.process_time() - started), their_perft))
        started = time.process_time()
        nodes = sum(analyse(history, nodes=NODES).search.nodes for history in positions)
        searches.append((nodes / (time.process_time() - started), their_search))
    for what, rounds in (("perft", perfts), ("search", searches)):
        speeds = " and ".join(f"{median(column) / 1e6:.1f}" for column in zip(*rounds, strict=True))
        report(f"{what}, ours over dame-rs's ({speeds} M/s)", [ours / theirs for ours, theirs in rounds])


def wsgi_cost(app, sent):
    environ = EnvironBuilder("/v1/legal-moves", method="POST").get_environ()
    requests = [environ | {"wsgi.input": io.BytesIO(body), "CONTENT_LENGTH": str(len(body))} for body in sent]
    statuses, started = set(), time.process_time()
    for request in requests:
        b"".join(app(request, lambda status, _: statuses.add(status)))
    assert statuses == {"200 OK"}
    return time.process_time() - started


def requests_against_peers(ours, peers):
    gunicorn = [
        sys.executable,
        "-m",
        "gunicorn",
        "-k",
        "gevent",
        "--no-control-socket",
        "-b",
        "127.0.0.1:{port}",
    ]
    with running(*gunicorn, "benchmarks.constant:app") as plain, running(peers, "-c", PY_DRAUGHTS) as rival:
        app = create_app(Settings())
        for variant in ("american", "international"):
            sent, asks = bodies(variant), bodies(variant, level="club")
            listing = [("/v1/legal-moves", body) for body in sent]
            rounds = [
                (
                    cost(ours, api_processes(ours), listing),
                    cost(plain, api_processes(plain), listing),
                    cost(ours, api_processes(ours), [("/v1/bot-move", body) for body in asks]),
                    wsgi_cost(app, sent) / wsgi_cost(constant.app, sent),
                )
                for _ in range(ROUNDS)
            ]
            click.echo(
                f"{variant}: legal-moves costs {1e6 * median(one[0] for one in rounds) / len(sent):.0f} µs"
            )
            report("  over a constant view, both served", [one[0] / one[1] for one in rounds])
            report("  over a constant view, with no server", [one[3] for one in rounds])
            report("  a club reply over legal-moves", [one[2] / one[0] for one in rounds])
        loading = [call for body in sent for call in (("/load_fen", body), ("/legal_moves",))]
        ratios = [
            cost(rival, [rival.process.pid], loading) / cost(ours, api_processes(ours), listing)
            for _ in range(ROUNDS)
        ]
        report("  positions a CPU second, ours over py-draughts'", ratios)


def latency_while_searching(server):
    sent, stop = bodies("american"), threading.Event()

    def search(variant):
        caller, out_of_book = Caller(server), bodies(variant, level="grandmaster")[0]
        while not stop.is_set():
            caller.call("/v1/bot-move", out_of_book)

    def latencies():
        caller = Caller(server)
        return [time.sleep(0.002) or caller.call("/v1/legal-moves", body) for body in sent * 10]

    idle = median(latencies())
    searchers = [
        threading.Thread(target=search, args=[name])
        for name in (list(VARIANTS) * 20)[: 2 * usable_cores() + 1]
    ]
    for searcher in searchers:
        searcher.start()
    busy = quantiles(latencies(), n=100)[98]
    stop.set()
    for searcher in searchers:
        searcher.join()
    click.echo(
        f"p99 while every core searches, over the idle median: {busy / idle:.2f} "
        f"({1000 * busy:.1f} and {1000 * idle:.2f} ms)"
    )
    click.echo(f"an API process's peak memory: {max(map(peak_megabytes, api_processes(server))):.0f} MB")


@click.command()
@click.option("--peers", required=True, help="The Python of an environment that has dame-rs and py-draughts.")
@click.option("--only", type=click.Choice(["engine", "requests", "latency"]))
def main(peers, only):
    if only in (None, "engine"):
        engine_against_dame(peers)
    with TemporaryDirectory() as folder:
        if only in (None, "requests"):
            with serving(Path(folder), CROWNHEAD_RATE_LIMITS="off") as server:
                requests_against_peers(server, peers)
        if only in (None, "latency"):
            with serving(Path(folder), workers=usable_cores(), CROWNHEAD_RATE_LIMITS="off") as server:
                latency_while_searching(server)


if __name__ == "__main__":
    main()
