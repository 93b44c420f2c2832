import pytest

MOVES = ["11-15", "24-20", "8-11", "20-16", "12x19"]
PDN = "1. 11-15 24-20 2. 8-11 20-16 3. 12x19 *"


def test_a_review_names_the_error_and_its_lines_can_be_played(api):
    review = api.post("/v1/review", json={"moves": MOVES}).json
    assert (review["turning_point"], review["opening"]) == (3, "Ayrshire Lassie")
    error = review["moves"][3]
    assert (error["color"], error["move"]["notation"]) == ("white", "20-16")
    assert error["reason"]["code"] in ("loses_piece", "walks_into_shot")
    assert error["score_before"] > error["score_after"]
    assert review["counts"]["white"][error["judgement"]] == 1
    for line in (MOVES[:3] + error["best_line"], MOVES[:4] + error["refutation"]):
        assert len(line) > 4
        assert api.post("/v1/legal-moves", json={"moves": line}).status_code == 200


def test_a_game_is_picked_from_pdn_by_its_number(api):
    review = api.post("/v1/review", json={"pdn": f"1. 9-13 * {PDN}", "index": 2}).json
    assert [move["move"]["notation"] for move in review["moves"]] == MOVES
    assert review["rules"]["draws"] == "none"


def test_pdn_takes_its_variant_from_the_request(api):
    review = api.post("/v1/review", json={"pdn": "1. c3-d4", "variant": "brazilian"}).json
    assert review["variant"] == "brazilian"


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ({}, "invalid_request", "`moves`, or as `pdn`"),
        ({"pdn": PDN, "moves": MOVES}, "invalid_request", "leave out moves"),
        ({"moves": ["11-15", "11-15"]}, "illegal_move", "no piece on 11"),
        ({"pdn": ""}, "invalid_pdn", "no game"),
        ({"pdn": "1. 11-15\n22-15"}, "invalid_pdn", "Line 2: Ply 2"),
        ({"pdn": PDN + PDN}, "invalid_pdn", "`index` from 1 to 2"),
        ({"pdn": PDN, "index": 2}, "invalid_pdn", "`index` from 1 to 1"),
    ],
)
def test_a_request_that_names_no_one_legal_game_is_refused(api, body, code, words):
    answer = api.post("/v1/review", json=body)
    assert (answer.status_code, answer.json["code"]) == (422, code)
    assert words in answer.json["detail"]
