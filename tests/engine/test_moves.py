import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.draughts import VARIANTS, Capture, History, IllegalMove, PositionTooComplex, Rules, read_fen
from tests import plain_rules
from tests.positions import (
    MANY_MOVES,
    MANY_ROUTES,
    TOO_MANY_MOVES,
    drawn,
    history_of,
    notations,
    random_board,
    random_rules,
    written,
)

QUICK_PERFT = 5_000_000


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=10)
@given(seed=st.integers(0, 2**32))
def test_the_engine_agrees_with_a_plain_generator(variant, seed):
    dice = random.Random(seed)
    for _ in range(25):
        compare_with_plain_generator(variant, dice)


def compare_with_plain_generator(variant, dice):
    side, other = dice.sample("bw", 2)
    house_rules = random_rules(variant, dice)
    most = 16 if plain_rules.GAMES[variant].lines == "diagonal" else 10
    letters = dice.choices([side, side.upper()], k=dice.randint(1, 6))
    letters += dice.choices([other, other, other.upper()], k=dice.randint(1, most))
    board = random_board(variant, dice, letters, house_rules)
    position = history_of(variant, plain_rules.fen_of(board, side), **house_rules).position
    expected = plain_rules.legal_moves(variant, board=board, side=side, **house_rules)

    moves = position.legal_moves
    assert [
        (written(position, m.path), written(position, m.captures), m.crowns, written(position, m.huffed))
        for m in moves
    ] == [(m.path, m.captures, m.crowns, m.huffed) for m in expected], (position, position.rules)
    others = sum(len(move.all_paths) - 1 for move in expected)
    assert sum(len(move.other_paths) for move in moves) == min(others, 256)
    for move, plain in zip(moves, expected, strict=True):
        assert {written(position, path) for path in (move.path, *move.other_paths)} <= plain.all_paths
        if plain.after:
            after = read_fen(position.rules, plain_rules.fen_of(plain.after, other))
            assert position.play(move).plain._replace(king_runs=()) == after.plain


@pytest.mark.parametrize(
    ("variant", "depth", "leaves"),
    [
        # From Rein Halbersma's dctl, which credits the FMJD and shashki.com forums.
        ("american", 9, 3_963_680),
        ("russian", 9, 4_570_586),
        ("brazilian", 9, 4_431_766),
        ("international", 7, 1_049_442),
        ("canadian", 7, 4_369_366),
    ],
)
def test_perft_from_the_start(variant, depth, leaves):
    assert history_of(variant).position.perft(depth) == leaves


def reference_cases(folder, name):
    return [
        case for path in (folder / name, folder / "variants" / name) for case in json.loads(path.read_text())
    ]


def test_published_perft_counts(reference_data):
    for case in reference_cases(reference_data, "perft.json"):
        if case.get("merged", True) is True:
            # One of the Thai counts starts with twelve men a side.
            position = read_fen(Rules.of(replace(VARIANTS[case["variant"]], men=30)), case["fen"])
            quick = [leaves for leaves in case["counts"] if leaves <= QUICK_PERFT]
            assert [position.perft(depth + 1) for depth in range(len(quick))] == quick, case["id"]


def test_published_rule_cases(reference_data):
    for case in reference_cases(reference_data, "rule-cases.json"):
        variant, _, goal = case["variant"].partition("-")
        history = History.begin(read_fen(Rules.of(variant, goal=goal or None), case["fen"]))
        if "before" in case:
            assert history_of(variant, case["before"]).play_all(case["history"]).position == history.position
        if "winner" in case:
            assert history.outcome.winner == case["winner"], case["id"]
        names = history.position.rules.variant.square_names
        # A case gives any one of a move's routes, not always the smallest.
        moves = [history.read_move("x".join(expected["path"])) for expected in case["moves"]]
        assert (set(moves), len(moves)) == (set(history.legal_moves), len(history.legal_moves)), case["id"]
        for move, expected in zip(moves, case["moves"], strict=True):
            assert expected["path"] in [[names[s] for s in path] for path in (move.path, *move.other_paths)]
            assert {names[square] for square in move.captures} == set(expected["captures"])
            assert (move.crowns, history.play(move).position.fen) == (
                expected["crowns"],
                expected["fen_after"],
            )


