"""The responses of the variant routes."""

from marshmallow import fields

from service.api.http.fields import OpenEnum, ResponseSchema, about
from service.api.http.responses import Json
from service.api.positions.responses import RulesSchema, rules_json
from service.draughts import VARIANTS, Color, Rules, Variant


class SquareSchema(ResponseSchema):
    name = fields.String(metadata=about("As answers write it."))
    number = fields.Integer()
    algebraic = fields.String()
    row = fields.Integer(metadata=about("From 0 at the top, with White at the bottom."))
    column = fields.Integer(metadata=about("From 0 at the left."))


class VariantSchema(ResponseSchema):
    name = OpenEnum(VARIANTS)
    title = fields.String()
    other_names = fields.List(fields.String())
    size = fields.Integer(metadata=about("Squares along one side of the board."))
    men = fields.Integer(metadata=about("Men that each side starts with."))
    first_to_move = OpenEnum(Color)
    men_capture_backward = fields.Boolean()
    kings_fly = fields.Boolean()
    must_take_most = fields.Boolean()
    far_row_in_mid_capture = OpenEnum(["crowned_and_stops", "stays_a_man", "goes_on_as_king"])
    notation = OpenEnum(["numeric", "algebraic"])
    game_type = fields.Integer(metadata=about("Its number in PDN."))
    rules = fields.Nested(RulesSchema, metadata=about("The defaults."))
    fen = fields.String(metadata=about("The starting position."))
    squares = fields.List(fields.Nested(SquareSchema), metadata=about("The dark squares."))


def variant_json(variant: Variant) -> Json:
    board = variant.board
    goes_on = "goes_on_as_king" if variant.crown_in_passing else "stays_a_man"
    return {
        "name": variant.name,
        "title": variant.title,
        "other_names": variant.other_names,
        "size": variant.size,
        "men": variant.men,
        "first_to_move": variant.first,
        "men_capture_backward": variant.men_capture_backward,
        "kings_fly": variant.kings_fly,
        "must_take_most": variant.take_most,
        "far_row_in_mid_capture": goes_on if variant.men_capture_backward else "crowned_and_stops",
        "notation": "algebraic" if variant.algebraic else "numeric",
        "game_type": variant.game_type,
        "rules": rules_json(Rules.of(variant)),
        "fen": variant.start_fen,
        "squares": [
            {
                "name": variant.square_names[square],
                "number": square,
                "algebraic": board.algebraic(square),
                "row": board.row(square),
                "column": board.column(square),
            }
            for square in board.squares
        ],
    }
