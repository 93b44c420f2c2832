import pytest

from service.bot import LEVELS, choose_move
from service.bot.ballots import Opening
from service.bot.matches.configuration import read_configuration
from service.draughts import Rules
from service.engine.record import Budget, Sight, Tuning
from service.refusals import Invalid

AMERICAN = Rules.of()


def player(text):
    return read_configuration(AMERICAN.variant, text).new_player()


@pytest.mark.parametrize("level", ["trivial", "club", "expert"])
def test_a_level_plays_as_it_does_for_users(level):
    history = Opening(("11-15", "23-19")).history(AMERICAN)
    for seed in range(5):
        assert player(level).choose(history, seed) == choose_move(history, LEVELS[level], seed).move


def test_settings_change_a_level():
    changed = player("Club, time_ms=2.5, haze=0, probcut=0, tables=on, weights=handwritten")
    assert changed.budget == Budget(time_ms=2.5, thread_time=True)
    assert changed.mind.sight == LEVELS["club"].sight_in(AMERICAN.variant)._replace(haze=0)
    assert changed.mind.tuning == Tuning(probcut=0, probcut_floor=12, probcut_gate=1)
    assert changed.mind.uses_tables
    assert changed.mind.evaluator is not None


def test_without_a_level_the_engine_is_at_full_strength():
    plain = player("nodes=1e4,depth=9")
    assert (plain.budget.nodes, plain.budget.depth, plain.mind.sight) == (10_000, 9, Sight())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a level"),
        ("probcut=0", "needs a level"),
        ("clubb", "no level 'clubb'"),
        ("club,probkut=0", "no setting 'probkut'"),
        ("club,expert", "NAME=VALUE, not 'expert'"),
        ("depth=2,depth=3", "new setting"),
        ("nodes=1.5", "whole number"),
        ("time_ms=nan", "time_ms must be a number"),
        ("depth=0", "from 1 to"),
        ("club,tables=maybe", "on or off"),
        ("random,depth=2", "no setting 'depth'"),
        ("hub=./scan hub", "before hub="),
        ("depth=2,haze=1,hub=./scan hub", "no setting 'haze'"),
        ("depth=2,hub=", "empty"),
        ("depth=2,hub='scan", "cannot be read"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        player(text)
