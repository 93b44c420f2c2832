from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import requests
from sqlalchemy import text

from tests.api.members import Member
from tests.deployments.checks import await_finish, check_every_kind_of_connection, opened, start_tournament
from tests.programs import pgbouncer
from tests.servers import eventually, serving
from tests.watching import Metrics, log_lines


@pytest.fixture
def pooled_url(cluster, name, mode):
    with pgbouncer(cluster, mode) as port:
        yield f"postgresql://postgres@127.0.0.1:{port}/{name}"


@pytest.mark.parametrize(("mode", "listens_directly"), [("session", False), ("transaction", True)])
def test_everything_works_with_notifications(cluster, name, pooled_url, listens_directly, caplog):
    direct = f"postgresql://postgres@127.0.0.1:{cluster.port}/{name}" if listens_directly else ""
    with opened(pooled_url, CROWNHEAD_DATABASE_LISTEN_URL=direct) as database:
        check_every_kind_of_connection(database)
    assert "polls" not in caplog.text


@pytest.mark.parametrize("mode", ["transaction"])
def test_our_timeouts_hold_and_reach_no_other_client_of_the_pool(pooled_url):
    with opened(pooled_url) as database, database.write() as tx:
        session, timeout = tx.execute(text("SELECT pg_backend_pid(), current_setting('lock_timeout')")).one()
        assert timeout == "4s"
    with psycopg.connect(pooled_url) as other:
        seen = other.execute("SELECT pg_backend_pid(), current_setting('lock_timeout')").fetchone()
    assert seen == (session, "0")


@pytest.mark.parametrize("mode", ["transaction"])
def test_a_server_with_only_a_transaction_pool_polls_and_says_so(pooled_url, tmp_path):
    with serving(tmp_path, DATABASE_URL=pooled_url) as server, ThreadPoolExecutor() as threads:
        ada, bob = (Member.sign_up(requests, root=server.url) for _ in range(2))
        tournament = start_tournament(ada)
        game = ada.play_against(bob, color="black")
        waiting = threads.submit(bob.get, f"/v1/games/{game['id']}?after={game['version']}&wait_ms=60000")
        eventually(
            lambda: "LISTEN_URL" in (tmp_path / "server.log").read_text() and Metrics(server.url)("waiters")
        )
        ada.act(game, "moves", move="11-15")
        assert waiting.result(timeout=30)["moves"] == ["11-15"]
        await_finish(ada, tournament)
    assert log_lines(tmp_path / "server.log", level="error") == []
