import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.draughts import VARIANTS, IllegalMove, InvalidMove
from tests import plain_rules
from tests.positions import history_of, notations, random_board, random_rules

TWO_ROUTES = "W:WK1,26,30,35:B12,13,19,20,24,K36"


@pytest.mark.parametrize(
    "text",
    [
        "9-14",
        "9x14",
        "9:14",
        "9×14",
        "09-14",
        " 9- 14 ",
        "9X14!?",
        "9-14(?)",
        "9–14",
        "9 14",
        "b6-c5",
        "B6C5",
    ],
)
def test_ordinary_variations_of_a_move(text):
    assert history_of().read_move(text).notation == "9-14"


def test_a_russian_keyboard():
    assert history_of("russian").read_move("с3-d4").notation == "c3-d4"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a move"),
        ("11", "not a move"),
        ("11-", "not a move"),
        ("bad", "not a move"),
        ("ja3", "no file j"),
        ("11-45", "45 is off"),
        ("a2-b3", "light square"),
        ("1-" * 150, "200 characters"),
    ],
)
def test_text_that_is_no_move(text, cause):
    with pytest.raises(InvalidMove, match=cause):
        history_of().read_move(text)


def test_start_and_end_alone_will_do_unless_ambiguous():
    assert history_of("american", "W:W22,32:B1,11,18").read_move("22x8").notation == "22x15x8"
    assert notations(history_of("international", TWO_ROUTES)) == ["1x18x9x25", "1x23x14x25"]


def test_a_capture_may_name_only_some_of_its_landing_squares():
    history = history_of("international", TWO_ROUTES)
    for text, notation in {"1x9x25": "1x18x9x25", "1x18x25": "1x18x9x25", "1x14x25": "1x23x14x25"}.items():
        assert history.read_move(text).notation == notation
    for text in ("1x9x18x25", "1x18x14x25", "1x7x25"):
        with pytest.raises(IllegalMove):
            history.read_move(text)


@pytest.mark.parametrize(
    ("fen", "text", "notation"),
    [
        (None, "cd4", "c3-d4"),
        (None, "ED4!", "e3-d4"),
        (None, "c-b4", "c3-b4"),
        (None, "gh", "g3-h4"),
        (None, "аb4", "a3-b4"),
        ("W:Wb4,f4:Bc5,e5", "b:d6", "b4:d6"),
        ("W:Wb4,f4:Bc5,e5", "fxd", "f4:d6"),
        ("W:Wb4,f4:Bc5,e5", "f4:d", "f4:d6"),
        ("W:Wa1:Bb2,d4", "a:e5", "a1:c3:e5"),
        ("W:Wa1:Bb2,d4", "a:c:e", "a1:c3:e5"),
    ],
)
def test_the_short_notation_of_russian_books(fen, text, notation):
    assert history_of("russian", fen).read_move(text).notation == notation


@pytest.mark.parametrize(
    ("fen", "text", "reason", "sentence"),
    [
        ("W:Wc3,Kc5:Bh8", "cd4", "ambiguous", "c5-d4 or c3-d4"),
        ("W:Wc3:Bh8", "ed4", "no_piece", "White has no piece on file e"),
        ("W:Wc1,c3,g3:Bh4,f4", "cb4", "capture_required", "g3:e5 is compulsory"),
        ("W:Wc5:Bh8", "cd4", "wrong_direction", "only forward"),
        (None, "bc3", "occupied", "already a piece on c3"),
    ],
)
def test_a_refused_short_move_is_explained(fen, text, reason, sentence):
    with pytest.raises(IllegalMove, match=sentence) as refused:
        history_of("russian", fen).read_move(text)
    assert refused.value.reason == reason


def test_an_exact_route_beats_ambiguous():
    history = history_of("russian", "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8")
    assert (
        len([move for move in history.legal_moves if move.notation.startswith("f8") and move.end == 17]) == 2
    )
    assert len(history.read_move("f8xb4").captures) == 1


def test_the_separator_decides_between_a_step_and_a_capture_with_the_same_ends():
    history = history_of("russian", "W:WKe7:Bd6,d4,f4", capture="huff")
    assert len(history.read_move("e7:g5").captures) == 3
    assert history.read_move("e7 - g5").captures == ()


