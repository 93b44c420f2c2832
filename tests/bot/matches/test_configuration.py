import pytest

from service.bot import LEVELS, choose_move
from service.bot.ballots import Opening
from service.bot.matches.configuration import read_configuration
from service.draughts import Rules
from service.engine.options import Budget, Handicap, Tuning
from service.refusals import Invalid

AMERICAN = Rules.of()


def player(text):
    return read_configuration(AMERICAN, text).new_player()


@pytest.mark.parametrize("level", ["trivial", "club", "expert"])
def test_a_level_plays_as_it_does_for_users(level):
    history = Opening(("11-15", "23-19")).history(AMERICAN)
    for seed in range(5):
        assert player(level).choose(history, seed) == choose_move(history, LEVELS[level], seed).move


def test_settings_change_a_level():
    changed = player("Club, time_ms=2.5, noise=0, probcut=0, tables=on, weights=handwritten")
    assert changed.budget == Budget(time_ms=2.5, thread_time=True)
    assert changed.options.handicap == LEVELS["club"].handicap_in(AMERICAN.variant)._replace(noise=0)
    assert changed.options.tuning == Tuning(probcut=0, probcut_floor=12, probcut_gate=1)
    assert changed.options.uses_tables
    assert changed.options.evaluator is not None


def test_the_released_names_of_the_handicaps_still_work():
    assert player("club,horizon=3,haze=7,focus=20").options.handicap == Handicap(3, 7, 20)
    assert player("club,max_ply=3,noise=7,extend_percent=20").options.handicap == Handicap(3, 7, 20)


def test_without_a_level_the_engine_is_at_full_strength():
    plain = player("nodes=1e4,depth=9")
    assert (plain.budget.nodes, plain.budget.depth, plain.options.handicap) == (10_000, 9, Handicap())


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
        ("depth=2,noise=1,hub=./scan hub", "no setting 'noise'"),
        ("depth=2,hub=", "empty"),
        ("depth=2,hub='scan", "cannot be read"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        player(text)
