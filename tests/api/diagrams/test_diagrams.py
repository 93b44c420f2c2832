import struct
from xml.etree import ElementTree

import pytest

from service.api.app import create_app
from service.api.diagrams import render_pool
from service.api.http.concurrency import Client
from service.draughts import VARIANTS
from service.draughts.diagram.lettering import STROKES
from service.settings import Settings
from tests.api.conftest import client_of

SVG = "{http://www.w3.org/2000/svg}"


def drawing(api, **query):
    answer = api.get("/v1/board.svg", query_string=query)
    assert answer.content_type == "image/svg+xml"
    return ElementTree.fromstring(answer.data)


def squares(root, kind):
    return [group.get("data-square") for group in root.iterfind(f".//*[@class='{kind}']")]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_piece_is_drawn_and_every_square_named(api, variant):
    root = drawing(api, variant=variant.name)
    assert len(squares(root, "black man")) == len(squares(root, "white man")) == variant.men
    strokes = [path.get("d") for path in root.find("*[@class='coordinates']")]
    assert strokes == [STROKES[character] for character in "".join(variant.square_names)]
    assert root.find(f".//{SVG}text") is None, "text would need a font"


def test_the_last_move_shows_its_route_and_victims_and_all_is_described(api):
    root = drawing(api, fen="B:W14,K23,30:B1,2,K9", moves="9x27")
    assert (squares(root, "victim"), squares(root, "black king")) == (["14", "23"], ["27"])
    assert root.find("*[@class='route']").get("points").startswith("150,250 350,450 ")
    assert root.findtext(f"{SVG}title") == "American draughts, White to move"
    assert root.findtext(f"{SVG}desc") == (
        "Black has men on 1, 2, and a king on 27. White has a man on 30. "
        "The last move was 9x18x27, taking 14, 23."
    )


def test_a_huffed_piece_is_marked(api):
    root = drawing(api, fen="B:W16,32:B1,11", moves="1-5", capture="huff")
    assert squares(root, "victim") == ["11"]


@pytest.mark.parametrize(("orientation", "place"), [("white", "150 50"), ("black", "650 750")])
def test_either_side_may_be_at_the_bottom(api, orientation, place):
    man = drawing(api, orientation=orientation).find("*[@data-square='1']")
    assert man.get("transform") == f"translate({place})"


def test_a_png_has_the_size_asked_for_and_shows_the_numbers(api):
    named, bare = (api.get(f"/v1/board.png?size=200&coordinates={shown}") for shown in ("true", "false"))
    assert (named.content_type, named.data[1:4]) == ("image/png", b"PNG")
    assert struct.unpack(">II", named.data[16:24]) == (200, 200)
    assert len(named.data) > len(bare.data)


@pytest.mark.parametrize("kind", ["svg", "png"])
def test_a_picture_may_be_cached(api, kind):
    first = api.get(f"/v1/board.{kind}?size=64")
    assert first.cache_control.public
    assert first.cache_control.max_age > 0
    known = {"If-None-Match": first.headers["ETag"]}
    assert api.get(f"/v1/board.{kind}?size=64", headers=known).status_code == 304
    assert api.get(f"/v1/board.{kind}?size=64&moves=11-15", headers=known).status_code == 200


@pytest.mark.parametrize(
    "query", ["size=5000", "orientation=up", "fen=<script>", "moves=11-18", "colour=red"]
)
def test_a_bad_query_is_refused(api, query):
    assert api.get(f"/v1/board.png?{query}").status_code == 422


def test_a_full_render_queue_is_503_and_leaves_small_pictures_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(render_pool, "_PLACES", 0)
    api = client_of(create_app(Settings(data_dir=tmp_path)))
    large = api.application.extensions["render_pool"].queues[False]
    with large.slot(Client("one")), large.slot(Client("another")):
        busy = api.get("/v1/board.png?size=800")
        assert (busy.status_code, busy.json["code"], busy.headers["Retry-After"]) == (
            503,
            "painter_busy",
            "10",
        )
        assert api.get("/v1/board.png").status_code == 200
    assert api.get("/v1/board.png?size=800").status_code == 200