CROWNING_IN_PASSING = """
      .   .   .   .
    .   b   .   .
      w   .   b   .
    .   .   .   .
      .   .   .   .
    .   .   .   .
      .   .   .   .
    .   .   .   .
"""


@pytest.mark.parametrize(
    ("variant", "moves", "crowns"),
    [
        ("american", ["9x2"], True),
        ("brazilian", ["b6:d8"], True),
        ("russian", ["b6:d8:g5", "b6:d8:h4"], True),
    ],
)
def test_only_a_russian_man_goes_on_as_a_king(variant, moves, crowns):
    history = drawn(variant, "white", CROWNING_IN_PASSING)
    assert notations(history) == moves
    assert all(move.crowns is crowns for move in history.legal_moves)


def test_a_man_that_only_passes_the_far_row_stays_a_man():
    history = history_of("international", "B:W25,41,42:B36")
    assert notations(history) == ["36x47x38"]
    assert history.play_all(["36x47x38"]).position.fen == "W:W25:B38"


def test_a_russian_crowning_leaves_a_fen_that_loads():
    fen = history_of("russian", "W:Wb6:Bc7,f6", "b6:d8:h4").position.fen
    assert fen == "B:WKh4:B"
    assert history_of("russian", fen).outcome.winner == "white"


def test_crowning_ends_an_american_move():
    history = history_of("american", "W:W11:B6,7")
    assert notations(history) == ["11x2"]
    with pytest.raises(IllegalMove, match="crowned on 2, and that ends its move"):
        history.read_move("11x2x9")


def test_a_capture_may_end_where_it_began():
    history = history_of("international", "W:WK2:B7,8,17,18")
    [move] = history.legal_moves
    assert (move.path, move.other_paths) == ((2, 11, 22, 13, 2), ((2, 13, 22, 11, 2),))
    assert history.play_all(["2x2"]).outcome.winner == "white"


def test_a_route_names_the_turning_square_or_the_one_just_behind_the_victim():
    assert notations(history_of("international", "W:WK47:B14,19,29,31,42")) == [
        "47x38x20x9x36",
        "47x38x24x13x36",
    ]


def test_a_huff_removes_every_piece_that_could_have_captured():
    history = drawn(
        "american",
        "white",
        """
          .   .   .   .
        .   .   b   .
          .   .   w   .
        .   .   .   .
          .   b   .   .
        .   w   .   .
          .   .   .   .
        .   .   .   w
        """,
        capture="huff",
    )
    assert history.read_move("32-28").huffed == (11, 22)
    assert history.read_move("11-8").huffed == (8, 22)
    assert history.read_move("11x2").huffed == ()
    assert history.play_all(["32-28"]).position.fen == "B:W28:B7,18"


def test_a_huffed_man_is_not_crowned():
    move = history_of("russian", "W:Wc7,a1:Bd6", capture="huff").read_move("c7-b8")
    assert (move.crowns, move.huffed) == (False, (1,))


@pytest.mark.parametrize(("position", "moves"), [(MANY_MOVES, 407), (MANY_ROUTES, 43)])
def test_exploding_positions_get_their_right_answer(position, moves):
    history = history_of(*position)
    assert len(history.legal_moves) == moves
    for move in history.legal_moves:
        assert history.read_move(" ".join(map(str, move.path))) == move


def test_an_answer_holds_at_most_256_other_routes():
    assert sum(len(move.other_paths) for move in history_of(*MANY_ROUTES).legal_moves) == 256


@pytest.mark.parametrize("capture", Capture)
def test_more_than_2048_moves_are_refused(capture):
    with pytest.raises(PositionTooComplex):
        notations(history_of(*TOO_MANY_MOVES, capture=capture))
