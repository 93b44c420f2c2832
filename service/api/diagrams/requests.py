"""The query that asks for a diagram."""

from marshmallow import fields

from service.api.http.fields import BoundedInteger, Choice, about
from service.api.http.parsing import Fields
from service.api.positions.requests import PositionQuerySchema, read_start
from service.draughts import Color
from service.draughts.diagram import Diagram

MIN_PIXELS, MAX_PIXELS = 64, 2048


class DiagramQuerySchema(PositionQuerySchema):
    orientation = Choice(Color, "The side at the bottom. Default: `white`.")
    coordinates = fields.Boolean(metadata=about("Whether to name the squares. Default: true."))
    size = BoundedInteger(
        MIN_PIXELS, MAX_PIXELS, "The longer side, in pixels. Default: 60 a square.", in_query=True
    )


def read_diagram(query: Fields) -> Diagram:
    history, last = read_start(query), None
    for move, after in history.replay(query.get("moves") or ()):
        history, last = after, (history.position, move)
    bottom = Color(query.get("orientation", Color.WHITE))
    return Diagram(history, last, bottom, query.get("coordinates", True), query.get("size"))
