"""The log and the metrics of one real server with two API processes, and what `/readyz` says."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import requests
from sqlalchemy import text

from service.database.ids import new_secret
from service.metrics import may_read
from tests.api.members import Member
from tests.servers import eventually, serving
from tests.watching import Metrics, log_lines

TOKEN = "a-token-for-prometheus"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("watched")


@pytest.fixture(scope="module")
def server(folder):
    settings = {"CROWNHEAD_METRICS_TOKEN": TOKEN, "CROWNHEAD_TRUSTED_PROXIES": "127.0.0.1"}
    with serving(folder, workers=2, **settings) as running:
        eventually(lambda: Metrics(running.url, TOKEN)("processes") == 2)
        yield running


def line_of(folder, answer):
    [line] = eventually(lambda: log_lines(folder / "server.log", request_id=answer.headers["X-Request-Id"]))
    return line


def send(server, content):
    client = socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=30)
    client.sendall(content.encode())
    return client


def test_a_request_has_one_line_that_says_who_did_what(server, folder):
    ada = Member.sign_up(requests, root=server.url)
    game = ada.start_game()
    headers = ada.headers | {"X-Request-Id": "trace-7", "X-Forwarded-For": "10.9.9.9, 192.0.2.1"}
    refused = requests.post(
        f"{server.url}/v1/games/{game['id']}/moves", json={"move": "1-5"}, headers=headers
    )
    expected = {
        "level": "info",
        "message": "request",
        "request_id": "trace-7",
        "method": "POST",
        "route": "/v1/games/<game_id>/moves",
        "status": 422,
        "code": "illegal_move",
        "bytes": len(refused.content),
        "address": "192.0.2.1",
        "caller": ada.id,
        "game_id": game["id"],
    }
    line = line_of(folder, refused)
    assert line.keys() - expected.keys() == {"time", "pid", "duration_ms"}
    assert expected.items() <= line.items()


@pytest.mark.parametrize("offered", ["", "x" * 129, 'a" level="error', "tab\tbed", "é", "chu_" + "a" * 32])
def test_an_id_that_is_not_short_plain_text_is_replaced(server, folder, offered):
    answer = requests.get(f"{server.url}/v1/levels", headers={"X-Request-Id": offered})
    assert re.fullmatch("[0-9a-f]{24}", line_of(folder, answer)["request_id"])


def test_no_secret_is_logged_wherever_a_caller_puts_it(server, folder):
    ada = Member.sign_up(requests, root=server.url)
    code = ada.start_game("invite")["invite"]["code"]
    for head in (
        f"GET /v1/games/{ada.token}?code={code} HTTP/1.1",
        f"GET /{code} HTTP/1.1\r\nReferer: /{code}\r\nUser-Agent: {ada.token}",
        f"GET /v1/me HTTP/1.1\r\nAuthorization Bearer {ada.token[:-1]}",
        f"GET /v1/me {ada.token[:-1]}",
        f"{code.upper()[:19]} / HTTP/1.1",
    ):
        with send(server, f"{head}\r\nHost: here\r\n\r\n") as client:
            [named] = re.findall(r"X-Request-Id: (\w+)", client.recv(4096).decode())
        assert eventually(lambda named=named: log_lines(folder / "server.log", request_id=named))
    logged = (folder / "server.log").read_text().lower()
    assert not any(secret[4:16] in logged for secret in (ada.token, code, TOKEN))


@pytest.mark.parametrize("form", ["json", "text"])
def test_a_crash_that_quotes_secrets_is_logged_without_them(tmp_path, form):
    secrets = [new_secret("chu_"), new_secret(), "0e8f6c1e-5b7a-4c39-9f2e-6a1d3b8c7e40", "pass word/of ours"]
    script = (
        "import logging, sys; from service.logs import *\n"
        "log_to_stderr(Settings.from_environment()); request_id.set('r1')\n"
        "logging.getLogger('library').warning('redis://me:hunter2@cache\\nforged \\ud800')\n"
        "raise ValueError(sys.argv[1:])"
    )
    settings = {"DATABASE_URL": "postgresql://me:pass%20word%2Fof%20ours@db/x", "CROWNHEAD_LOG_FORMAT": form}
    with (log := tmp_path / "log").open("w") as stderr:
        subprocess.run([sys.executable, "-c", script, *secrets], env=os.environ | settings, stderr=stderr)
    assert not any(secret in log.read_text() for secret in [*secrets, "hunter2", "\nforged"])
    assert "redis://me:[secret]@cache" in log.read_text()
    assert "ValueError: ['chu_[secret]', '[secret]', '[secret]', '[secret]']" in log.read_text()
    if form == "json":
        assert [line["level"] for line in log_lines(log, request_id="r1")] == ["warning", "error"]


def test_metrics_add_up_all_processes_and_outlive_one(server, folder):
    def ask_until_both_have_answered():
        for _ in range(4):
            line_of(folder, requests.get(f"{server.url}/v1/variants/russian"))
        lines = log_lines(folder / "server.log", route="/v1/variants/<name>")
        return len({line["pid"] for line in lines}) == 2 and lines

    lines = eventually(ask_until_both_have_answered)
    os.kill(lines[0]["pid"], signal.SIGKILL)
    eventually(lambda: "SIGKILL" in (folder / "server.log").read_text())
    eventually(lambda: len(re.findall("Booting worker", (folder / "server.log").read_text())) == 3)
    metrics = Metrics(server.url, TOKEN)
    assert metrics("requests_total", route="/v1/variants/<name>", status="200") == len(lines)
    assert metrics("request_seconds_count", route="/v1/variants/<name>") == len(lines)
    eventually(lambda: Metrics(server.url, TOKEN)("processes") == 2)


def test_metrics_show_waiters_searches_and_jobs(server):
    ada = Member.sign_up(requests, root=server.url)
    wait = f"GET /v1/games/{ada.start_game()['id']}?wait_ms=60000 HTTP/1.0\r\n\r\n"
    levels = [{"kind": "level", "level": "trivial"}] * 2
    ada.post(f"/v1/tournaments/{ada.post('/v1/tournaments', players=levels)['id']}/start")
    ada.post("/v1/bot-move", level="club")
    with send(server, wait), send(server, wait), send(server, wait):
        eventually(lambda: Metrics(server.url, TOKEN)("waiters") == 3)
    eventually(lambda: Metrics(server.url, TOKEN)("jobs_total", kind="shift", outcome="done"))
    metrics = Metrics(server.url, TOKEN)
    assert metrics("search_seconds_count") == metrics("search_wait_seconds_count") == 1
    assert metrics("database_up") == 1

    listed = set(
        re.findall(r"`(crownhead_\w+)", (Path(__file__).parents[2] / "docs/monitoring.md").read_text())
    )
    requests.get(f"{server.url}/nothing")
    names = {re.sub("(?<=seconds)_.*", "", sample.name) for sample in Metrics(server.url, TOKEN).samples}
    assert names == listed


def test_a_caller_cannot_make_new_series(server, folder):
    line_of(folder, requests.request("BREW", f"{server.url}/teapot"))
    metrics = Metrics(server.url, TOKEN)
    assert metrics("requests_total", method="other", route="none", status="404") == 1
    assert not re.search("BREW|teapot|russian", str(metrics.samples))


def test_with_a_token_set_even_a_local_caller_needs_it(server):
    for headers in ({}, {"Authorization": "Bearer é"}, {"Authorization": f"Basic {TOKEN}"}):
        assert requests.get(f"{server.url}/metrics", headers=headers).json()["code"] == "metrics_forbidden"


@pytest.mark.parametrize(
    ("differences", "allowed"),
    [
        ({}, True),
        ({"REMOTE_ADDR": "::ffff:127.0.0.1"}, True),
        ({"REMOTE_ADDR": "10.0.0.2"}, False),
        ({"HTTP_X_FORWARDED_FOR": "127.0.0.1"}, False),
        ({"HTTP_ORIGIN": "https://site.example"}, False),
        ({"SERVER_PROTOCOL": "HTTP/1.0"}, False),
    ],
)
def test_with_no_token_metrics_are_for_this_machine_alone(differences, allowed):
    assert (
        may_read({"REMOTE_ADDR": "127.0.0.1", "SERVER_PROTOCOL": "HTTP/1.1"} | differences, None) is allowed
    )


def test_readiness_tells_a_database_of_another_release_from_a_sound_one(
    start_api, empty_database_url, tmp_path
):
    api = start_api()
    assert eventually(lambda: api.get("/readyz").json["database"] == "ok")
    assert api.get("/readyz").json["sweeper"] == "silent"

    (tmp_path / "new").mkdir()
    api = start_api(database_url=empty_database_url)
    eventually(lambda: api.get("/readyz").json["database"] == "unmigrated")
    with api.application.extensions["database"].write() as tx:
        tx.execute(text("CREATE TABLE alembic_version AS SELECT '9999' AS version_num"))
    eventually(lambda: api.get("/readyz").json["database"] == "newer")
    assert "crownhead_database_up 0" in api.get("/metrics").text
