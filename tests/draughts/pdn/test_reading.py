import random

import pytest

from service.draughts import VARIANTS, Color
from service.draughts.pdn import MAX_GAMES, Collection, InvalidPdn, Record, write_pdn
from service.draughts.pdn.builder import MAX_GAME_LENGTH, MAX_NESTING
from service.draughts.pdn.replay import EffortBudget, replay
from service.refusals import TooLarge
from tests.positions import MANY_ROUTES, TOO_MANY_MOVES, history_of, random_game, random_rules
from tests.records import moves_of, read_all, read_one

GOOD = '[Event "Good"]\n1. 11-15 22-18 *\n'
TWO_WAYS = '[GameType "20"][FEN "W:WK47:B14,19,29,31,42"]'


@pytest.mark.parametrize(
    "text",
    [
        "1. 9-14 22-18 2. 5-9 18-15 3. 11x18 *",
        "9-14 22-18 5-9 18-15 11x18",
        "01. 09-14 22-18 02. 05-09 18-15 03. 11x18 1-0",
        "1.9x14 1...22x18 2.5- 9 2. ... 18 - 15 3.11-18",
        "1 9-14, 22-18 2 5-9, 18-15 3 11:18",
        "1. 9–14! 22−18(?) 2. 5-9 ?! 18-15* 3. 11×18 $7 ½-½",
        "1. 9-14 22-18\r2. 5-\r\n9 18-15\n3. 11X18Redoversteppedthetime. 0-1\x1a",
        "% a line\n{first} 1. 9-14 {a (b} 22-18 (23-18 14x23 (5-9) 1-0) 2. 5-9 ; c\n18-15 3. 11x18 +- *",
        "1. 9-14; 22-18; 2. 5-9; 18-15; 3. 11x18; a comment",
        "1. 9-14 22-18 2. 5-9 18-15 3. 11x18 -\n",
        "1. 9-14 22-18 2. 5-9 18-15 3. 11x18 - 1-0",
        "1. 9-14 22-18 2. 5-9 18-15 3. 11x18 -- 4. - - *",
        "Club night, 1998-99\n\n1. 9-14 22-18 2. 5-9 18-15 3. 11x18 1-0 (on time)\n",
    ],
)
def test_moves_are_read_however_they_are_written(text):
    assert moves_of(read_one(text)) == "9-14 22-18 5-9 18-15 11x18"


def test_lettered_squares_need_no_separator_and_may_be_cyrillic():
    assert moves_of(read_one("1. a3b4 B6-A5 2. с3-d4 a5хе5")) == "a3-b4 b6-a5 c3-d4 a5:c3:e5"


def test_a_draw_on_two_points_does_not_swallow_a_move():
    assert moves_of(read_one('[GameType "20"][FEN "W:WK1:BK50"] 1. 1-18 1-1')) == "1-18"


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        (r'[White "a \"b\" \\"]', 'a "b" \\'),
        ('[White "Jan "de Beer" Smit"]', 'Jan "de Beer" Smit'),
        ('[ white  "a ] [b" ]', "a ] [b"),
        ("[White “Curled”]", "Curled"),
        ("[White «Angled»]", "Angled"),
        ('[White ""Doubled""]', "Doubled"),
        ('[White "Wrapped\nby mail"]', "Wrapped by mail"),
        ('[White "C:\\"]', "C:\\"),
        ('[White "a\x00b"]', "a b"),
        ('[White "?"]', None),
        ("[White Lindgren, Mia ]", "Lindgren, Mia"),
        ("[White 't Hart]", "'t Hart"),
        ("[White 'Single']", "Single"),
        ("[Event Cup]\n[White ]", None),
        ('[Bianco "Rossi"]', "Rossi"),
    ],
)
def test_names(tag, name):
    assert read_one(f"{tag}\n1. 11-15").name_of(Color.WHITE) == name


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        ('[Event "a"][White "a"]\n[Event "a"][White "b"]\n\n[Event "c"] 11-15', [0, 0, 1]),
        ('[Event "a"]\n\n[White "b"]\n\n11-15', [1]),
        ('[Event "a"] 11-15 [Event "b"] 11-15 22-18', [1, 2]),
        ("1. 11-15 22-18\n1. 9-13\n\n1. 9-14", [2, 1, 1]),
        ("1. 11-15 1-0 * 9-13 22-18 * {the end}", [1, 2]),
        ('[Event "a"] {\n[Event "quoted"]\n} 11-15', [1]),
    ],
)
def test_where_games_end(text, plies):
    assert [len(game.moves) for game in read_all(text)[0]] == plies


