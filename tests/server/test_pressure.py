"""One real API process with tight limits, and clients that are slow, greedy, or too many."""

import http.client
import json
import os
import select
import signal
import socket
import time
from contextlib import ExitStack, closing, suppress

import pytest
import requests

from tests.api.members import Member
from tests.servers import eventually, serving
from tests.watching import Metrics, log_lines

CONNECTIONS = 60
LIMITS = {
    "CROWNHEAD_CLIENT_TIMEOUT_MS": "700",
    "CROWNHEAD_CONNECTIONS": str(CONNECTIONS),
    "CROWNHEAD_SHED_AFTER_MS": "50",
    "CROWNHEAD_STOP_TIMEOUT_MS": "2000",
    "CROWNHEAD_SEARCH_THREADS": "1",
}
POST = "POST /v1/legal-moves HTTP/1.1\r\nHost: here\r\n"


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("pressed") / "server.log"


@pytest.fixture(scope="module")
def server(log):
    with serving(log.parent, **LIMITS) as running:
        yield running
    assert log_lines(log, level="error") == []


@pytest.fixture
def send(server):
    """Opens a connection, and sends this much."""
    with ExitStack() as stack:

        def connect(content):
            address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
            client = stack.enter_context(socket.create_connection(address, timeout=30))
            client.sendall(content.encode())
            return client

        yield connect


def answer_to(client):
    """The status, the problem's code, and whether the server hangs up."""
    with closing(http.client.HTTPResponse(client)) as answer:
        answer.begin()
        assert answer.headers["X-Request-Id"]
        assert (answer.status == 503) == ("Retry-After" in answer.headers)
        return answer.status, json.loads(answer.read()).get("code"), answer.will_close


def post(path, **body):
    content = json.dumps(body)
    return f"POST {path} HTTP/1.1\r\nHost: here\r\nContent-Length: {len(content)}\r\n\r\n{content}"


def test_slow_requests_hold_up_nobody_and_are_cut_off(server, send):
    stalled = [
        send(POST),
        send(f"{POST}Content-Length: 100\r\n\r\n{{"),
        send(f"{POST}Transfer-Encoding: chunked\r\n\r\n1\r\n{{\r\n"),
    ]
    assert requests.get(f"{server.url}/v1/levels").ok
    trickling = send(f"{POST}Content-Length: 1000\r\n\r\n")
    for _ in range(10):
        trickling.sendall(b" ")
        time.sleep(0.1)
    assert {answer_to(client) for client in [*stalled, trickling]} == {(408, "request_too_slow", True)}


def test_a_client_that_never_reads_is_dropped(server, send):
    eventually(lambda: Metrics(server.url)("connections") <= 1)
    client = send("GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: here\r\n\r\n" * 20)
    eventually(lambda: Metrics(server.url)("requests_total", route="/docs/<name>"))
    time.sleep(1.1)  # for the gauge to have seen it
    eventually(lambda: Metrics(server.url)("connections") == 0)
    with suppress(ConnectionResetError), client.makefile("rb") as stream:
        assert stream.read().count(b"HTTP/1.1 200 OK") < 20


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (f"{POST}Content-Length: {10**12}\r\n\r\n", 413, "body_too_large"),
        (f"{POST}Content-Length: 9000000\r\n\r\n{' ' * 9_000_000}", 413, "body_too_large"),
        (f"{POST}Transfer-Encoding: chunked\r\n\r\n" + "1\r\n \r\n" * 70_000, 413, "body_too_large"),
        (f"{POST}Transfer-Encoding: chunked\r\n\r\nzz\r\n", 400, "unreadable_body"),
        (f"{POST}Transfer-Encoding: chunked\r\n\r\n0\r\nno colon\r\n\r\n", 400, "unreadable_body"),
        (POST + f"Padding: {'x' * 4000}\r\n" * 10 + "\r\n", 431, "request_header_fields_too_large"),
        (f"GET /{'x' * 9000} HTTP/1.1\r\n\r\n", 414, "uri_too_long"),
    ],
    ids=["promised", "sent", "chunked", "bad chunk", "bad trailer", "headers", "address"],
)
def test_an_oversized_or_broken_request_gets_its_answer_and_no_more(send, content, status, code):
    assert answer_to(send(content)) == (status, code, True)


