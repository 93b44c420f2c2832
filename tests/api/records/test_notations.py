"""Every route that takes a move takes short notation, and a capture with only some of its landing squares."""

import json

import pytest

from tests.api.members import Member
from tests.api.records.test_records import pdn_at, send
from tests.records import read_one

SHORT = ["cd4", "fe5", "d:f6", "g:e5"]
IN_FULL = ["c3-d4", "f6-e5", "d4:f6", "g7:e5"]
TWO_ROUTES = {"variant": "international", "fen": "W:WK47:B14,19,29,31,42"}


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def ann(stored_api):
    return Member.sign_up(stored_api, "Ann")


def test_the_stateless_routes(api):
    def fen_after(moves):
        return api.get("/v1/legal-moves", query_string={"variant": "russian", "moves": moves}).json["fen"]

    assert fen_after("1. cd4 fe5 2. d:f6 g:e5") == fen_after(" ".join(IN_FULL)) != fen_after("")
    played = api.post(
        "/v1/apply-move", json={"variant": "russian", "moves": SHORT[:2], "move": SHORT[2]}
    ).json
    assert played["move"]["notation"] == "d4:f6"
    assert (
        api.post("/v1/apply-move", json=TWO_ROUTES | {"move": "47x24x36"}).json["move"]["notation"]
        == "47x38x24x13x36"
    )
    review = api.post("/v1/review", json={"variant": "russian", "moves": SHORT}).json
    assert [move["move"]["notation"] for move in review["moves"]] == IN_FULL


def test_a_stored_game(ann, stored_api):
    bob = Member.sign_up(stored_api)
    game = ann.play_against(bob, variant="russian")
    white, black = (ann, bob) if game["players"]["white"]["id"] == ann.id else (bob, ann)
    for member, move in zip([white, black] * 2, SHORT, strict=True):
        member.act(game, "moves", move=move)
    assert ann.get(f"/v1/games/{game['id']}")["moves"] == IN_FULL


def test_an_import(ann):
    text = f'1. {" ".join(SHORT)} *\n[GameType "20"][FEN "{TWO_ROUTES["fen"]}"] 47x9x36 *'
    games = [ann.get(f"/v1/games/{game['id']}") for game in send(ann, text).json["imported"]]
    assert [game["moves"] for game in games] == [IN_FULL, ["47x38x20x9x36"]]


def test_the_variant_of_an_import_is_that_of_its_legal_games(ann):
    report = send(ann, '[GameType "25"] 1. c3-d4 *\n\n[White "Bob"] 1. e3-f4 oops *\n\n1. 11-20 *').json
    assert (report["variant"], len(report["rejected"])) == ("russian", 2)


def test_reported_files(ann, reference_data):
    """Each case's `right` is prose, which names the last position where the game must be imported."""
    cases = json.loads((reference_data / "reported.json").read_text())
    reports = {
        case["kind"]: (case, send(ann, case["body"]).json) for case in cases if "import" in case["path"]
    }
    for kind, (case, report) in reports.items():
        entries = 2 if kind in ("game_after_placeholder_skipped", "import_names_wrong_variant") else 1
        assert len(report["imported"]) + len(report["rejected"]) == entries, kind
        if " fen " in case["right"]:
            assert (f" fen {report['imported'][-1]['fen']}" in case["right"], report["rejected"]) == (
                True,
                [],
            )
    assert reports["import_names_wrong_variant"][1]["variant"] == "international"
    case, unquoted = reports["unquoted_tags_dropped"]
    record = read_one(pdn_at(ann, f"/v1/games/{unquoted['imported'][0]['id']}"))
    assert (unquoted["warnings"], record.outcome.winner) == ([], "black")
    assert all(f'{name} "{value}"' in case["right"] for name, value in record.tags.items())
    assert len(record.tags) == 4
