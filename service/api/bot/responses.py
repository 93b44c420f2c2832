"""The responses of the bot routes."""

from marshmallow import fields

from service.api.http.fields import OpenEnum, ResponseSchema, about
from service.api.http.responses import Json
from service.api.positions.bot_reply import SearchSchema
from service.api.positions.responses import MoveSchema, PlayedMoveSchema, PositionSchema, move_json
from service.bot import LEVELS, Level, Line, Verdict
from service.bot.ladder import level_rating, measured_in, steps_in
from service.draughts import VARIANTS


class StepSchema(ResponseSchema):
    variant = OpenEnum(VARIANTS)
    rating = fields.Integer(metadata=about("The level's fixed rating in this variant's rated games."))
    measured_in = OpenEnum(VARIANTS, "The variant that these figures come from: this one, or a similar one.")
    elo = fields.Integer(metadata=about("Its lead in Elo over the level below, or over random moves."))
    low = fields.Integer(metadata=about("The low end of that lead's 95% interval."))
    high = fields.Integer(allow_none=True, metadata=about("The high end; null if it won every game."))
    games = fields.Integer(metadata=about("The length of the match that measured it."))


class LevelSchema(ResponseSchema):
    name = OpenEnum(LEVELS)
    description = fields.String()
    nodes = fields.Integer(metadata=about("The most positions that it searches for one move."))
    rating = fields.Integer(metadata=about("Its fixed rating in American."))
    ladder = fields.List(
        fields.Nested(StepSchema),
        metadata=about(
            "Its strength in each variant. `grandmaster` is measured with both node limits divided by 100."
        ),
    )


class BotMoveSchema(ResponseSchema):
    move = fields.Nested(PlayedMoveSchema)
    position = fields.Nested(PositionSchema, metadata=about("After the move."))
    search = fields.Nested(SearchSchema)


class LineSchema(ResponseSchema):
    move = fields.Nested(MoveSchema)
    score = fields.Integer(
        metadata=about("Hundredths of a man for the side to move; a win in n plies is 30000 - n.")
    )
    verdict = OpenEnum(Verdict, "Null unless proven.", allow_none=True)
    line = fields.List(fields.String(), metadata=about("The expected play, beginning with `move`."))


class AnalysisSchema(ResponseSchema):
    lines = fields.List(fields.Nested(LineSchema), metadata=about("Best first; empty if the game is over."))
    opening = fields.String(allow_none=True, metadata=about("The opening's traditional name, in American."))
    search = fields.Nested(SearchSchema)


def level_json(level: Level) -> Json:
    return {
        "name": level.name,
        "description": level.description,
        "nodes": level.nodes,
        "rating": level_rating(level.name, "american"),
        "ladder": [
            {
                "variant": variant,
                "rating": level_rating(level.name, variant),
                "measured_in": measured_in(variant),
            }
            | steps_in(variant)[level.name]._asdict()
            for variant in VARIANTS
        ],
    }


def line_json(line: Line) -> Json:
    notations = [move.notation for move in line.moves]
    return {"move": move_json(line.move), "score": line.score, "verdict": line.verdict, "line": notations}
