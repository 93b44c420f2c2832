"""Each variant's tags and notation, and composed rules."""

import pytest

from service.draughts import VARIANTS, Color, Outcome, Reason, Rules
from service.draughts.pdn import Record, write_pdn
from tests.positions import history_of, random_game
from tests.records import moves_of, read_all, read_one

# From the table of PDN 3.0, and lidraughts' numbers: the tag, and a win for the side that starts.
TAGS = {
    "american": ('GameType "21,B,8,8,N1,0"', "1-0"),
    "international": ('GameType "20,W,10,10,N2,0"', "2-0"),
    "russian": ('GameType "25,W,8,8,A0,0"', "1-0"),
    "brazilian": ('GameType "26,W,8,8,A0,0"', "1-0"),
    "canadian": ('GameType "27,W,12,12,N2,0"', "2-0"),
    "italian": ('GameType "22,W,8,8,N2,1"', "1-0"),
    "spanish": ('GameType "24,W,8,8,N1,1"', "1-0"),
    "portuguese": ('GameType "28,W,8,8,N1,1"', "1-0"),
    "turkish": ('GameType "30,W,8,8,A0,0"', "1-0"),
    "pool": ('GameType "23,B,8,8,N1,0"', "1-0"),
    "jamaican": ('GameType "23,B,8,8,A1,1"', "1-0"),
    "frisian": ('GameType "40,W,10,10,N2,0"', "1-0"),
    "frysk": ('GameType "97,W,10,10,N2,0"', "2-0"),
    "czech": ('GameType "29,W,8,8,A0,0"', "1-0"),
    "german": ('Variant "German"', "1-0"),
    "thai": ('GameType "31,B,8,8,N2,0"', "1-0"),
    "spantsiretti": ('GameType "41,W,10,8,A0,0"', "1-0"),
    "killer": ('Variant "Killer"', "2-0"),
    "breakthrough": ('GameType "96,W,10,10,N2,0"', "2-0"),
    "antidraughts": ('GameType "98,W,10,10,N2,0"', "2-0"),
}


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_has_its_tag_and_its_scale(name):
    tag, win = TAGS[name]
    record = Record(
        history_of(name, draws="none").position, (), Outcome.win(VARIANTS[name].first, Reason.RECORDED)
    )
    assert write_pdn(record) == f'[Result "{win}"]\n[{tag}]\n\n*\n\n'


@pytest.mark.parametrize(
    ("name", "fen", "move", "written"),
    [
        ("thai", "B:W22:B26", "26x17", "1. 26-17"),
        ("spantsiretti", "W:Wj2:Bi3,g5", "j:f6", "1. j2:f6"),
        ("turkish", "W:Wa2:Ba3,b4", "a2xa4xc4", "1. a2xc4"),
        ("spanish", "W:W11:B14", "11x18", "1. 11x18"),
        ("jamaican", "B:Wd4:Bc3", "c3xe5", "1. c3xe5"),
    ],
)
def test_a_capture_is_written_in_the_variants_notation(name, fen, move, written):
    assert write_pdn(read_one(f'[FEN "{fen}"] {move}', name)).endswith(f"\n{written} *\n\n")


@pytest.mark.parametrize(
    ("tags", "key"),
    [
        ('[GameType "23"]', "pool"),
        ('[GameType "23,W,8,8,A0,0"]', "pool"),
        ('[GameType "23,W,8,8,A1,1"]', "jamaican"),
        ('[Variant "American Pool checkers"]', "pool"),
        ('[Variant "Frysk!"]', "frysk"),
        ('[GameType "20"][Variant "Killer draughts"]', "killer"),
        ('[GameType "27"][Variant "Pool"]', "pool"),
        ('[GameType "31"][Variant "Portuguese"]', "portuguese"),
        ('[GameType "43"][Variant "Turkish"]', "turkish"),
        ('[GameType "26"][Variant "Standard"]', "brazilian"),
        ('[Variant "Russian give-away"]', "russian goal=giveaway"),
        ('[GameType "25"][Variant "Poddavki"]', "russian goal=giveaway"),
        ('[GameType "21"][HouseRules "kings_fly=true"]', "american kings_fly=true"),
    ],
)
def test_the_tags_name_the_rules(tags, key):
    game = read_one(tags)
    assert game.start.rules is Rules.from_key(key).replace(draws="none")
    assert read_one(write_pdn(game)).start == game.start


def test_a_games_own_variant_tag_never_hides_its_variant():
    game = read_one('[Variant "From Position"] 1. c3-d4', "german")
    assert read_one(write_pdn(game)).start.rules.variant.name == "german"


@pytest.mark.parametrize(
    ("tags", "text", "moves"),
    [
        ('[GameType "23,W,8,8,A0,0"]', "1. c3-d4 fe5 2. d4xf6", "11-15 22-18 15x22"),
        ('[Variant "Pool"]', "1. c3-d4 fe5 2. d4xf6", "11-15 22-18 15x22"),
        ('[GameType "23,W,8,8,A1,1"]', "1. c3-d4 fe5 2. d4xf6", "c3-d4 f6-e5 d4xf6"),
    ],
)
def test_pool_with_white_first(tags, text, moves):
    game = read_one(f'{tags}[White "Ann"][Black "Bob"] {text} 1-0')
    assert (moves_of(game), game.outcome.winner, game.name_of(Color.BLACK)) == (moves, "black", "Ann")


def test_composed_rules_are_written_so_that_another_program_sees_them():
    start = history_of("russian", goal="giveaway", kings_fly=False).position
    header = write_pdn(Record(start, (), None)).splitlines()
    assert header[2:4] == [
        '[Variant "Russian giveaway"]',
        '[HouseRules "capture=mandatory draws=forty_move goal=giveaway kings_fly=false"]',
    ]


def test_rules_that_make_no_sense_reject_the_game():
    (refusal,), _ = read_all('[GameType "98"]\n[HouseRules "capture=huff"]')
    assert (refusal.code, refusal.line) == ("incompatible_rules", 2)


def test_a_frisian_kings_run_is_part_of_the_position():
    (refusal,), _ = read_all('[GameType "40"][FEN "W:WK36,50:B1:+0+336"] 1. 36-31')
    assert refusal.code == "illegal_move"


def untagged_games(name, count):
    return "".join(f"{' '.join(random_game(history_of(name), 60, seed)[0])} *\n" for seed in range(count))


@pytest.mark.parametrize(
    "name", ["american", "international", "italian", "spanish", "turkish", "pool", "frisian", "czech", "thai"]
)
def test_the_variant_of_untagged_games_is_detected(name):
    games, warnings = read_all(untagged_games(name, 6))
    assert {game.start.rules.variant.name for game in games} == {name}
    assert bool(warnings) == (name in ("spanish", "czech")), "only these have a near twin"


def test_a_mistake_that_a_rare_variant_allows_is_still_a_mistake():
    text = '[FEN "W:Wd4:Bc3,h8"] 1. d4-e5'
    (refusal,), _ = read_all(text)
    assert (refusal.code, moves_of(read_one(text, "czech"))) == ("illegal_move", "d4-e5")


def test_a_rare_variant_that_leads_by_one_game_is_in_doubt():
    (game,), (warning,) = read_all(untagged_games("italian", 1))
    assert (game.start.rules.variant.name, warning.code) == ("italian", "variant_in_doubt")
