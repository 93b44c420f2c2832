import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.draughts import (
    VARIANTS,
    Color,
    Draws,
    IllegalMove,
    InvalidHistory,
    Outcome,
    Reason,
    read_history,
    restore_history,
)
from tests import plain_rules
from tests.positions import history_of, notations, random_board, random_game, random_rules


def wander(history, plies, allowed=lambda position, move, ply: position.is_king(move.start)):
    """Play quiet moves that offer no capture, crown nothing and repeat nothing."""
    dice = random.Random(1)
    path, options = [history], []
    while len(path) <= plies:
        here = path[-1]
        if len(options) < len(path):
            moves = [m for m in here.legal_moves if allowed(here.position, m, len(path)) and not m.crowns]
            options.append(dice.sample(moves, len(moves)))
        if not options[-1]:
            path.pop(), options.pop()
            continue
        after = here.play(options[-1].pop())
        if after.repetitions == 1 and not any(move.captures for move in after.position.legal_moves):
            path.append(after)
    return path[-1]


def with_a_man_move_now_and_then(history, plies):
    def allowed(position, move, ply):
        is_due = ply % 24 in (21, 22) and bool(position.men(position.turn))
        return position.is_king(move.start) != is_due

    return wander(history, plies, allowed)


LONG_DIAGONAL = {4, 8, 11, 15, 18, 22, 25, 29}


def on_the_long_diagonal(history, plies):
    return wander(
        history,
        plies,
        lambda p, move, _: p.is_king(move.start) and (p.turn == "black") == (move.end in LONG_DIAGONAL),
    )


LIMITS = [
    *[
        (v, "forty_move", "W:WK1,K2:BK31,K32", 80, "move_limit", wander)
        for v in ("american", "canadian", "thai")
    ],
    ("american", "forty_move", "W:WK9,32:BK24,1", 80, "move_limit", with_a_man_move_now_and_then),
    ("american", "federation", "W:WK1,K2:BK31,K32", 80, "move_limit", wander),
    *[
        row
        for v in ("international", "canadian")
        for row in [
            (v, "federation", "W:WK1,K2:BK49,K50", 50, "move_limit", wander),
            (v, "federation", "W:WK1,K2,K3,K4:BK50", 50, "move_limit", wander),
            (v, "federation", "W:WK1,K2,K3:BK50", 32, "endgame_limit", wander),
            (v, "federation", "W:WK1,46,47:BK50", 32, "endgame_limit", with_a_man_move_now_and_then),
            (v, "federation", "W:WK1,46:BK50", 10, "endgame_limit", wander),
            (v, "federation", "W:WK1:BK50", 10, "endgame_limit", wander),
        ]
    ],
    *[
        row
        for v in ("russian", "brazilian")
        for row in [
            (v, "federation", "W:WK1,K2:BK31,K32", 30, "move_limit", wander),
            (v, "federation", "W:WK1,K2,K3,K4,29:BK32", 30, "endgame_limit", with_a_man_move_now_and_then),
            (v, "federation", "W:WK12,29:BK21,1", 60, "endgame_limit", with_a_man_move_now_and_then),
            (v, "federation", "W:WK12,29,30:BK21,1,2", 120, "endgame_limit", with_a_man_move_now_and_then),
            (v, "federation", "W:WK1,K2,32:BK29", 10, "endgame_limit", on_the_long_diagonal),
            (v, "federation", "W:WK1,K2:BK32", 10, "endgame_limit", wander),
        ]
    ],
    ("italian", None, "W:WK1,K2:BK31,K32", 80, "move_limit", wander),
    ("spanish", None, "W:WK2,K3:BK30,K31", 40, "move_limit", wander),
    ("spanish", None, "W:WK1,K2,K3:BK29", 24, "endgame_limit", wander),
    ("pool", None, "W:WK1,K2:BK31,K32", 60, "move_limit", wander),
    ("pool", None, "B:WK1,K2,K3:BK29", 25, "endgame_limit", wander),
    ("pool", None, "W:WK1,K2,K3:BK29", 26, "endgame_limit", wander),
    ("frisian", None, "W:WK1,K2:BK49,K50", 80, "move_limit", wander),
    ("frisian", None, "W:WK1,K2:BK50", 14, "endgame_limit", wander),
    ("frisian", None, "W:WK1:BK50", 4, "endgame_limit", wander),
    ("turkish", None, "W:WKa1,Kb1:BKh8", 80, "move_limit", wander),
    ("killer", None, "W:WK1,K2:BK50", 50, "move_limit", wander),
    ("antidraughts", None, "W:WK1,K2:BK50", 80, "move_limit", wander),
]


