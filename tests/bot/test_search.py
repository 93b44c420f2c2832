import random
import threading

import pytest

from service.bot import LEVELS, Stop, analyse, choose_move
from service.bot.analysis import SearchOptions, rank_moves
from service.bot.ballots import ballots_for
from service.bot.identity import ORIGINAL_VARIANTS
from service.draughts import VARIANTS, Capture, Rules
from service.engine.options import Budget, Tuning
from tests import plain_rules
from tests.plain_search import plies_to_the_end
from tests.positions import (
    MANY_ROUTES,
    TOO_MANY_MOVES,
    history_of,
    random_board,
    random_game,
    with_plies_left,
)

WITHOUT_TABLES = SearchOptions(uses_tables=False)


def best_line(history, nodes=20_000):
    return rank_moves(history, history.legal_moves, Budget(nodes), WITHOUT_TABLES).lines[0]


@pytest.mark.parametrize(
    ("variant", "capture"),
    [
        (name, capture)
        for name, variant in VARIANTS.items()
        for capture in (Capture if variant in ORIGINAL_VARIANTS else [Capture.MANDATORY])
    ],
)
def test_it_takes_the_quickest_win_and_the_slowest_loss_that_a_plain_search_finds(variant, capture):
    rng, decided = random.Random(variant + capture), 0
    while decided < 6:
        board = random_board(
            variant,
            rng,
            rng.choices("wW", k=rng.randint(1, 3)) + rng.choices("bbbB", k=rng.randint(1, 2)),
            {},
        )
        history = history_of(variant, plain_rules.fen_of(board, rng.choice("bw")), capture=capture)
        if history.legal_moves and (ending := plies_to_the_end(history, 3)):
            winner, plies = ending
            line = best_line(history, 100_000)
            wins = winner == history.position.turn
            assert (line.score, line.verdict) == (
                (30_000 - plies, "win") if wins else (plies - 30_000, "loss")
            )
            assert plies_to_the_end(history.play(line.move), plies - 1) == (winner, plies - 1)
            decided += 1


def test_it_gives_one_man_to_take_two():
    line = best_line(history_of("american", "B:W6,17,19,22,23,25,29,30:B3,7,8,9,11,12,13,28"))
    assert [move.notation for move in line.moves[:3]] == ["11-15", "19x10", "7x14x21"]


@pytest.mark.parametrize("nodes", [3_000, 30_000, 400_000, 600_000, 1_000_000])
def test_a_deeper_search_does_not_lose_sight_of_a_double_sacrifice(nodes):
    """12-16 loses every piece to 21-17 and 14-9, though it is two men up on the way."""
    history = history_of("american", "B:WK1,14,21:B12,K15,K22")
    assert best_line(history, nodes).move.notation != "12-16"


def test_the_losing_side_steers_into_a_third_repetition():
    history = history_of("american", "B:WK1:BK30,K31,K32", "32-28 1-5 28-32 5-1 32-28 1-5 28-32")
    line = best_line(history)
    assert (line.move.notation, line.score, line.verdict) == ("5-1", 0, "draw")


def test_the_winning_side_avoids_a_third_repetition():
    history = history_of("american", "W:WK1:BK18,K31,K32", "1-5 18-22 5-1 22-18 1-5 18-22 5-1")
    assert best_line(history).move.notation != "22-18"
    [line] = analyse(history, among=[history.read_move("22-18")], nodes=1000).lines
    assert line.verdict == "draw"


def test_it_knows_that_a_count_is_about_to_run_out():
    trapped = history_of("international", "W:WK1,K2,45:BK50")
    assert best_line(with_plies_left(trapped, 3)).verdict == "win"
    assert best_line(with_plies_left(trapped, 2)).verdict != "win"  # a sacrifice may start another count
    assert best_line(with_plies_left(trapped, 1)).verdict == "draw"


def test_it_knows_the_house_rule():
    """The two-for-one works only if the bait must be taken."""
    fen = "W:W6,17,19,22,23,25,29,30:B3,7,8,9,12,13,15,28"
    assert best_line(history_of("american", fen)).move.notation == "19x10"
    assert best_line(history_of("american", fen, capture="optional")).move.notation != "19x10"


def test_the_american_tuning_reaches_a_depth_in_fewer_nodes_than_the_plain_one():
    def nodes(tuning):
        options = SearchOptions(tuning=tuning, uses_tables=False)
        histories = (ballot.history(rules) for ballot in ballots_for(rules)[:8])
        return sum(
            rank_moves(one, one.legal_moves, Budget(depth=11), options).search.nodes for one in histories
        )

    rules = Rules.of("american")
    assert nodes(None) < nodes(Tuning(probcut_gate=1)) < nodes(Tuning())


@pytest.mark.parametrize("name", ["trivial", "beginner", "casual", "club", "expert"])
def test_a_level_repeats_itself_for_a_seed_and_varies_with_it(name):
    history, level = history_of("international"), LEVELS[name]
    choices = [choose_move(history, level, seed) for seed in range(8)]
    assert [choose_move(history, level, seed).move for seed in range(8)] == [
        choice.move for choice in choices
    ]
    assert len({choice.move for choice in choices}) > 1
    assert max(choice.search.nodes for choice in choices) <= level.nodes + 20


@pytest.mark.parametrize("nodes", [1, 50, 333, 4000, 9000])
@pytest.mark.parametrize("variant", VARIANTS)
def test_any_budget_gives_legal_lines_best_first(variant, nodes):
    _, history = random_game(history_of(variant), 14, seed=nodes)
    lines = analyse(history, 3, nodes=nodes).lines
    assert len({line.move for line in lines}) == min(3, len(history.legal_moves))
    assert [line.score for line in lines] == sorted((line.score for line in lines), reverse=True)
    for line in lines:
        history.play_all(move.notation for move in line.moves)
        assert len(line.moves) > 1 or nodes < 1000


def test_another_thread_can_stop_a_search():
    stop, start = Stop(), history_of("international")
    assert analyse(start, nodes=5000, stop=stop).lines == analyse(start, nodes=5000).lines
    threading.Timer(0.02, stop.set).start()
    assert analyse(start, nodes=200_000_000, stop=stop).search.nodes < 100_000_000
    assert choose_move(start, LEVELS["expert"], stop=stop).search.nodes < 100


@pytest.mark.parametrize("position", [MANY_ROUTES, TOO_MANY_MOVES])
def test_exploding_positions_are_charged_to_the_budget_and_avoided(position):
    history = history_of(position[0], position[1].replace("W:", "B:", 1), capture="optional")
    analysis = analyse(history, nodes=20_000)
    assert analysis.search.depth < 6
    assert analysis.search.nodes < 22_000
    assert analysis.lines[0].verdict is None
