import json
import re

import pytest

from service.api.app import create_app
from service.settings import Settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("content_type", [None, "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_is_json_however_it_was_saved_and_sent(api, encoding, content_type):
    body = '{"variant": "russian"}\r\n'.encode(encoding)
    assert api.post("/v1/legal-moves", data=body, content_type=content_type).json["variant"] == "russian"


def test_an_empty_body_is_the_starting_position(api):
    assert len(api.post("/v1/legal-moves").json["legal_moves"]) == 7


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "not JSON.*line 1"),
        (b'{"fen": "\xff"}', 400, "UTF-8"),
        ('{"fen": "\\ud800"}', 400, "not JSON"),
        ('{"moves": ' + "[" * 9 + "]" * 9 + "}", 400, "nested at most 8"),
        ("[" * 30_000 + "]" * 30_000, 400, "nested at most 8"),
        (" " * 65_537, 413, "65,536 bytes"),
        ('{"seed": NaN}', 400, "not finite"),
        ('{"seed": 1e999}', 400, "not finite"),
        (json.dumps(dict.fromkeys(range(3000))), 422, "at most 100 fields, not 3,000"),
        (json.dumps(dict.fromkeys(range(100))), 422, r"^(\d+: Unknown field[^:]*:[^.]*\. ?){10}$"),
        ("[]", 422, "JSON object"),
        ('{"varient": "russian"}', 422, "varient: Unknown field. Did you mean variant"),
        ('{"rules": {"x": 1}}', 422, r"rules\.x: Unknown field. The fields here are: capture, draws"),
        ('{"rules": {"capture": "never"}}', 422, r"rules\.capture: .*mandatory, optional, huff"),
        ('{"rules": 3}', 422, "rules: Invalid"),
        ('{"moves": [11]}', 422, r"moves\[0\]: Not a valid string"),
        ('{"moves": [' + '"1-5",' * 1000 + '"1-5"]}', 422, "At most 1,000 moves"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_is_refused_by_cause(api, body, status, cause):
    refused = api.post("/v1/legal-moves", data=body)
    assert refused.status_code == status
    assert re.search(cause, refused.json["detail"])


@pytest.mark.parametrize(
    ("method", "url", "status", "cause"),
    [
        ("GET", "/v1/legal-moves?fenn=x", 422, "Did you mean fen"),
        ("GET", "/v1/legal-moves?fen=a&fen=b", 422, "more than once"),
        ("GET", "/v1/legal-moves?moves=" + "1-5," * 1001, 422, "At most 1,000 moves"),
        ("POST", "/v1/legal-moves?variant=russian", 422, "variant: Unknown field"),
        ("GET", "/v1/nothing", 404, "/docs"),
        ("GET", "/v1/apply-move", 405, "OPTIONS, POST"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_address_is_refused_by_cause(api, method, url, status, cause):
    refused = api.open(url, method=method)
    assert refused.status_code == status
    assert cause in refused.json["detail"]


def test_a_crash_is_a_problem_document_that_gives_nothing_away(tmp_path):
    app = create_app(Settings(data_dir=tmp_path))
    app.get("/crash")(lambda: {}["secret"])
    failed = app.test_client().get("/crash")
    assert (failed.status_code, failed.mimetype) == (500, "application/problem+json")
    assert "secret" not in failed.text


def test_a_megabyte_of_fields_is_refused_unparsed_but_quotes_within_a_string_do_not_count(api):
    unclosed = json.dumps(dict.fromkeys(range(90_000), 0), separators=",:")[:-1]
    assert "at most 30,000 field names" in api.post("/v1/review", data=unclosed).json["detail"]
    assert api.post("/v1/review", json={"pdn": "11-15 {" + '"' * 70_000 + "} *"}).status_code == 200
