import json
import random
import shutil

import pytest

from service.bot import LEVELS, analyse, choose_move
from service.bot.files import SHIPPED
from service.bot.tables import load_tables, tables_for
from service.draughts import VARIANTS, Rules
from service.engine.endgames import DRAW
from service.refusals import Invalid
from service.training.tables import build_tables
from tests import plain_rules
from tests.plain_search import can_win, plies_to_the_end
from tests.positions import history_of, scattered, with_plies_left

RUSSIAN = VARIANTS["russian"]
WITHOUT_TABLES = ["frisian", "frysk", "breakthrough", "antidraughts"]
WITH_TABLES = [name for name in VARIANTS if name not in [*WITHOUT_TABLES, "portuguese", "jamaican"]]


def sampled(variant, count):
    rng, most = random.Random(variant), tables_for(Rules.of(variant)).pieces
    draws = None if Rules.of(variant).record.one_each_draws else "none"  # that draw is in the tables
    for _ in range(count):
        letters = [
            rng.choice("bB"),
            rng.choice("wW"),
            *rng.choices("bwBW", k=rng.randint(most - 3, most - 2)),
        ]
        yield history_of(
            variant, plain_rules.fen_of(scattered(variant, rng, letters), rng.choice("bw")), draws=draws
        )


def distance(history):
    return tables_for(history.position.rules).distance(history.position.plain)


def test_four_pieces_ship_for_american_and_three_wherever_else_tables_are_possible():
    pieces = {name: load_tables(variant, [SHIPPED])[0].pieces for name, variant in VARIANTS.items()}
    assert pieces == dict.fromkeys(VARIANTS, 3) | dict.fromkeys(WITHOUT_TABLES, 0) | {"american": 4}


@pytest.mark.parametrize("variant", WITHOUT_TABLES)
def test_tables_that_would_be_wrong_are_not_built(tmp_path, variant):
    with pytest.raises(Invalid, match="cannot have endgame tables"):
        build_tables(VARIANTS[variant], 2, tmp_path)


@pytest.mark.parametrize(("variant", "depth"), [("american", 5), *((name, 3) for name in WITH_TABLES[1:])])
def test_sampled_entries_agree_with_a_plain_search(variant, depth):
    decided = 0
    for history in sampled(variant, 100):
        plies, turn = distance(history), history.position.turn
        is_near = 0 <= plies <= depth
        assert plies_to_the_end(history, depth) == (
            (turn if plies % 2 else turn.opponent, plies) if is_near else None
        )
        decided += is_near
    assert decided >= 3


@pytest.mark.parametrize("variant", WITH_TABLES)
def test_every_sampled_entry_follows_from_those_after_it(variant):
    for history in sampled(variant, 400):
        if history.outcome and history.outcome.winner is None:
            assert distance(history) == DRAW
            continue
        after = [distance(history.play(move)) for move in history.legal_moves]
        losses = [plies for plies in after if plies != DRAW and plies % 2 == 0]
        expected = min(losses) + 1 if losses else DRAW if DRAW in after else max(after, default=-1) + 1
        assert distance(history) == expected, history.position


def play_out(history):
    plies = 0
    while not history.outcome:
        history = history.play(choose_move(history, LEVELS["grandmaster"], seed=1).move)
        plies += 1
    return history.outcome.winner, plies


def test_first_position_is_won_in_61_plies_against_the_longest_defence():
    history = history_of("american", "W:WK19,K23:B12,K28")
    assert distance(history) == 61
    assert play_out(history) == ("white", 61)
    assert choose_move(history, LEVELS["grandmaster"]).search.source == "tables"


@pytest.mark.parametrize("fen", ["W:WK29,K30:BK1", "B:WK4,K29:BK32", "W:WK1,K5:BK28"])
def test_two_kings_beat_one_in_a_double_corner(fen):
    history = history_of("american", fen)
    assert play_out(history) == ("white", distance(history))


def test_it_does_not_give_a_game_away_with_17_13():
    history = history_of("american", "W:W12,15,17,21,32,K4:B3,6,7,9,K31")
    assert choose_move(history, LEVELS["grandmaster"], seed=1).move.notation != "17-13"


def test_it_sees_through_a_long_run_of_sacrifices(reference_data):
    problems = json.loads((reference_data / "problems.json").read_text())
    [problem] = [problem for problem in problems if problem["id"] == "catA-34"]
    assert play_out(history_of(problem["variant"], problem["fen"])) == ("white", 9)


