"""Tournaments in every variant, and under composed rules."""

import pytest

from service.bot.ballots import deal_ballots
from service.draughts import VARIANTS, Rules


@pytest.fixture
def backend():
    return "sqlite"


COMPOSED = [("american", {"goal": "giveaway"}), ("russian", {"men_capture_backward": False})]


@pytest.mark.parametrize(("variant", "switches"), [*((name, {}) for name in VARIANTS), *COMPOSED])
def test_the_ballots_are_played_with_both_colours(director, variant, switches):
    event = director.play_out(director.start("trivial", "trivial", variant=variant, rules=switches))
    ballot = list(deal_ballots(Rules.of(variant, **switches), 1)[0].moves)
    games = event.games()
    assert len(ballot) >= 2
    assert [(game["variant"], game["moves"][: len(ballot)]) for game in games] == [(variant, ballot)] * 2
    assert all(each["rules"].items() >= switches.items() for each in (event.read(), *games))
    assert [game["players"]["black"]["name"] for game in games] == ["trivial", "trivial-2"]
    assert sum(event.points().values()) == 2