@pytest.mark.parametrize(
    ("bad", "line", "code", "words"),
    [
        ("1. 11-15\n22-15 *", 5, "illegal_move", "Ply 2, '22-15'"),
        ("1. 11-45 *", 4, "invalid_move", "off the American board"),
        ("1. 11-15\nbanana *", 5, "invalid_pdn", "'banana' is not a move"),
        ("1. 11-15 {open\nmore", 4, "invalid_pdn", "never closed"),
        ("1. 11-15 {a {b} }", 4, "invalid_pdn", "cannot be nested"),
        ("1. 11-15 (9-13 *", 4, "invalid_pdn", "never closed"),
        ("1. 11-15 ) *", 4, "invalid_pdn", "closes no variation"),
        ('[White "open\n1. 11-15 *', 4, "invalid_pdn", "is not a tag"),
        ('[FEN "B:W1:B2"]', 4, "invalid_fen", "cannot stand on 1"),
        ('[GameType "0"]', 4, "unsupported_variant", "chess"),
        ('[Variant "Chinese checkers"]', 4, "unsupported_variant", "Chinese checkers"),
        ('[HouseRules "capture=maybe"]', 4, "unknown_rule", "maybe"),
        ('11-15 /FEN "B:W21:B1"/', 4, "invalid_pdn", "set up anew"),
        ("11-15" + "(9-13 " * (MAX_NESTING + 1), 4, "invalid_pdn", "nested 32 deep"),
        ("11-15 {" + "a" * MAX_GAME_LENGTH + "}", 4, "game_too_long", "500,000 characters"),
        ('[FEN "W:WK1:BK32"]' + "1-5 32-28 5-1 28-32 " * 501, 4, "game_too_long", "2,000 plies"),
        (f'[GameType "27"][FEN "{TOO_MANY_MOVES[1]}"]', 3, "position_too_complex", "2,048"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_game_is_reported_with_its_line_and_costs_no_other(bad, line, code, words):
    (first, refusal, last), _ = read_all(f'{GOOD}[Event "Bad"]\n{bad}\n\n{GOOD} {{a comment}}')
    assert first.moves == last.moves
    assert (refusal.index, refusal.line, refusal.code) == (2, line, code)
    assert words in refusal.detail


@pytest.mark.parametrize(
    ("game_type", "result", "winner"),
    [("21", "1-0", "black"), ("21", "0-2", "white"), ("20", "1-0", "white"), ("25", "0-1", "black")],
)
def test_the_first_score_is_the_starters(game_type, result, winner):
    game = read_one(f'[GameType "{game_type}"][FEN "W:W21:B1"][Result "{result}"] 1/2-1/2')
    assert (game.outcome.winner, game.outcome.reason) == (winner, "recorded")


@pytest.mark.parametrize(
    ("closing", "result"), [("1-1", "draw"), ("0-1", "win"), ("*", "none"), ("0-0", "none")]
)
def test_without_a_tag_the_closing_token_is_the_result(closing, result):
    assert read_one(f"1. 11-15 {closing}").outcome.result == result


def test_the_board_outranks_a_result_that_it_contradicts():
    (game,), (warning,) = read_all('[GameType "21"][FEN "B:W18:B15"][Result "0-1"] 15x22')
    assert (game.outcome.winner, game.outcome.reason, warning.code) == (
        "black",
        "no_pieces",
        "result_overruled",
    )


def test_a_result_on_another_scale_is_not_a_move():
    (game,), (warning,) = read_all('[Result "4-6"] 1. 32-28 4-6', "international")
    assert (moves_of(game), game.outcome.result, warning.code) == ("32-28", "none", "unknown_result")
    assert game.tags["ResultAsWritten"] == "4-6"


def test_play_goes_on_after_an_unclaimed_draw():
    moves = '[GameType "21"][FEN "W:WK1:BK32"]' + "1-5 32-28 5-1 28-32 " * 3 + "1-0"
    assert read_one(moves).outcome.winner == "black"
    (game,), (warning,) = read_all('[HouseRules "draws=forty_move"]' + moves)
    assert (game.start.rules.draws, warning.code) == ("none", "draw_rules_dropped")


def test_an_ambiguous_capture_is_settled_by_the_rest_of_the_game():
    for reply, route in (("14-20", "47x38x24x13x36"), ("19-23", "47x38x20x9x36")):
        (game,), warnings = read_all(f"{TWO_WAYS} 47x36 {reply}")
        assert (moves_of(game), warnings) == (f"{route} {reply}", [])


def test_an_ambiguous_capture_that_nothing_settles_is_warned_of():
    (game,), (warning,) = read_all(f"{TWO_WAYS}\n47x36")
    assert (moves_of(game), warning.code, warning.line) == ("47x38x20x9x36", "ambiguous_move", 2)


def test_playstrategy_turns_the_board_and_writes_each_hop():
    header = '[Variant "American/English"][P1 "Ann"][P2 "Bob"][FEN "B:W15,24,32:B1,11"]'
    game = read_one(f"{header} 1. c3-b4 b8-a7".replace("15,24", "21,24") + " 1-0")
    assert (moves_of(game), game.name_of(Color.BLACK), game.outcome.winner) == ("11-16 32-28", "Ann", "black")
    assert moves_of(read_one(f"{header} 1. c3xe5 b8-c7")) == "11x18 32-27"
    assert moves_of(read_one(header.replace("24", "23") + "1. c3xe5 e5xc7 2. b8xd6")) == "11x18x27 32x23"


def test_the_variant_is_chosen_once_for_the_whole_file():
    either, russian = '[FEN "W:W22:B9"] 22-18 1-0\n', "1. 22-18 11-15 1-0\n"
    games, warnings = read_all(either + russian + '[GameType "20"] 32-28', None)
    assert [game.start.rules.variant.name for game in games] == ["russian", "russian", "international"]
    assert games[0].outcome.winner == "white"
    assert [warning.code for warning in warnings] == ["variant_in_doubt"]


def test_a_tag_outranks_the_caller():
    assert read_one('[Variant "Brazilian draughts"] c3-d4', "russian").start.rules.variant.name == "brazilian"


def test_a_lone_bad_game_is_explained_in_the_variant_where_it_goes_furthest():
    (refusal,), _ = read_all("1. 32-28 19-23 2. 28-22")
    assert "28x19 is compulsory" in refusal.detail


def test_a_variation_that_cannot_be_played_is_kept_as_a_comment():
    (game,), (warning,) = read_all("1. 11-15 (9-20 {why}) 22-18")
    assert "11-15 {( 9-20 why )} 22-18" in write_pdn(game)
    assert warning.code == "illegal_variation"


@pytest.mark.parametrize("text", ["", " \n", "{only a comment}", "[Empty]", "Dear Sir,\nno games today."])
def test_a_file_with_no_game_is_refused(text):
    with pytest.raises(InvalidPdn, match="no game"):
        Collection(text)


@pytest.mark.parametrize(
    "game", [GOOD, '[GameType "21"]', "1. 11-15 * ", "11-15 22-18 1-0\n", '[White "a"]\r\n\r\n1. 9-13\r\n']
)
def test_a_file_with_too_many_games_is_refused_before_any_is_read(game):
    with pytest.raises(TooLarge, match="50,000"):
        Collection(game * (MAX_GAMES + 2))


def test_a_file_with_the_most_games_is_not_refused():
    annotated = '[Event "a"]\n[Event "b"]\n1. 11-15 {1-0\n1. 9-13 *\n} (\n1... 22-18 1-0\n) 1-0 *\n'
    assert isinstance(next(Collection(annotated * MAX_GAMES).games())[1], Record)


def test_games_that_the_quick_count_missed_are_not_read(monkeypatch):
    monkeypatch.setattr("service.draughts.pdn.collection.MAX_GAMES", 2)
    (*games, refusal), _ = read_all("11-15 1-0 " * 5)
    assert (len(games), refusal.index, refusal.code) == (2, 3, "too_many_games")


def test_a_file_of_explosive_positions_is_cut_short():
    games, _ = read_all(f'[GameType "27"][FEN "{MANY_ROUTES[1]}"] *\n' * 1000)
    assert isinstance(games[0], Record)
    assert [(game.index, game.code) for game in games[100:]] == [
        (index, "position_too_complex") for index in range(101, 1001)
    ]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", range(3))
def test_a_line_played_in_one_call_is_the_one_played_move_by_move(variant, seed):
    start = history_of(variant, **random_rules(variant, random.Random(seed)) if seed else {})
    texts, _ = random_game(start, 120, seed)
    steps = list(start.replay(texts))
    line = replay(start.position, texts, EffortBudget(0))
    assert [facts_of(move) for move in line.moves] == [facts_of(move) for move, _ in steps]
    assert list(line.positions) == [start.position, *(after.position for _, after in steps)]


def facts_of(move):
    return move.plain, move.notation, move.path, move.other_paths, move.captures, move.huffed
