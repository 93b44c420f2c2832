"""Pictures of any position."""

from collections.abc import Callable
from functools import partial

from flask import Response, request

from service.api.diagrams.render_pool import render
from service.api.diagrams.requests import DiagramQuerySchema, read_diagram
from service.api.http.blueprint import Resource, View
from service.api.http.parsing import Fields
from service.api.http.work import bounded
from service.database.ids import digest

_SVG, _PNG = "image/svg+xml", "image/png"
_KEPT_SECONDS = 7 * 24 * 60 * 60

blueprint = Resource("Diagrams", "Stateless: a picture of any position, for a page or a chat message.")


def _picture(rule: str, media_type: str, *errors: int) -> Callable[[View], View]:
    example = {"moves": "11-15 22-18 15x22", "orientation": "black"}
    return blueprint.operation(
        "GET", rule, query=DiagramQuerySchema, media=[media_type], errors=errors, example=example
    )


@_picture("/board.svg", _SVG)
def draw_svg(query: Fields) -> Response:
    """A diagram, with the last of `moves` marked, and a description in words."""
    return _cacheable(_SVG, _svg(query), str.encode)


@_picture("/board.png", _PNG, 429, 503)
def draw_png(query: Fields) -> Response:
    """The same diagram as a PNG, for chat apps."""
    return _cacheable(_PNG, _svg(query), partial(render, pixels=query.get("size")))


def _svg(query: Fields) -> str:
    return bounded(lambda: read_diagram(query).svg())


def _cacheable(media_type: str, svg: str, encode: Callable[[str], bytes]) -> Response:
    """The tag comes from the drawing, so a client that has the picture costs no rendering."""
    tag = digest(media_type, svg)
    known = request.if_none_match.contains_weak(tag)
    response = Response(b"" if known else encode(svg), 304 if known else 200, content_type=media_type)
    response.set_etag(tag)
    response.headers["Cache-Control"] = f"public, max-age={_KEPT_SECONDS}"
    return response
