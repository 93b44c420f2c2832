"""One caller's costly work beside another's, on a real API process. `benchmarks.fairness` times the same."""

import select

import pytest
import requests

from tests.server.raw_http import answer_to, checked_server, post
from tests.servers import eventually
from tests.watching import Metrics

OTHER = "192.0.2.2"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with checked_server(tmp_path_factory.mktemp("server"), CROWNHEAD_TRUSTED_PROXIES="127.0.0.1") as running:
        yield running


def searches(server):
    metrics = Metrics(server.url)
    return metrics("searches_running"), metrics("searches_queued")


def test_a_full_search_queue_serves_others_and_is_dropped_when_its_caller_hangs_up(server, send):
    endless = [send(post("/v1/analysis", depth=60, variant="canadian")) for _ in range(36)]
    eventually(lambda: searches(server) == (3, 32))
    [refused] = select.select(endless, [], [], 0)[0]
    assert answer_to(refused)[:2] == (503, "search_busy")

    assert answer_to(send(post("/v1/bot-move", level="club")))[0] == 200
    assert answer_to(send(post("/v1/analysis", OTHER, nodes=60_000)))[0] == 200
    assert select.select(endless, [], [], 0)[0] == []

    for client in endless:
        client.close()
    eventually(lambda: searches(server) == (0, 0))
    assert Metrics(server.url)("problems_total", code="client_closed") == 35


def test_a_picture_does_not_wait_for_the_large_ones_of_another_caller(server, send):
    head = "GET /v1/board.png?size=2048 HTTP/1.1\r\nHost: here\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"
    large = [send(head) for _ in range(60)]
    assert large[0].recv(12) == b"HTTP/1.1 200"
    for size in (480, 2048):
        assert requests.get(f"{server.url}/v1/board.png?size={size}", headers={"X-Forwarded-For": OTHER}).ok
    assert len(select.select(large, [], [], 0)[0]) < 30
