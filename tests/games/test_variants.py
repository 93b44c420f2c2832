"""Every variant, and composed rules, as stored games."""

import pytest

from service.draughts import VARIANTS, History, Position, Rules
from service.games.matchmaking.proposals import position_to_fork
from service.users.ratings import ratings_of
from tests.games.playing import refused
from tests.positions import random_game

COMPOSED = [
    Rules.of("american", goal="giveaway"),
    Rules.of("russian", goal="breakthrough"),
    Rules.of("american", "huff", men_capture_backward=True, kings_fly=True),
]


@pytest.fixture
def backend():
    return "sqlite"


@pytest.mark.parametrize("rules", [*map(Rules.of, VARIANTS), *COMPOSED], ids=lambda rules: rules.key)
def test_a_stored_game_agrees_with_the_rules_to_its_end(club, rules):
    start = History.begin(Position.start(rules))
    moves, end = random_game(start, 2_000, seed=1)
    if rules.are_default:
        assert club.propose(club.ada, "level", rules=rules, rated=True).rated
    game = club.game(rules=rules, rated=rules.are_default)
    game = club.latest(club.play(club.play_at_once(game, moves[:-12]), *moves[-12:]))

    assert (game.sheet.rules, game.outcome, game.sheet.history.token) == (rules, end.outcome, end.token)
    replayed = [(move, after.position.fen) for move, after in start.replay(moves)]
    assert [(played.move, played.fen) for _, played in game.sheet.replay()] == replayed
    assert [(played.move, played.fen) for played in game.sheet.last_moves()] == replayed[-2:]
    fork = position_to_fork(game, len(moves) - 1)
    assert (fork.rules, fork.fen) == (rules, replayed[-2][1])
    with club.database.read() as tx:
        rated_in = [rating.variant for rating in ratings_of(tx, club.ada)]
    assert rated_in == ([rules.variant.name] if rules.are_default else [])


def test_composed_rules_are_unrated_and_match_only_their_own_kind(club):
    rules = COMPOSED[0]
    assert refused(club.propose, club.ada, "level", rules=rules, rated=True) == "cannot_be_rated"
    seek = club.propose(club.ada, "anyone", rules=rules)
    assert club.propose(club.bob, "anyone").status == "waiting"
    assert club.propose(club.bob, "anyone", rules=rules).id == seek.id