def test_proved_problems_within_the_tables_are_won_as_fast_as_can_be(reference_data):
    checked = 0
    for problem in json.loads((reference_data / "problems.json").read_text()):
        history = history_of(problem["variant"], problem["fen"]) if "proved" in problem else None
        if history and distance(history) is not None:
            [line] = analyse(history).lines
            assert line.score == 30_000 - problem["proved"]["win_in_plies"], problem["id"]
            assert line.move in map(history.read_move, problem["proved"]["fastest_first_moves"]), problem[
                "id"
            ]
            checked += 1
    assert checked


def test_a_verdict_respects_the_move_limit():
    two_kings = history_of("american", "W:WK29,K30:BK1")
    plies = distance(two_kings)
    # The first capture restarts the count, and may come two plies before the end.
    assert analyse(with_plies_left(two_kings, plies)).lines[0].verdict == "win"
    assert analyse(with_plies_left(two_kings, plies - 4), nodes=2_000_000).lines[0].verdict == "draw"


def test_a_verdict_respects_the_five_moves_of_two_against_one():
    history = next(history for history in sampled("international", 20_000) if distance(history) == 5)
    history = history_of("international", history.position.fen)
    wins = [analyse(with_plies_left(history, left)).lines[0].verdict == "win" for left in (1, 2, 3, 4, 5)]
    assert wins == [
        can_win(with_plies_left(history, left), history.position.turn, 5) for left in (1, 2, 3, 4, 5)
    ]
    assert (wins[0], wins[-1]) == (False, True)


def test_a_verdict_respects_a_position_that_has_stood_twice():
    history = history_of("american", "W:WK29,K30:BK1", "29-25 1-5 25-29 5-1 29-25 1-5 25-29")
    verdicts = {line.move.notation: line.verdict for line in analyse(history, 2).lines}
    assert verdicts == {"5-1": "draw", "5-9": "loss"}


def test_no_table_is_used_under_a_house_rule():
    analysis = analyse(history_of("american", "W:WK29,K30:BK1", capture="optional"), nodes=1000)
    assert (analysis.search.source, analysis.lines[0].verdict) == ("search", None)


def test_a_build_remakes_the_shipped_tables_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    blocked = tmp_path / "russian-3.unfinished" / "0201"
    blocked.mkdir(parents=True)  # stands in for an interruption: this slice cannot be saved
    with pytest.raises(IsADirectoryError):
        build_tables(RUSSIAN, 3, tmp_path)
    assert (blocked.parent / "0102").is_file()
    blocked.rmdir()
    build_tables(RUSSIAN, 3, tmp_path)
    assert load_tables(RUSSIAN, [tmp_path])[1] == load_tables(RUSSIAN, [SHIPPED])[1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-200], "damaged"),
        (lambda data: data.replace(b'"sha256": "', b'"sha256": "0'), "checksum"),
        (lambda data: data.replace(b'"format": 1', b'"format": 3'), "another format"),
        (lambda data: (SHIPPED / "brazilian-3.tables").read_bytes(), "other rules"),
        (lambda data: b"", "not a table"),
    ],
)
def test_a_bad_file_is_left_out_with_a_warning(tmp_path, monkeypatch, caplog, spoil, cause):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shutil.copy(SHIPPED / "russian-2.tables", tmp_path)
    (tmp_path / "russian-3.tables").write_bytes(spoil((SHIPPED / "russian-3.tables").read_bytes()))
    assert load_tables(RUSSIAN, [tmp_path])[0].pieces == 2
    assert cause in caplog.text


def test_a_spoiled_or_unwritable_cache_does_no_harm(tmp_path, monkeypatch):
    position = history_of("russian", "W:WKa1,Kc1:Bb6").position
    expected = tables_for(position.rules).distance(position.plain)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    load_tables(RUSSIAN, [SHIPPED])
    for copy in (tmp_path / "crownhead").iterdir():
        copy.write_bytes(bytes(copy.stat().st_size))
    assert load_tables(RUSSIAN, [SHIPPED])[0].distance(position.plain) == expected > 0
    monkeypatch.setenv("XDG_CACHE_HOME", str(copy))
    assert load_tables(RUSSIAN, [SHIPPED])[0].distance(position.plain) == expected