@pytest.mark.parametrize(
    ("variant", "fen", "text", "reason", "sentence"),
    [
        ("american", "W:W22,32:B1,11,18", "22x15", "capture_unfinished", "play 22x15x8"),
        ("american", "W:W22,32:B1,11,18", "32-28", "capture_required", "22x15x8 is compulsory"),
        ("american", "W:W30:B26,18,10", "30x14", "capture_unfinished", "play 30x23x14x7"),
        (
            "international",
            "W:W28:B33,1",
            "28-22",
            "capture_required",
            "Men capture backward in International: 28x39 is compulsory.",
        ),
        (
            "international",
            "W:WK46,50:B28",
            "50-44",
            "capture_required",
            "Kings capture from a distance.*or one of 2 more",
        ),
        ("international", "W:W32,35:B28,19,30", "35x24", "capture_unfinished", "35x24x13"),
        ("international", "W:W32,45:B28,19,40", "45x34", "longer_capture_required", "32x23x14 takes 2"),
        (
            "international",
            "W:W32,45:B28,19,10,40,30",
            "45x25",
            "longer_capture_required",
            "32x23x14x5 takes 3",
        ),
        ("russian", "W:WKa1:Bc3,f4", "a1:d4", "capture_unfinished", "a1:e5:g3"),
        ("international", TWO_ROUTES, "1x25", "ambiguous", "1x18x9x25 or 1x23x14x25"),
        ("american", None, "15-19", "no_piece", "no piece on 15"),
        ("american", None, "22-18", "not_your_piece", "it is Black's turn"),
        ("american", None, "1-5", "occupied", "already a piece on 5"),
        ("american", "W:W18:B1", "18-22", "wrong_direction", "only forward"),
        ("american", "W:W18:B22", "18x25", "wrong_direction", "captures only forward"),
        ("american", None, "11-20", "unreachable", "a man moves one square"),
        ("american", None, "11-14", "unreachable", "along the diagonals"),
        ("american", None, "11-11", "unreachable", "along the diagonals"),
        ("american", None, "8-15", "unreachable", "its own side's"),
        ("american", None, "11-15-19", "unreachable", "every hop of a capture"),
        ("american", "W:WK29:B1", "29-22", "unreachable", "in American a king moves one square"),
        ("international", "W:WK46:B37,32", "46x28", "unreachable", "each jump takes one piece"),
        ("american", "W:WK22:B18,1", "22x15x22", "unreachable", "jumped only once"),
        ("american", "W:W29:B22,25", "29-25", "game_over", "Black has won"),
    ],
)
def test_a_refusal_teaches(variant, fen, text, reason, sentence):
    history = history_of(variant, fen)
    with pytest.raises(IllegalMove, match=sentence) as refused:
        history.read_move(text)
    assert (refused.value.reason, refused.value.legal_moves) == (reason, history.legal_moves)


def is_part_of(path, route):
    landings = iter(route[1:-1])
    return (path[0], path[-1]) == (route[0], route[-1]) and all(square in landings for square in path[1:-1])


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=15)
@given(seed=st.integers(0, 2**32))
def test_every_legal_route_is_read_and_every_other_is_refused_for_a_true_reason(variant, seed):
    dice = random.Random(seed)
    house_rules = random_rules(variant, dice)
    board = random_board(variant, dice, dice.choices("wW", k=3) + dice.choices("bbB", k=9), house_rules)
    history = history_of(variant, plain_rules.fen_of(board, "w"), **house_rules)
    expected = plain_rules.legal_moves(variant, board=board, side="w", **house_rules)
    legal = {path: move for move in expected if move.captures for path in move.all_paths}
    number = history.position.rules.variant.board.number
    for path, move in legal.items():
        assert set(map(number, history.read_move("x".join(map(str, path))).captures)) == set(move.captures)

    ends = {(move.path[0], move.path[-1]) for move in expected}
    game = plain_rules.GAMES[variant]._replace(kings_fly=history.position.rules.record.kings_fly)
    tries = [(start, end) for start, piece in board.items() if piece in "wW" for end in game.squares]
    tries += [
        near
        for path in legal
        for near in (path[:-1], (*path[:-1], dice.choice(game.squares)), (*path, path[0]))
    ]
    for path in tries:
        if len(path) > 1 and path not in ends and not any(is_part_of(path, route) for route in legal):
            with pytest.raises(IllegalMove) as refused:
                history.read_move("x".join(map(str, path)))
            if refused.value.reason.endswith(("required", "unfinished")):
                assert legal
            if refused.value.reason == "capture_required":
                assert house_rules["capture"] == "mandatory"
                assert path in {move.path for move in plain_rules.steps(game, board, "w", ())}
