import json

import pytest

from service.api.http.work import WorkPool
from tests.positions import MANY_ROUTES

EXPLOSIVE = {"variant": MANY_ROUTES[0], "fen": MANY_ROUTES[1]}
LONG = {"rules": {"draws": "none"}, "fen": "B:WK32:BK1", "moves": ["1-5", "32-28", "5-1", "28-32"] * 250}


@pytest.fixture
def leaves_the_loop(api, monkeypatch):
    """Makes a request, and tells whether the work pool was used."""
    calls, run = [], WorkPool.run
    monkeypatch.setattr(WorkPool, "run", lambda *given, **options: calls.append(1) or run(*given, **options))

    def call(path, body):
        calls.clear()
        compact = json.dumps(body, separators=",:")  # a larger body would leave the loop to be parsed
        response = api.get(path, query_string=body) if "board" in path else api.post(path, data=compact)
        assert response.status_code == 200
        return bool(calls)

    return call


@pytest.mark.parametrize("path", ["/v1/legal-moves", "/v1/adjudicate", "/v1/board.svg"])
def test_only_an_explosive_position_leaves_the_event_loop(leaves_the_loop, path):
    assert leaves_the_loop(path, EXPLOSIVE)
    assert not leaves_the_loop(path, {"variant": "canadian"})


@pytest.mark.parametrize(
    ("path", "more"),
    [("/v1/apply-move", {"move": "1-5"}), ("/v1/bot-move", {}), ("/v1/analysis", {"depth": 1})],
)
def test_only_a_long_replay_leaves_the_event_loop(leaves_the_loop, path, more):
    assert leaves_the_loop(path, LONG | more)
    assert not leaves_the_loop(path, LONG | {"moves": LONG["moves"][:100]} | more)
