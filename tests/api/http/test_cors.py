from service.api.app import create_app
from service.settings import Settings


def test_cors_is_open_and_no_cookie_is_set(api):
    preflight = api.options("/v1/apply-move", headers={"Origin": "https://site.example"})
    assert "POST" in preflight.headers["Access-Control-Allow-Methods"]
    assert "Authorization" in preflight.headers["Access-Control-Allow-Headers"]
    for response in (preflight, api.get("/v1/levels"), api.get("/nothing")):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "X-Request-Id" in response.headers["Access-Control-Expose-Headers"]
        assert "Set-Cookie" not in response.headers


def test_cors_can_be_narrowed(tmp_path):
    client = create_app(Settings(cors_origins=("https://ours.example",), data_dir=tmp_path)).test_client()
    allowed = [
        client.get("/healthz", headers={"Origin": origin}).headers.get("Access-Control-Allow-Origin")
        for origin in ("https://ours.example", "https://theirs.example")
    ]
    assert allowed == ["https://ours.example", None]
