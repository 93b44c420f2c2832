"""However a game is damaged, it is one entry, and none of its moves is skipped."""

import random

import pytest

from service.draughts.pdn import Record, write_pdn
from tests.records import moves_of, read_all

TAGS = ['[Event "Cup"]', '[GameType "20"]', '[FEN "W:W31,33,50:B1,17,20"]', '[White "Ann"]', '[Result "0-2"]']
MOVES = "1. 31-26 20-24 2. 50-45 1-6 3. 45-40 6-11 0-2"
GAME = "\n".join([*TAGS, MOVES, ""])
PLAYED = "31-26 20-24 50-45 1-6 45-40 6-11"


def with_text_after_tag(place, text):
    return "\n".join([*TAGS[:place], TAGS[place] + text, *TAGS[place + 1 :], MOVES, ""])


def read_between_good_games(text, gap="\n"):
    (first, game, last), warnings = read_all(gap.join([GAME, text, GAME]))
    assert moves_of(first) == moves_of(last) == PLAYED
    return game, [(warning.index, warning.code) for warning in warnings]


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("place", range(len(TAGS)))
@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ('\n[Event "Board two"]', "repeated_tag"),
        (" checked", "text_skipped"),
        ("\\r", "text_skipped"),
        ("]", "text_skipped"),
        ("\n[Empty]", "text_skipped"),
    ],
)
def test_a_slip_among_the_tags_is_warned_of_and_changes_nothing(damage, code, place, gap):
    game, warnings = read_between_good_games(with_text_after_tag(place, damage), gap)
    assert (moves_of(game), game.tags["White"], game.outcome.winner) == (PLAYED, "Ann", "black")
    assert (game.start.piece_count, warnings) == (6, [(2, code)])


@pytest.mark.parametrize("place", range(len(TAGS)))
@pytest.mark.parametrize("damage", [" 12-03", " 1998", " W:W32:B19", " }", " {open", '\n[Site "open'])
def test_damage_that_may_hide_something_rejects_the_game_once(damage, place):
    refusal, _ = read_between_good_games(with_text_after_tag(place, damage))
    assert refusal.index == 2


@pytest.mark.parametrize(
    "text",
    [
        GAME.replace('"', ""),
        "\n".join([*TAGS, GAME]),
        GAME.replace("\n", "\n\n"),
        GAME.replace("2. ", '[Annotator "Cy"] 2. '),
        GAME.replace("2. ", "[Diagram 1] 2. "),
        GAME.replace("2. ", "[%clk 1:00] 2. "),
        GAME.replace("2. ", "1-1 2. "),
        GAME.replace("50-45", "50-45 *"),
        GAME.replace("[Event", "Game 2: [Event"),
        GAME.replace("0-2\n", "0-2, since 4. 40-34 11-16 loses\n"),
        "1. First round\n" + GAME,
        GAME + "[Page 2]\n",
    ],
)
def test_an_untidy_game_is_read_whole(text):
    game, _ = read_between_good_games(text)
    assert (moves_of(game), game.tags["White"], game.outcome.winner) == (PLAYED, "Ann", "black")


def test_analysis_after_the_result_is_kept():
    (game,), _ = read_all("1. 11-15 22-18 1-0, since 2. 15x22 wins")
    assert "{since 2. 15x22 wins}" in write_pdn(game)


@pytest.mark.parametrize("prose", ["[Empty] ", "[Empty ", "Game 2: ", "(blitz) ", "[Empty]\n"])
@pytest.mark.parametrize("moves", ["1. 31-26 20-24", "31-26 20-24"])
def test_a_game_that_follows_prose_on_its_line_is_read(prose, moves):
    game, warnings = read_between_good_games(f"{prose}{moves}\n")
    assert (moves_of(game), game.tags, warnings) == ("31-26 20-24", {}, [(None, "text_skipped")])


@pytest.mark.parametrize("ending", [" -\n", " - -\n\n", " (9-13\n\n", " *\n"])
def test_a_game_of_moves_alone_does_not_swallow_the_next(ending):
    (_, second), _ = read_all(f"1. 11-15{ending}1. 9-14 22-18")
    assert moves_of(second) == "9-14 22-18"


@pytest.mark.parametrize("filler", ["31-26 ", "!", "( ", "{a}", "x"])
def test_a_game_far_past_the_limit_is_one_entry(filler, monkeypatch):
    monkeypatch.setattr("service.draughts.pdn.parser.MAX_GAME_LENGTH", 1_000)
    refusal, _ = read_between_good_games(GAME.replace("2. ", filler * 50_000))
    assert refusal.index == 2


def test_more_prose_than_a_game_may_hold_is_one_entry(monkeypatch):
    monkeypatch.setattr("service.draughts.pdn.parser.MAX_GAME_LENGTH", 1_000)
    refusal, warnings = read_between_good_games("No game here.\n" * 500)
    assert (refusal.code, len(warnings) < 100) == ("game_too_long", True)


def test_any_one_character_lost_or_added_leaves_one_entry():
    dice = random.Random(1)
    for place in range(len(GAME)):
        for damaged in (
            GAME[:place] + GAME[place + 1 :],
            GAME[:place] + dice.choice("a ]}(\n") + GAME[place:],
        ):
            games, _ = read_all("\n".join([GAME, damaged, GAME]))
            assert [isinstance(game, Record) for game in games[::2]] == [True, True], damaged
            assert len(games) == 3, damaged
