"""Each rule that sets a variant apart, on a board that shows it."""

import pytest

from service.draughts import Color, Outcome, PositionTooComplex, Reason
from tests.positions import FRISIAN_MAZE, TURKISH_MAZE, drawn, history_of, notations


@pytest.mark.parametrize(
    ("variant", "depth", "leaves"),
    [
        # From Rein Halbersma's dctl.
        ("italian", 9, 3_860_875),
        ("spanish", 9, 3_860_866),
        ("pool", 9, 4_570_534),
        ("jamaican", 9, 4_570_534),
        ("czech", 9, 3_963_671),
        ("frisian", 8, 2_825_779),
        # From kish.
        ("turkish", 6, 931_312),
    ],
)
def test_perft_from_the_start(variant, depth, leaves):
    assert history_of(variant).position.perft(depth) == leaves


def test_an_italian_man_is_stopped_by_a_king():
    history = drawn(
        "italian",
        "white",
        """
        .   .   .   .
          .   .   .   .
        .   .   .   .
          .   .   B   .
        .   .   .   .
          .   b   .   .
        .   w   .   .
          .   .   .   .
        """,
    )
    assert notations(history) == ["26x19"]


def test_three_kings_are_worth_more_than_five_men_in_frisian_and_one_less_than_two():
    assert notations(history_of("frisian", "W:W46,50:BK41,44,33")) == ["50x39x28"]
    moves = history_of("frisian", "W:W46,50:BK41,K31,K21,44,34,24,14,13").legal_moves
    assert {move.captures for move in moves} == {(41, 31, 21)}


def test_a_frisian_man_captures_along_rows_and_columns():
    assert notations(history_of("frisian", "W:W28:B18,29")) == ["28x8", "28x30"]


def test_a_frisian_king_rests_after_three_moves_until_another_piece_moves():
    history = history_of("frisian", "W:WK46,45:B2,6", "46-41 2-7 41-47 7-12 47-36 6-11")
    assert (history.position.fen, notations(history)) == ("W:WK36,45:B11,12:+0+336", ["45-40"])
    assert "36-41" in notations(history.play_all(["45-40", "12-17"]))


def test_a_run_is_forgotten_when_its_side_loses_its_last_man():
    assert history_of("frisian", "B:WK46,20:B15:+0+246", "15x24").position.fen == "W:WK46:B24"


def test_a_turkish_king_crosses_the_square_of_a_victim_that_has_left():
    history = drawn(
        "turkish",
        "white",
        """
        . . . . . . . .
        . . . . . . . .
        . . . . . . . .
        . . b . . . . .
        . . . b . . . .
        W b . . . . . .
        . b . . . . . .
        . . . . . . . .
        """,
    )
    assert notations(history) == ["a3xd3xd5xb5xb1"]


def test_a_turkish_king_may_not_turn_straight_back_but_a_thai_king_may():
    assert {len(move.captures) for move in history_of("turkish", "W:WKd4:Bb4,f4").legal_moves} == {1}
    assert {len(move.captures) for move in history_of("thai", "W:WKd4:Bb2,f6").legal_moves} == {2}


def test_a_king_may_end_on_the_square_of_a_victim_that_has_left():
    history = history_of("turkish", "W:WKh1:Bb7,g5,a4,g2,Kh2", "h1xh5xa5xa2xh2")
    assert history.position.fen == "B:WKh2:Bb7"


def test_a_turkish_man_jumps_along_the_far_row_as_a_man_and_is_then_crowned():
    history = history_of("turkish", "W:Wa6:Ba7,b8,f8")
    assert notations(history) == ["a6xa8xc8"]
    assert history.play_all(["a6xc8"]).position.fen == "B:WKc8:Bf8"


def test_a_czech_king_must_capture_even_if_a_man_would_take_more():
    assert notations(history_of("czech", "W:Wa3,Kh2:Bb4,d6,g3,e5")) == ["h2xf4"]


def test_a_killer_king_stops_behind_a_king_only_if_that_is_its_last_victim():
    assert notations(history_of("killer", "W:WK46:BK28")) == ["46x23"]
    assert len(notations(history_of("killer", "W:WK46:B28"))) == 5
    assert notations(history_of("killer", "W:WK46:BK37,20")) == ["46x14x25"]


def test_a_crowning_wins_breakthrough_but_passing_the_far_row_does_not():
    assert history_of("breakthrough", "W:W7:B20", "7-1").outcome == Outcome.win(
        Color.WHITE, Reason.BREAKTHROUGH
    )
    passed = history_of("breakthrough", "W:W11:B7,8,20", "11x2x13")
    assert (passed.outcome, passed.plies_to_draw) == (None, None)


@pytest.mark.parametrize(
    ("variant", "switches"), [("antidraughts", {}), ("international", {"goal": "giveaway"})]
)
def test_a_side_with_no_pieces_or_no_move_wins_give_away(variant, switches):
    assert history_of(variant, "W:W36:B27,31", **switches).outcome == Outcome.win(Color.WHITE, Reason.BLOCKED)
    assert history_of(variant, "B:W28:B", **switches).outcome == Outcome.win(Color.BLACK, Reason.NO_PIECES)


@pytest.mark.parametrize(
    ("far_row", "move", "fen"),
    [
        ("crowned_and_stops", "11x2", "B:WK2:B6"),
        ("stays_a_man", "11x2x9", "B:W9:B"),
        ("goes_on_as_king", "11x2x9", "B:WK9:B"),
    ],
)
def test_each_way_to_pass_the_far_row(far_row, move, fen):
    history = history_of("american", "W:W11:B6,7", men_capture_backward=True, far_row_in_mid_capture=far_row)
    assert (notations(history), history.play_all([move]).position.fen) == ([move], fen)


@pytest.mark.parametrize(("position", "moves"), [(FRISIAN_MAZE, 29), (TURKISH_MAZE, 236)])
def test_each_move_of_an_explosive_position_has_a_route_that_can_be_followed(position, moves):
    history = history_of(*position)
    assert len(history.legal_moves) == moves
    for move in history.legal_moves:
        for path in (move.path, *move.other_paths):
            victims, finished = history.position.rules.referee.follow(history.position.plain, list(path))
            assert (set(victims), finished) == (set(move.captures), True)


def test_without_precedence_the_frisian_maze_is_refused():
    with pytest.raises(PositionTooComplex):
        notations(history_of(*FRISIAN_MAZE, capture="optional"))
