import pytest

from service.draughts import VARIANTS
from tests.positions import MANY_MOVES, MANY_ROUTES, TOO_MANY_MOVES, history_of, random_game

ECHOED = ("variant", "rules", "fen", "history")


def test_a_position_in_full(api):
    answer = api.post("/v1/legal-moves", json={"moves": ["11-15", "22-18"]}).json
    assert answer.pop("history")
    assert answer == {
        "variant": "american",
        "rules": {"capture": "mandatory", "draws": "forty_move"},
        "fen": "B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15",
        "turn": "black",
        "pieces": {
            "black": {"men": [str(square) for square in (*range(1, 11), 12, 15)], "kings": []},
            "white": {"men": [str(square) for square in (18, 21, *range(23, 33))], "kings": []},
        },
        "legal_moves": [
            {
                "notation": "15x22",
                "from": "15",
                "to": "22",
                "path": ["15", "22"],
                "other_paths": [],
                "captures": ["18"],
                "crowns": False,
                "huffed": [],
            }
        ],
        "outcome": None,
        "repetitions": 1,
        "plies_to_draw": 78,
    }


@pytest.mark.parametrize("route", ["/v1/legal-moves", "/v1/adjudicate"])
@pytest.mark.parametrize("moves", ["11-15 22-18", "11-15,22-18", " 11 - 15, 22-18 ", "1. 11-15 1... 22-18"])
def test_a_query_gives_what_a_body_does(api, route, moves):
    query = {"variant": "English", "capture": "huff", "draws": "none", "moves": moves, "fen": ""}
    body = {"rules": {"capture": "huff", "draws": "none"}, "moves": ["11-15", "22-18"], "fen": None}
    assert api.get(route, query_string=query).json == api.post(route, json=body).json


@pytest.mark.parametrize("variant", VARIANTS)
def test_echoing_and_resending_give_the_same_answers(api, variant):
    fen = VARIANTS[variant].start_fen if variant == "breakthrough" else "W:WK1,K2,20:BK31,K32,13"
    moves, _ = random_game(history_of(variant, fen), 12, seed=5)
    start = {"variant": variant, "fen": fen}
    position = api.post("/v1/legal-moves", json=start).json
    for ply, move in enumerate(moves, 1):
        position = api.post(
            "/v1/apply-move", json={key: position[key] for key in ECHOED} | {"move": move}
        ).json["position"]
        assert position == api.post("/v1/legal-moves", json=start | {"moves": moves[:ply]}).json


def test_a_move_and_its_reply(api):
    answer = api.post("/v1/apply-move", data='{"move": "11-15", "reply": {}}').json
    after = history_of(moves="11-15")
    assert answer["move"]["fen"] == after.position.fen
    assert (
        answer["position"]["fen"]
        == answer["reply"]["fen"]
        == after.play_all([answer["reply"]["notation"]]).position.fen
    )


def test_no_reply_unless_asked_or_after_the_last_move(api):
    assert api.post("/v1/apply-move", json={"move": "11-15"}).json["reply"] is None
    answer = api.post("/v1/apply-move", json={"fen": "W:WK29:BK25", "move": "29x22", "reply": {}}).json
    assert (answer["reply"], answer["position"]["legal_moves"], answer["position"]["plies_to_draw"]) == (
        None,
        [],
        None,
    )
    assert answer["position"]["outcome"] == {"result": "win", "winner": "white", "reason": "no_pieces"}


def test_adjudication(api):
    assert api.get("/v1/adjudicate?fen=W:W29:B22,25").json == {
        "fen": "W:W29:B22,25",
        "turn": "white",
        "outcome": {"result": "win", "winner": "black", "reason": "blocked"},
        "repetitions": 1,
        "plies_to_draw": None,
    }


def test_a_refused_move_has_its_reason_the_legal_moves_and_its_index(api):
    refused = api.post("/v1/legal-moves", json={"moves": ["11-15", "22-18", "9-13"]})
    assert refused.status_code == 422
    assert [refused.json[key] for key in ("code", "reason", "index")] == [
        "illegal_move",
        "capture_required",
        2,
    ]
    assert [move["notation"] for move in refused.json["legal_moves"]] == ["15x22"]
    assert api.post("/v1/apply-move", json={"move": "11-14"}).json["index"] is None


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"moves": ["eleven"]}, "invalid_move"),
        ({"fen": "W:W99:B1"}, "invalid_fen"),
        ({"history": "nonsense"}, "invalid_history"),
        (dict(zip(("variant", "fen"), TOO_MANY_MOVES, strict=True)), "position_too_complex"),
    ],
)
def test_each_kind_of_bad_position_has_its_code(api, body, code):
    for route in ("legal-moves", "adjudicate", "bot-move", "analysis"):
        refused = api.post(f"/v1/{route}", json=body)
        assert (refused.status_code, refused.json["code"]) == (422, code)


@pytest.mark.parametrize(("position", "moves"), [(MANY_MOVES, 407), (MANY_ROUTES, 43)])
def test_exploding_positions_are_answered(api, position, moves):
    body = {"variant": position[0], "fen": position[1]}
    assert len(api.post("/v1/legal-moves", json=body).json["legal_moves"]) == moves
    assert api.post("/v1/bot-move", json=body).json["move"]["captures"]


def test_a_move_into_an_exploding_position_is_refused(api):
    fen = TOO_MANY_MOVES[1].replace("W:", "B:", 1).replace("B8,", "B2,")
    body = {"variant": "canadian", "fen": fen, "rules": {"capture": "optional"}}
    assert api.post("/v1/legal-moves", json=body).status_code == 200
    assert api.post("/v1/apply-move", json=body | {"move": "2-8"}).json["code"] == "position_too_complex"


def test_variants_give_enough_to_draw_a_board(api):
    assert [variant["name"] for variant in api.get("/v1/variants").json["items"]] == list(VARIANTS)
    russian = api.get("/v1/variants/russian").json
    assert russian["squares"][28] == {"name": "a1", "number": 29, "algebraic": "a1", "row": 7, "column": 0}
    assert russian["fen"] == api.get("/v1/legal-moves?variant=russian").json["fen"]
    assert api.get("/v1/variants/checkers").json["name"] == "american"
    assert api.get("/v1/variants/chess").status_code == 404


def test_built_in_lists_are_paged_like_any_other(api):
    first = api.get("/v1/variants?limit=3").json
    rest = api.get("/v1/variants", query_string={"cursor": first["next"]}).json
    assert (first["items"] + rest["items"], rest["next"]) == (api.get("/v1/variants").json["items"], None)
    assert api.get("/v1/variants?cursor=x").json["code"] == "invalid_cursor"