def test_half_a_body_is_not_taken_for_the_whole(send):
    client = send(f"{POST}Content-Length: 100\r\n\r\n{{}}")
    client.shutdown(socket.SHUT_WR)
    assert answer_to(client)[:2] == (400, "unreadable_body")


def test_a_small_body_that_nobody_read_does_not_spoil_the_connection(send):
    client = send("POST /v1/games HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n\r\n")
    assert answer_to(client) == (401, "token_required", False)
    client.sendall(b"{}" + post("/v1/legal-moves").encode())
    assert answer_to(client) == (200, None, False)


def test_idle_connections_make_way_but_waiters_do_not(server, send):
    ada = Member.sign_up(requests, root=server.url)
    game = ada.start_game()
    idle = [send("") for _ in range(CONNECTIONS)]

    def has_made_way():
        idle.append(send(post("/v1/legal-moves")))
        return answer_to(idle[-1])[0] == 200 and select.select(idle[:1], [], [], 0)[0]

    eventually(has_made_way)
    assert idle[0].recv(1) == b""
    for client in idle:
        client.close()

    eventually(lambda: requests.get(f"{server.url}/healthz").ok and Metrics(server.url)("connections") == 0)
    wait = f"GET /v1/games/{game['id']}?after={game['version']}&wait_ms=2500 HTTP/1.1\r\nHost: here\r\n\r\n"
    waiters = [time.sleep(0.005) or send(wait) for _ in range(CONNECTIONS)]
    assert answer_to(send(post("/v1/legal-moves"))) == (503, "overloaded", True)
    assert answer_to(waiters[0]) == (200, None, False)


def test_overload_is_shed_while_probes_are_answered_and_then_it_is_over(server, send):
    eventually(lambda: requests.get(f"{server.url}/healthz").ok and Metrics(server.url)("connections") == 0)
    heavy = post(
        "/v1/legal-moves",
        rules={"draws": "none"},
        fen="B:WK32:BK1",
        moves=["1-5", "32-28", "5-1", "28-32"] * 250,
    )
    clients, probe = [send("") for _ in range(50)], send("")

    for client in clients:
        client.sendall(heavy.encode())

    def flood():
        probe.sendall(b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n")
        assert answer_to(probe)[0] == 200
        answers = set()
        for client in clients:
            answers.add(answer_to(client)[:2])
            client.sendall(heavy.encode())
        return answers

    eventually(lambda: flood() == {(200, None), (503, "overloaded")})
    for client in clients:
        answer_to(client)
    assert Metrics(server.url)("problems_total", code="overloaded")
    eventually(lambda: answer_to(send(heavy))[0] == 200)


def test_sigterm_answers_every_request_under_way(server, send, log):
    """It stops the server, so it comes last."""
    eventually(lambda: Metrics(server.url)("waiters") == 0)
    game = Member.sign_up(requests, root=server.url).start_game()
    idle, probe = send(""), send("")
    waiter = send(f"GET /v1/games/{game['id']}?wait_ms=60000 HTTP/1.1\r\nHost: here\r\n\r\n")
    endless = []

    def is_backed_up():
        endless.append(send(post("/v1/analysis", depth=60, variant="canadian")))
        time.sleep(0.2)
        return (seen := Metrics(server.url))("searches_queued") >= 3 and seen("searches_running") == 1

    eventually(is_backed_up)
    worker = log_lines(log, message="request")[-1]["pid"]
    os.kill(worker, signal.SIGSTOP)  # so that the signal finds these in the kernel's queue
    unaccepted = [send("GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n") for _ in range(30)]
    uploading = send(f"{POST}Content-Length: 2\r\n\r\n{{")
    server.process.terminate()
    eventually(lambda: log_lines(log, message="Handling signal: term"))
    time.sleep(0.1)
    os.kill(worker, signal.SIGCONT)

    assert answer_to(waiter) == (200, None, True)
    probe.sendall(b"GET /readyz HTTP/1.1\r\nHost: here\r\n\r\n")
    uploading.sendall(b"}")
    assert answer_to(probe) == (503, "stopping", True)
    assert answer_to(uploading) == (200, None, True)
    assert {answer_to(client)[0] for client in unaccepted} == {200}
    answers = {answer_to(client)[:2] for client in endless}
    assert answers - {(200, None)} == {(503, "stopping")}
    assert idle.recv(1) == b""
    assert server.process.wait(30) == 0
