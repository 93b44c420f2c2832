"""A list whose games lie further apart than one read scans."""

import re

import pytest

from service.api.http.pdn import PDN
from service.games import lists
from tests.api.members import Member


@pytest.fixture
def backend():
    return "sqlite"


def test_a_page_is_full_however_many_games_it_passes_over(stored_api, monkeypatch):
    monkeypatch.setattr(lists, "MOST_SCANNED", 2)
    ada, public = Member.sign_up(stored_api, "Ada"), []
    for _ in range(3):
        public.insert(0, ada.start_game()["id"])
        for _ in range(3):
            ada.start_game(visibility="unlisted")
    path, stranger = f"/v1/users/{ada.id}/games", Member(stored_api)

    first = stranger.get(f"{path}?limit=2")
    rest = stranger.get(f"{path}?limit=2&cursor={first['next']}")
    assert [[game["id"] for game in page["items"]] for page in (first, rest)] == [public[:2], public[2:]]
    assert rest["next"] is None
    for query, expected in [("?limit=2", public[:2]), ("", public)]:
        exported = stored_api.get(path + query, headers={"Accept": PDN}).text
        assert re.findall(r'GameId "(\w+)"', exported) == expected