@pytest.mark.parametrize(("variant", "draws", "fen", "plies", "reason", "play"), LIMITS)
def test_each_limit_one_ply_before_it_and_at_it(variant, draws, fen, plies, reason, play):
    before = play(history_of(variant, fen, draws=draws), plies - 1)
    assert (before.outcome, before.plies_to_draw) == (None, 1)
    for history in (before, read_history(before.position, before.token)):
        at = on_the_long_diagonal(history, 1) if play is on_the_long_diagonal else wander(history, 1)
        assert (at.outcome, at.plies_to_draw, at.legal_moves) == (Outcome.draw(Reason(reason)), None, ())


SHUFFLE = "1-5 32-28 5-1 28-32 "


@pytest.mark.parametrize("draws", ["forty_move", "federation"])
def test_the_third_occurrence_is_a_draw(draws):
    before = history_of("american", "W:WK1:BK32", SHUFFLE + "1-5 32-28 5-1", draws=draws)
    assert (before.outcome, before.repetitions) == (None, 2)
    at = before.play_all(["28-32"])
    assert (at.outcome, at.repetitions) == (Outcome.draw(Reason.REPETITION), 3)
    with pytest.raises(IllegalMove, match="stood three times"):
        at.read_move("1-5")


def test_none_turns_every_draw_off():
    history = history_of("american", "W:WK1:BK32", SHUFFLE * 25, draws="none")
    assert (history.outcome, history.plies_to_draw, history.repetitions) == (None, None, 26)


def test_repetition_is_named_before_a_limit_on_the_same_ply():
    history = history_of("international", "W:WK2:BK49", "2-7 49-44 " + "7-1 44-50 1-7 50-44 " * 2)
    assert history.counts[2] == 10
    assert history.outcome.reason == "repetition"


def test_a_win_comes_before_a_draw_on_the_same_ply():
    history = history_of("international", "B:WK1:BK46", "46-41 1-6 41-37 6-1 37-32 1-6 32-37 6-1 37-23")
    assert history.plies_to_draw == 1
    assert history.play_all(["1x29"]).outcome == Outcome.win(Color.WHITE, Reason.NO_PIECES)


@pytest.mark.parametrize(
    ("draws", "move", "left"),
    [
        ("forty_move", "30-26", 77),
        ("forty_move", "6-2", 80),
        ("forty_move", "20-16", 77),
        ("federation", "30-26", 80),
        ("federation", "20-16", 77),
    ],
)
def test_what_restarts_a_move_limit(draws, move, left):
    assert history_of("american", "W:WK24,30,6:BK4", f"24-20 4-8 {move}", draws=draws).plies_to_draw == left


def test_a_huff_counts_as_a_capture():
    assert (
        history_of("american", "W:WK22,K32:BK14,K1", "32-28 14-18 28-32", capture="huff").plies_to_draw == 80
    )


def test_two_against_one_becoming_one_against_one_keeps_its_count():
    assert history_of("international", "W:WK1,33:BK46", "33-28 46x19").plies_to_draw == 8


def test_three_against_one_becoming_two_against_one_starts_afresh():
    assert history_of("international", "W:WK1,K2,33:BK46", "33-28").plies_to_draw == 31
    assert history_of("international", "W:WK1,K2,33:BK46", "33-28 46x14").plies_to_draw == 10


def test_leaving_the_long_diagonal_stops_that_count():
    assert history_of("russian", "B:WKb8,Kd8,g1:BKa1", "a1-b2").plies_to_draw == 9
    assert history_of("russian", "B:WKb8,Kd8,g1:BKb2", "b2-a3").plies_to_draw == 29


@pytest.mark.parametrize("variant", ["russian", "brazilian"])
def test_the_five_move_count_waits_while_another_piece_is_on_the_long_diagonal(variant):
    moves = "d4-c3 g1-h2 c3-h8 f2-e3 h8-g7 h2-d6 g7-h8 d6-f8 h8-c3 e3-d4"
    history = history_of(variant, "B:Wa1,Kg1,f2:BKd4", moves)
    assert (history.outcome, history.plies_to_draw) == (None, 30)


def test_the_spanish_count_starts_on_the_long_diagonal_and_runs_on_off_it():
    history = history_of("spanish", "W:WK2,K3,K4:BK29", "3-6 29-25")
    assert history.plies_to_draw == 38
    history = history.play_all(["2-5", "25-29", "5-9"])
    assert history.plies_to_draw == read_history(history.position, history.token).plies_to_draw == 22


def test_the_pool_count_is_the_same_whichever_side_moves_first():
    assert history_of("pool", "W:WK1,K2,K3:BK29").plies_to_draw == 26
    assert history_of("pool", "W:WK1,K2,K3:BK29", "1-5").plies_to_draw == 25
    assert history_of("pool", "B:WK5,K2,K3:BK29").plies_to_draw == 25


