"""Moves, positions and outcomes in responses: each one's schema, and the function that writes it."""

from functools import lru_cache
from typing import Any

from marshmallow import fields

from service.api.http.fields import OpenEnum, ResponseSchema, about
from service.api.http.responses import Json
from service.api.positions.bot_reply import SearchSchema
from service.draughts import (
    SWITCHES,
    VARIANTS,
    Capture,
    Color,
    Draws,
    Goal,
    History,
    Move,
    Outcome,
    Position,
    Reason,
    Result,
    Rules,
)
from service.engine.record import FarRow, Precedence


def _squares(description: str) -> fields.List[str]:
    return fields.List(fields.String(), metadata=about(description))


_OVERRIDE = "Present only if it differs from the variant's."


class RulesSchema(ResponseSchema):
    capture = OpenEnum(Capture)
    draws = OpenEnum(Draws)
    goal = OpenEnum(Goal, _OVERRIDE)
    men_capture_backward = fields.Boolean(metadata=about(_OVERRIDE))
    kings_fly = fields.Boolean(metadata=about(_OVERRIDE))
    men_capture_kings = fields.Boolean(metadata=about(_OVERRIDE))
    precedence = OpenEnum(Precedence, _OVERRIDE)
    far_row_in_mid_capture = OpenEnum(FarRow, _OVERRIDE)

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = field_name not in SWITCHES


def rules_json(rules: Rules) -> Json:
    return {"capture": rules.capture, "draws": rules.draws, **rules.switches}


class MoveSchema(ResponseSchema):
    notation = fields.String(metadata=about("Names every landing square, so it is never ambiguous."))
    start = fields.String(data_key="from")
    end = fields.String(data_key="to")
    path = _squares("Every square that the piece stands on, from the first to the last.")
    other_paths = fields.List(
        fields.List(fields.String()),
        metadata=about("Other paths for the same capture, up to 256 in a position."),
    )
    captures = _squares("The pieces taken, in the order of `path`.")
    crowns = fields.Boolean()
    huffed = _squares("The mover's own pieces that leave the board under the `huff` rule.")


def move_json(move: Move) -> Json:
    """The caller must not change it: a step's is shared between responses."""
    return _write_move(move) if move.captures else _write_step(move)


def _write_move(move: Move) -> Json:
    names = move.variant.square_names
    return {
        "notation": move.notation,
        "from": names[move.start],
        "to": names[move.end],
        "path": [names[square] for square in move.path],
        "other_paths": [[names[square] for square in path] for path in move.other_paths],
        "captures": [names[square] for square in move.captures],
        "crowns": move.crowns,
        "huffed": [names[square] for square in move.huffed],
    }


_write_step = lru_cache(maxsize=8192)(_write_move)


class PlayedMoveSchema(MoveSchema):
    fen = fields.String(metadata=about("The position after the move."))


def played_move_json(move: Move, after: Position) -> Json:
    return {**move_json(move), "fen": after.fen}


class OutcomeSchema(ResponseSchema):
    result = OpenEnum(Result)
    winner = OpenEnum(Color, allow_none=True)
    reason = OpenEnum(Reason)


def outcome_json(outcome: Outcome | None) -> Json | None:
    if outcome is None:
        return None
    return {"result": outcome.result, "winner": outcome.winner, "reason": outcome.reason}


class AdjudicationSchema(ResponseSchema):
    fen = fields.String(
        metadata=about("Canonical: White's list, then Black's, in numeric order, with no ranges.")
    )
    turn = OpenEnum(Color)
    outcome = fields.Nested(OutcomeSchema, allow_none=True)
    repetitions = fields.Integer(metadata=about("Times this position has occurred, including now."))
    plies_to_draw = fields.Integer(
        allow_none=True, metadata=about("Plies until the nearest move limit draws the game.")
    )


def adjudication_json(history: History) -> Json:
    return {
        "fen": history.position.fen,
        "turn": history.position.turn,
        "outcome": outcome_json(history.outcome),
        "repetitions": history.repetitions,
        "plies_to_draw": history.plies_to_draw,
    }


class SideSchema(ResponseSchema):
    men = fields.List(fields.String())
    kings = fields.List(fields.String())


class PiecesSchema(ResponseSchema):
    black = fields.Nested(SideSchema)
    white = fields.Nested(SideSchema)


class PositionSchema(AdjudicationSchema):
    variant = OpenEnum(VARIANTS)
    rules = fields.Nested(RulesSchema)
    history = fields.String(metadata=about("Recent moves, for the draw rules. Send it back with this `fen`."))
    pieces = fields.Nested(PiecesSchema)
    legal_moves = fields.List(
        fields.Nested(MoveSchema), metadata=about("Sorted by `path`. Empty if the game is over.")
    )


def position_json(history: History, stored_outcome: Outcome | None = None) -> Json:
    """With `stored_outcome` the game is over whatever the rules say, and no moves are listed."""
    position, outcome = history.position, stored_outcome or history.outcome
    variant = position.rules.variant
    black, white, kings = position.plain.black, position.plain.white, position.plain.kings
    return {
        "variant": variant.name,
        "rules": rules_json(position.rules),
        "fen": position.fen,
        "history": history.token,
        "turn": position.turn,
        "pieces": {
            "black": {"men": variant.names_of(black & ~kings), "kings": variant.names_of(black & kings)},
            "white": {"men": variant.names_of(white & ~kings), "kings": variant.names_of(white & kings)},
        },
        "legal_moves": [] if outcome else [move_json(move) for move in position.legal_moves],
        "outcome": outcome_json(outcome),
        "repetitions": history.repetitions,
        "plies_to_draw": None if outcome else history.plies_to_draw,
    }


class AppliedMoveSchema(ResponseSchema):
    move = fields.Nested(PlayedMoveSchema)
    reply = fields.Nested(
        PlayedMoveSchema, allow_none=True, metadata=about("Null if none was asked for, or the game is over.")
    )
    search = fields.Nested(SearchSchema, allow_none=True, metadata=about("How the reply was found."))
    position = fields.Nested(PositionSchema, metadata=about("After both moves."))
