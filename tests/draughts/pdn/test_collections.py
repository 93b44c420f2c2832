"""Public collections, as people saved them."""

import json
import re

from service.draughts import Color
from service.draughts.pdn import Record, decode, write_pdn
from tests.records import read_all


def games_in(path):
    return read_all(decode(path.read_bytes())[0])[0]


def test_every_game_reaches_its_last_position(reference_data):
    expected = json.loads((reference_data / "games/final-fens.json").read_text())
    refusals = []
    for name, fens in expected.items():
        games = games_in(reference_data / "games" / name)
        records = [game for game in games if isinstance(game, Record)]
        refusals += [game for game in games if not isinstance(game, Record)]
        assert [game.positions[-1].fen if isinstance(game, Record) else None for game in games] == fens, name
        assert {record.start.rules.variant.name for record in records} == {name.partition("/")[0]}
    assert [(refusal.index, refusal.detail[:8]) for refusal in refusals] == [(541, "Ply 123,")]


def test_real_games_of_the_rarer_variants_are_recognised_replayed_and_exported(reference_data):
    folder = reference_data / "variants/games"
    expected = json.loads((folder / "final-fens.json").read_text())
    assert sorted(expected) == sorted(path.name for path in folder.glob("*.pdn"))
    for name, fens in expected.items():
        games, warnings = read_all(decode((folder / name).read_bytes())[0])
        assert {game.start.rules.variant.name for game in games} == {re.match("[a-z]+", name)[0]}
        differing = [
            index for index, game in enumerate(games, start=1) if game.positions[-1].fen != fens[index - 1]
        ]
        # One Italian game has a capture with two readings, and a last position for each.
        assert len(games) == len(fens)
        assert differing in ([], [warning.index for warning in warnings if warning.code == "ambiguous_move"])
        assert {warning.code for warning in warnings} <= {"ambiguous_move", "variant_in_doubt"}, name
        exported = "".join(map(write_pdn, games))
        copies, warnings = read_all(exported)
        assert ([copy.moves for copy in copies], warnings) == ([game.moves for game in games], [])
        assert "".join(map(write_pdn, copies)) == exported


def test_names_are_intact_in_every_encoding(reference_data):
    folder = reference_data / "games"
    for name, encoding in (
        ("russian/ussr-cp866.pdn", "cp866"),
        ("international/nk2003-latin1.pdn", "latin-1"),
    ):
        content = (folder / name).read_bytes()
        assert decode(content)[0] == content.decode(encoding)
    text = (folder / "russian/ussr-utf8.pdn").read_text("utf-8")
    for encoding in ("utf-8-sig", "utf-16", "cp1251", "cp866"):
        assert decode(text.encode(encoding))[0].lstrip("\ufeff") == text
    assert games_in(folder / "russian/ussr-cp866.pdn")[0].name_of(Color.WHITE) == "Блиндер Б."


def test_the_standards_good_files_have_no_fault_of_grammar_and_survive_export(reference_data):
    paths = list((reference_data / "pdn-grammar/succeed").iterdir())
    assert paths
    for path in paths:
        games = games_in(path)
        records = [game for game in games if isinstance(game, Record)]
        assert "invalid_pdn" not in [game.code for game in games if not isinstance(game, Record)], path.name
        if records:
            assert read_all("".join(map(write_pdn, records[:20]))) == (records[:20], []), path.name


def test_the_standards_bad_files_yield_their_good_games(reference_data):
    good = {}
    for path in (reference_data / "pdn-grammar/fail").iterdir():
        games = games_in(path)
        good[path.stem] = sum(isinstance(game, Record) for game in games)
        assert all(isinstance(game, Record) or game.line for game in games)
    assert (good["Cat.A1"], good["Cat.C1"], good["delfts"], good["nested_comment"]) == (35, 45, 2, 0)
