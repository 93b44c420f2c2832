"""Tournaments in every variant, and under composed rules."""

import pytest

from service.bot.ballots import Opening, deal_ballots
from service.draughts import VARIANTS, Rules
from service.refusals import Refusal
from service.tournaments.fixtures import find_fixtures


@pytest.fixture
def backend():
    return "sqlite"


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_plays_its_ballots_with_both_colours(director, variant):
    event = director.play_out(director.start("trivial", "trivial", variant=variant))
    ballot = list(deal_ballots(VARIANTS[variant], 1)[0].moves)
    games = event.games()
    assert len(ballot) >= 2
    assert [(game["variant"], game["moves"][: len(ballot)]) for game in games] == [(variant, ballot)] * 2
    assert [game["players"]["black"]["name"] for game in games] == ["trivial", "trivial-2"]
    assert sum(event.points().values()) == 2


def test_composed_rules_reach_the_games_and_replace_the_ballots_that_they_forbid(director, database):
    switches = {"men_capture_backward": True}
    event, rules = director.start("trivial", "trivial", rules=switches, pairs=256), Rules.of(**switches)
    director.work(seconds=0)
    assert all(each["rules"].items() >= switches.items() for each in (event.read(), event.games()[0]))
    with database.read() as tx:
        scheduled = [Opening(tuple(fixture.moves.split())) for fixture in find_fixtures(tx, event.id)[::2]]
    assert all(opening.moves and opening.checked(rules) == opening for opening in scheduled)
    dealt = deal_ballots(rules.variant, 1)[:256]
    replaced = [ballot for ballot, opening in zip(dealt, scheduled, strict=True) if ballot != opening]
    assert replaced
    for ballot in replaced:
        with pytest.raises(Refusal):
            ballot.checked(rules)
