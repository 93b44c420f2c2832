"""What a problem document says about a move that may not be played."""

from flask import Response
from marshmallow import fields

from service.api.http.errors import BaseProblemSchema, refusal_response
from service.api.http.fields import OpenEnum, about
from service.api.positions.responses import MoveSchema, move_json
from service.draughts import IllegalMove, MoveFault


class ProblemSchema(BaseProblemSchema):
    reason = OpenEnum(MoveFault, "With `illegal_move`.")
    legal_moves = fields.List(fields.Nested(MoveSchema), metadata=about("With `illegal_move`."))


def illegal_move_response(refusal: IllegalMove) -> Response:
    return refusal_response(refusal, legal_moves=[move_json(move) for move in refusal.legal_moves])
