"""Servers that hang or die under a running service."""

import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from click.testing import CliRunner

from service.cli import main
from tests.api.members import Member
from tests.deployments.checks import await_finish, opened, start_tournament
from tests.programs import paused, redis
from tests.servers import eventually, free_port, serving
from tests.watching import log_lines


def test_a_paused_postgresql_gives_503_on_pooled_connections_and_to_those_who_queue(cluster, name, tmp_path):
    url = f"postgresql://postgres@127.0.0.1:{cluster.port}/{name}"
    with serving(tmp_path, DATABASE_URL=url, CROWNHEAD_DATABASE_CONNECTIONS="2") as server:
        ada = Member.sign_up(requests, root=server.url)
        game = ada.start_game(color="black")

        def move(_):
            path = f"{server.url}/v1/games/{game['id']}/moves"
            return requests.post(path, json={"move": "11-15"}, headers=ada.headers, timeout=30)

        eventually(lambda: ada.get("/readyz")["sweeper"] == "ok")
        with paused(cluster.pid), ThreadPoolExecutor(8) as threads:
            refusals = threads.map(move, range(8))
            assert Member(requests, root=server.url).post("/v1/legal-moves")["legal_moves"]
            assert {(each.status_code, each.json()["code"]) for each in refusals} == {
                (503, "database_unavailable")
            }
        assert ada.act(game, "moves", move="11-15")["moves"][0] == "11-15"
        await_finish(ada, start_tournament(ada))
    assert log_lines(tmp_path / "server.log", level="error") == []


def test_a_connection_that_the_server_has_closed_is_replaced_without_an_error(cluster, superuser, name):
    with opened(f"postgresql://postgres@127.0.0.1:{cluster.port}/{name}") as database:
        with database.write() as tx:
            before = tx.connection.exec_driver_sql("SELECT pg_backend_pid()").scalar()
        superuser.execute("SELECT pg_terminate_backend(%s, 30000)", [before])
        with database.write() as tx:
            assert tx.connection.exec_driver_sql("SELECT pg_backend_pid()").scalar() != before


def test_clocks_run_while_redis_hangs_and_its_death_is_logged_briefly(tmp_path):
    port, log, started = free_port(), tmp_path / "server.log", time.monotonic()

    def warnings():
        return [line for line in log_lines(log) if "job queue is not answering" in line["message"]]

    with redis(port) as first, serving(tmp_path, CROWNHEAD_REDIS_URL=f"redis://127.0.0.1:{port}") as server:
        ada = Member.sign_up(requests, root=server.url)
        await_finish(ada, start_tournament(ada))

        with paused(first.pid):
            tournament = start_tournament(ada)
            eventually(warnings)
            assert ada.get("/readyz")["sweeper"] == "ok"
        first.send_signal(signal.SIGKILL)
        first.wait()
        game = ada.start_game(color="black", clock={"initial_ms": 1000})
        assert ada.get(f"/v1/games/{game['id']}?after={game['version']}&wait_ms=60000")["outcome"]

        with redis(port):
            await_finish(ada, tournament)
    assert [line for line in log_lines(log) if "exception" in line or "stood still" in line["message"]] == []
    assert len(warnings()) <= 1 + (time.monotonic() - started) / 10


@pytest.mark.parametrize(
    ("url", "has_package", "cause"),
    [("redis://127.0.0.1", False, "its `redis` extra"), ("redis://127.0.0.1:none", True, "cannot be read")],
)
def test_a_redis_setting_that_cannot_work_is_refused(tmp_path, monkeypatch, url, has_package, cause):
    if not has_package:
        monkeypatch.setitem(sys.modules, "redis", None)
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path}/games.db", "CROWNHEAD_REDIS_URL": url}
    refused = CliRunner().invoke(main, ["migrate"], env=settings)
    assert refused.exit_code == 1
    assert cause in refused.stderr
