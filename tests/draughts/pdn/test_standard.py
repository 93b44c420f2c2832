"""The parts of PDN 3.0 that few files use: setups, the attributes of `GameType`, and the values of tags."""

import pytest

from service.draughts import Color
from service.draughts.pdn import write_pdn
from tests.records import moves_of, read_all, read_one


def movetext_of(text):
    """As it is exported, and the export must read back as the same game."""
    (game,), warnings = read_all(text)
    assert (read_one(write_pdn(game)), warnings) == (game, [])
    return " ".join(write_pdn(game).partition("\n\n")[2].split())


def test_a_setup_before_the_first_move_is_the_start():
    game = read_one('[GameType "20"] /FEN "W:W31-50:B1-20"/ {one} /FEN "B:W28:B1"/ 1... 1-6')
    assert (game.start.fen, moves_of(game)) == ("B:W28:B1", "1-6")


@pytest.mark.parametrize(
    ("variation", "written"),
    [
        ('(/FEN "W:W22:B9"/ 22-18 9-13)', '( /FEN "W:W22:B9"/ 1... 22-18 2. 9-13 )'),
        ('(9-14 /FEN "B:W22:B1"/ 1-5)', '( 1. 9-14 ) ( /FEN "B:W22:B1"/ 1. 1-5 )'),
        ('(/FEN "B:W22:B1"/ {compare})', '( /FEN "B:W22:B1"/ {compare} )'),
    ],
)
def test_a_variation_may_have_a_position_of_its_own(variation, written):
    assert movetext_of(f"1. 11-15 {variation} 22-18") == f"1. 11-15 {written} 22-18 *"


@pytest.mark.parametrize(("move", "turn"), [("9-13", "black"), ("22-18", "white")])
def test_an_unknown_side_to_move_is_that_of_the_first_move(move, turn):
    (game,), warnings = read_all(f'[GameType "21"][FEN "?:W22:B9"] {move}')
    assert (game.start.turn, warnings) == (turn, [])


def test_an_unknown_side_to_move_with_no_moves_is_the_starter():
    (game,), (warning,) = read_all('[GameType "20"][FEN "?:W22:B9"] *')
    assert (game.start.turn, warning.code) == ("white", "turn_in_doubt")


def test_a_bad_first_move_after_an_unknown_side_is_explained_for_the_piece_that_moved():
    (refusal,), _ = read_all('[GameType "21"][FEN "?:W22:B9"] 22-26')
    assert "only forward" in refusal.detail


def test_where_the_starter_is_called_white_the_winner_is_still_the_same_person():
    tags = '[GameType "21,W,8,8,N1,0"][White "Ann"][Black "Bob"][WhiteRating "1900"][Result "1-0"]'
    (game,), (warning,) = read_all(f'{tags}[FEN "W:W9,K10:B22"] 1. 9-13 22-18')
    assert (game.name_of(game.outcome.winner), game.name_of(Color.WHITE)) == ("Ann", "Bob")
    assert (game.start.fen, game.tags["BlackRating"], warning.code) == (
        "B:W22:B9,K10",
        "1900",
        "colors_swapped",
    )


@pytest.mark.parametrize(
    ("game_type", "text", "moves"),
    [
        ("21,B,8,8,A0,0", "1. c3-d4 f6-g5", "11-15 22-17"),
        ("21,B,8,8,N3,0", "1. 23-19 10-14", "11-15 22-18"),
        ("21,B,8,8,N0,1", "1. 11-15 22-18", "11-15 22-18"),
        ("25,W,8,8,A1,1", "1. cd4 fg5", "c3-d4 f6-g5"),
        ("25,W,8,8,A0,1", "1. f3-e4 cb5", "c3-d4 f6-g5"),
        ("25,W,8,8,N2,0", "1. 22-18 11-16", "c3-d4 f6-g5"),
        ("20,W,10,10,N1,0", "1. 19-23 32-28", "32-28 19-23"),
        ("20,W,10,10,N1,0", "1. 32-28 19-23", "32-28 19-23"),
        ("20, w, 10, 10, N2", "1. 32-28 19-23", "32-28 19-23"),
    ],
)
def test_squares_are_named_as_the_game_type_says(game_type, text, moves):
    assert moves_of(read_one(f'[GameType "{game_type}"] {text}')) == moves


def test_a_fen_is_named_as_the_game_type_says():
    assert read_one('[GameType "20,W,10,10,N1,0"][FEN "W:W1-3,K20:B50"]').start.fen == "W:WK31,48,49,50:B1"


@pytest.mark.parametrize("game_type", ["20,W,8,8,N2,0", "21,B,10,10,N1,0", "25,W,10,8,A0,0"])
def test_a_board_of_another_size_is_refused_by_name(game_type):
    (refusal,), _ = read_all(f'[GameType "{game_type}"] *')
    assert refusal.code == "unsupported_variant"
    assert "this tag says {2}x{3}".format(*game_type.split(",")) in refusal.detail


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("1. 32-28 (1... 18-23) 19-23! {main}", "1. 32-28 19-23! {main} ( 1... 18-23 )"),
        ("1. 32-28 (1. 18-23) 19-23", "1. 32-28 19-23 ( 1... 18-23 )"),
        ("1. 32-28 (18-23) 19-23", "1. 32-28 19-23 ( 1... 18-23 )"),
        ("(1. 31-27) 1. 32-28 19-23", "1. 32-28 ( 1. 31-27 ) 19-23"),
        ("1. 32-28 (2. 31-27) 16-21 2. 31-26", "1. 32-28 16-21 2. 31-26 ( 2. 31-27 )"),
        ("1. 32-28 16-21 2. 31-26 (1... 17-22)", "1. 32-28 16-21 ( 1... 17-22 ) 2. 31-26"),
        ("1. 32-28 16-21 2. 31-26 (1. 31-27)", "1. 32-28 16-21 2. 31-26 ( 2. 31-27 )"),
        ("30. 32-28 16-21 (31. 31-27) 31. 31-26", "1. 32-28 16-21 2. 31-26 ( 2. 31-27 )"),
        ("1. 32-28 (1. 31-27 (1... 16-21) 17-21)", "1. 32-28 ( 1. 31-27 17-21 ( 1... 16-21 ) )"),
    ],
)
def test_a_variation_goes_after_the_move_that_it_replaces(text, written):
    assert movetext_of(f'[GameType "20"] {text}') == f"{written} *"


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ('[Round "-"]', ""),
        ('[Round "?"]', '[Round "?"]'),
        ('[TimeControl "-"]', '[TimeControl "-"]'),
        ('[TimeControl "40/7200:900+30"]', '[TimeControl "40/7200:900+30"]'),
        ('[TimeControl "60+0.5"]', '[TimeControlText "60+0.5"]'),
    ],
)
def test_no_tag_is_written_with_a_value_that_the_standard_forbids(tag, written):
    header = write_pdn(read_one(f"{tag} 11-15")).partition("\n\n")[0]
    assert header.replace('[Result "*"]\n[GameType "21,B,8,8,N1,0"]', "").strip() == written
