import random
import re

import pytest
from draughts import Board
from draughts import Move as TheirMove
from draughts.PDN import PDNReader
from hypothesis import given, settings
from hypothesis import strategies as st

from service.draughts import VARIANTS, Color, Draws, Outcome, Reason
from service.draughts.pdn import Record, write_pdn
from service.draughts.pdn.results import NO_RESULT
from service.draughts.pdn.tags import conforming, one_line
from tests.positions import history_of, random_game, random_rules
from tests.records import read_all, read_one

RESULTS = [
    NO_RESULT,
    Outcome.draw(Reason.RECORDED),
    *(Outcome.win(color, Reason.RECORDED) for color in Color),
]
# The tokens of the PDN 3.0 grammar for writing, with larger boards and each variant's separator.
SQUARE = r"(?:[a-j][1-8]|[1-9][0-9]?)"
STRICT = re.compile(
    r'(?:\[[A-Z]\w* "(?:[^"\\\n]|\\["\\])*"\]\n)+\n'
    rf"(?:(?:(?:\d+\.(?:\.\.)? )?{SQUARE}(?:(?:-{SQUARE})+|(?:x{SQUARE})+|(?::{SQUARE})+)(?:[!?]+|\([!?]+\))?"
    r"|\{[^}]*\}|\$\d+|[()])[ \n])*\*\n\n"
)


def record_of(start, plies, seed, outcome=NO_RESULT, tags=None):
    played, end = random_game(start, plies, seed)
    moves = tuple(move for move, _ in start.replay(played))
    return Record(start.position, moves, end.outcome or outcome, tags or {})


def test_a_game_as_it_is_written():
    game = read_one(
        '[black "Ann"][Opening "?"][Event "Club"] 11x15 22-18!? {sharp} 15-22 25x18 (26x17 $2) 0-2'
    )
    assert write_pdn(game) == (
        '[Event "Club"]\n[Black "Ann"]\n[Result "0-1"]\n[GameType "21,B,8,8,N1,0"]\n[Opening "?"]\n\n'
        "1. 11-15 22-18!? {sharp} 2. 15x22 25x18 ( 2... 26x17 $2 ) *\n\n"
    )


@pytest.mark.parametrize(
    ("variant", "black_wins", "draw"),
    [
        ("american", "1-0", "1/2-1/2"),
        ("international", "0-2", "1-1"),
        ("russian", "0-1", "1/2-1/2"),
        ("brazilian", "0-1", "1/2-1/2"),
        ("canadian", "0-2", "1-1"),
    ],
)
def test_each_variant_has_its_scale(variant, black_wins, draw):
    outcomes = {black_wins: Outcome.win(Color.BLACK, Reason.TIMEOUT), draw: RESULTS[1], "*": None}
    for result, outcome in outcomes.items():
        assert f'[Result "{result}"]' in write_pdn(Record(history_of(variant).position, (), outcome))


@pytest.mark.parametrize(
    ("header", "move", "written"),
    [
        ('[GameType "21"][FEN "B:W14,23:B9"]', "9x18x27", "1. 9x27"),
        ('[GameType "21"][FEN "W:W22:B9"]', "22-17", "1... 22-17"),
        ('[GameType "20"][FEN "W:WK47:B14,19,29,31,42"]', "47x33x24x13x36", "1. 47x38x24x13x36"),
        ('[GameType "25"][FEN "W:Wc3:Bd4"]', "c3:e5", "1. c3xe5"),
    ],
)
def test_a_capture_has_its_whole_route_only_where_its_ends_are_ambiguous(header, move, written):
    assert write_pdn(read_one(header + move)).endswith(f"\n{written} *\n\n")


def test_a_loss_for_both_is_kept():
    assert '[Result "0-0"]' in write_pdn(read_one("11-15 0-0"))


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=8)
@given(
    composed=st.booleans(),
    draws=st.sampled_from(Draws),
    skipped=st.sampled_from([0, 0, 1, 30, 55]),
    plies=st.integers(0, 150),
    seed=st.integers(0, 10**6),
    outcome=st.sampled_from(RESULTS),
    name=st.text() | st.text('"\\[]{}\n\r\x00*1-0 '),
)
def test_a_game_written_and_read_again_is_the_same(
    variant, composed, draws, skipped, plies, seed, outcome, name
):
    house_rules = (random_rules(variant, random.Random(seed)) if composed else {}) | {"draws": draws}
    fen = random_game(history_of(variant, **house_rules), skipped, seed)[1].position.fen
    record = record_of(history_of(variant, fen, **house_rules), plies, seed, outcome, {"White": name})
    text = write_pdn(record)
    assert STRICT.fullmatch(text)
    expected = Record(record.start, record.movetext, record.outcome, conforming({"White": one_line(name)}))
    assert read_all(text * 2) == ([expected, expected], [])


@pytest.mark.parametrize(
    ("variant", "their_name"),
    [
        ("american", "english"),
        ("international", "standard"),
        ("russian", "russian"),
        ("brazilian", "brazilian"),
        ("frisian", "frisian"),
    ],
)
def test_pydraughts_reads_what_we_write(variant, their_name):
    records = [record_of(history_of(variant), 45, seed, tags={"White": "Ann"}) for seed in range(2)]
    theirs = PDNReader(pdn_text="".join(map(write_pdn, records))).games
    for record, game in zip(records, theirs, strict=True):
        assert (game.variant, game.tags["White"]) == (their_name, "Ann")
        board = Board(game.variant)
        for move in game.moves:
            board.push(TheirMove(board, pdn_move=move))
        assert history_of(variant, board.fen).position.fen == record.positions[-1].fen
