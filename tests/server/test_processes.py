"""Real servers: raced, killed, and cut off. They are slow to start, so each test tells a long story."""

import os
import re
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pytest
import requests
from sqlalchemy import make_url

from service.games.store import read_game
from tests.api.members import Member, first_move
from tests.races import race
from tests.relay import Relay
from tests.servers import eventually, serving

GRANDMASTER = {"kind": "level", "level": "grandmaster"}


@pytest.fixture
def start_server(tmp_path, database_url):
    with ExitStack() as stack:

        def start(name, url=database_url):
            (tmp_path / name).mkdir()
            server = stack.enter_context(
                serving(tmp_path / name, DATABASE_URL=url, CROWNHEAD_RATE_LIMITS="off")
            )
            return server, tmp_path / name / "server.log"

        yield start


def through(server, member):
    return Member(requests, member.token, root=server.url)


def job_workers(log):
    return [int(pid) for pid in re.findall(r"Starting job worker with pid: (\d+)", log.read_text())]


def has_ended(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    with suppress(OSError):  # an orphan stays a zombie where nothing reaps it
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    return False


def race_fifty_moves(servers, member, game):
    moves = [move["notation"] for move in game["position"]["legal_moves"]]

    def send(number):
        body = {"move": moves[number % len(moves)], "version": game["version"]}
        url = f"{servers[number % 2].url}/v1/games/{game['id']}/moves"
        return body["move"], requests.post(url, json=body, headers=member.headers).status_code

    return set(race(partial(send, number) for number in range(50)))


def play_until_the_server_dies(players, game, acknowledged):
    with suppress(requests.RequestException):
        while game["status"] == "active":
            game = players[game["ply"] % 2].act(game, "moves", move=first_move(game), version=game["version"])
            acknowledged[:] = game["moves"]


def test_two_servers_share_games_and_one_is_killed(start_server, database):
    (one, one_log), (two, two_log) = start_server("one"), start_server("two")
    ada, bob = (Member.sign_up(requests, name, one.url) for name in ("Ada", "Bob"))
    game = ada.play_against(bob)

    with ThreadPoolExecutor() as threads:
        path = f"/v1/games/{game['id']}?after={game['version']}&wait_ms=60000"
        heard = threads.submit(through(two, bob).get, path)
        answers = race_fifty_moves([one, two], ada, game)
        [played] = heard.result(30)["moves"]
    assert {status for move, status in answers if move == played} == {200}
    assert {status for move, status in answers if move != played} == {409}
    assert ada.get(f"/v1/games/{game['id']}")["version"] == game["version"] + 1

    hurried = ada.start_game(clock={"initial_ms": 200})
    with database.read() as tx:  # not through the API, which would itself see that the flag is down
        assert eventually(lambda: read_game(tx, hurried["id"]).outcome).reason == "timeout"

    acknowledged, game = [], ada.play_against(bob, variant="canadian")
    playing = threading.Thread(target=play_until_the_server_dies, args=[[ada, bob], game, acknowledged])
    playing.start()
    eventually(lambda: len(acknowledged) > 5)
    owed = ada.act(
        ada.start_game(opponent=GRANDMASTER, fen="B:W22-32:B1-11"), "moves", move="11-15", wait_ms=0
    )
    os.killpg(one.process.pid, signal.SIGKILL)
    playing.join()
    ada = through(two, ada)
    assert ada.get(f"/v1/games/{game['id']}")["moves"][: len(acknowledged)] == acknowledged
    assert owed["moves"] == ["11-15"]
    assert ada.get(f"/v1/games/{owed['id']}?after={owed['version']}&wait_ms=60000")["ply"] == 2

    two.process.kill()
    eventually(lambda: has_ended(job_workers(two_log)[-1]))
    for log in (one_log, two_log):
        assert "Traceback" not in log.read_text()
        assert ada.token not in log.read_text()


@pytest.mark.parametrize("backend", ["postgresql"])
def test_an_outage_is_survived_and_credited_and_a_stop_answers_waiters(start_server, database_url):
    url = make_url(database_url)
    with Relay((url.host, url.port or 5432)) as relay:
        server, log = start_server("one", url.set(host="127.0.0.1", port=relay.port).render_as_string(False))
        ada = Member.sign_up(requests, "Ada", server.url)
        eventually(lambda: ada.get("/readyz")["sweeper"] == "ok")
        game = ada.start_game(clock={"initial_ms": 600_000})

        relay.cut()
        cut_at = time.monotonic()
        refused = requests.get(f"{server.url}/v1/games/{game['id']}")
        assert (refused.status_code, refused.json()["code"]) == (503, "database_unavailable")
        assert refused.headers["Retry-After"]
        ada.act(game, "moves", move="11-15", expect=503)
        assert ada.post("/v1/apply-move", move="11-15", reply={})["reply"]
        eventually(lambda: ada.get("/readyz")["database"] == "down")
        time.sleep(max(0, cut_at + 3.5 - time.monotonic()))
        relay.mend()

        eventually(lambda: "The clocks stood still" in log.read_text())
        moved = ada.act(game, "moves", move="11-15")
        passed = datetime.fromisoformat(moved["clock"]["as_of"]) - datetime.fromisoformat(game["started_at"])
        assert moved["ply"] == 2
        assert 600_000 - moved["clock"]["black_ms"] <= passed / timedelta(milliseconds=1) - 3000

        [first_worker] = job_workers(log)
        os.kill(first_worker, signal.SIGKILL)
        _, second_worker = eventually(lambda: job_workers(log)[1:] and job_workers(log))

        with socket.create_connection(("127.0.0.1", make_url(server.url).port), timeout=25) as waiter:
            waiter.sendall(f"GET /v1/games/{game['id']}?wait_ms=60000 HTTP/1.0\r\n\r\n".encode())
            ada.get("/v1/me")  # the one process takes connections in order, so the waiter is in
            server.process.terminate()
            assert waiter.recv(1024).startswith(b"HTTP/1.0 200")
        assert server.process.wait(25) == 0, "an idle connection, such as that of `refused`, holds nothing up"
        eventually(lambda: has_ended(second_worker))
    assert "Traceback" not in log.read_text()