def test_one_turkish_piece_each_is_a_draw_unless_the_mover_can_capture():
    assert history_of("turkish", "W:WKa1:Bb5").outcome == Outcome.draw(Reason.ENDGAME_LIMIT)
    assert history_of("turkish", "W:WKa1:Ba5").outcome is None
    assert history_of("turkish", "W:WKa1:Bb5", draws="none").outcome is None


@pytest.mark.parametrize(("draws", "outcome"), [(None, Outcome.draw(Reason.REPETITION)), ("none", None)])
def test_turkish_men_repeat_by_stepping_sideways(draws, outcome):
    history = history_of("turkish", None, "a3-a4 h6-h5 " + "a4-b4 h5-g5 b4-a4 g5-h5 " * 2, draws=draws)
    assert (history.repetitions, history.outcome) == (3, outcome)


@pytest.mark.parametrize("switch", [{"kings_fly": False}, {"goal": "giveaway"}])
def test_limits_for_endings_do_not_outlive_the_kings_that_they_were_made_for(switch):
    assert history_of("russian", "W:WK1,K2:BK32", draws="federation", **switch).plies_to_draw == 30


def test_a_king_that_can_only_capture_is_not_blocked():
    history = history_of("american", "W:WK29:BK25")
    assert (history.outcome, notations(history)) == (None, ["29x22"])
    assert history.play_all(["29x22"]).outcome == Outcome.win(Color.WHITE, Reason.NO_PIECES)


def test_a_side_is_blocked_only_on_its_own_turn():
    assert history_of("american", "W:W29:B22,25").outcome == Outcome.win(Color.BLACK, Reason.BLOCKED)
    assert history_of("american", "B:W29:B22,25").outcome is None


@pytest.mark.parametrize("turn", "BW")
def test_a_side_with_no_pieces_has_lost_whoever_is_to_move(turn):
    history = history_of("american", f"{turn}:W18:B")
    assert (history.outcome, history.legal_moves) == (Outcome.win(Color.WHITE, Reason.NO_PIECES), ())


def verdicts(history):
    return history.outcome, history.repetitions, history.plies_to_draw, history.token


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=10)
@given(seed=st.integers(0, 2**32), draws=st.sampled_from(Draws))
def test_echoed_history_agrees_with_resent_moves(variant, seed, draws):
    dice = random.Random(seed)
    house_rules = random_rules(variant, dice)
    letters = ["B", "W", *dice.choices("bwBW", k=dice.randint(0, 5))]
    fen = plain_rules.fen_of(random_board(variant, dice, letters, house_rules), dice.choice("bw"))
    resent = echoed = history_of(variant, fen, draws=draws, **house_rules)
    for ply in range(140):
        if resent.outcome:
            break
        # Mostly decline to hang a piece, or the game ends before any count is near its limit.
        moves = dice.sample(resent.legal_moves, len(resent.legal_moves))
        safe = (m for m in moves if not any(r.captures for r in resent.position.play(m).legal_moves))
        move = next(safe, moves[0]) if dice.random() < 0.97 else moves[0]
        resent, echoed = resent.play(move), echoed.play_all([move.notation])
        if ply % 7 == seed % 7 or resent.outcome:
            echoed = dice.choice([read_history, restore_history])(resent.position, echoed.token)
        assert verdicts(echoed) == verdicts(resent)
        assert len(resent.moves) <= 120


def test_format_1_stays_readable():
    history = history_of("american", "W:WK1:BK32", "1-5 32-28")
    assert history.token == "1FRAAAACAAQAAAAEAAIABBSAc"
    assert read_history(history.position, "1FRAAAACAAQAAAAEAAIABBSAc").plies_to_draw == 78


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        ({"moves": "11-16"}, "another position"),
        ({"moves": "11-15", "capture": "huff"}, "capture mandatory"),
        ({"moves": "11-15", "draws": "none"}, "draws forty_move"),
        ({"variant": "russian"}, "variant american"),
    ],
)
def test_a_history_belongs_to_its_position_and_rules(other, cause):
    with pytest.raises(InvalidHistory, match=cause):
        read_history(history_of(**other).position, history_of(moves="11-15").token)


@settings(max_examples=300)
@given(at=st.integers(0, 60), cut=st.integers(0, 3), junk=st.text("0129AZaz_- =é", max_size=3))
def test_a_damaged_history_is_refused_or_still_leads_to_the_position(at, cut, junk):
    _, history = random_game(history_of("russian", "W:WKa1,Kc1,e1:BKh6,Kf8,b8"), 12, seed=3)
    try:
        read = read_history(history.position, history.token[:at] + junk + history.token[at + cut :])
    except InvalidHistory:
        return
    assert read.position == history.position
