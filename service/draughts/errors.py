"""The errors for input that is unreadable, illegal or too complex."""

from enum import StrEnum

from service.draughts.move import Move
from service.refusals import Invalid


class MoveFault(StrEnum):
    CAPTURE_REQUIRED = "capture_required"
    CAPTURE_UNFINISHED = "capture_unfinished"
    LONGER_CAPTURE_REQUIRED = "longer_capture_required"
    OTHER_CAPTURE_REQUIRED = "other_capture_required"
    MAN_CANNOT_CAPTURE_KING = "man_cannot_capture_king"
    KING_RUN_LIMIT = "king_run_limit"
    AMBIGUOUS = "ambiguous"
    NO_PIECE = "no_piece"
    NOT_YOUR_PIECE = "not_your_piece"
    OCCUPIED = "occupied"
    WRONG_DIRECTION = "wrong_direction"
    UNREACHABLE = "unreachable"
    GAME_OVER = "game_over"


class InvalidFen(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("invalid_fen", detail)


class InvalidHistory(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("invalid_history", detail)


class InvalidMove(Invalid):
    """The text cannot be read as a move on this board. `index` is its place in a list of moves, from 0."""

    def __init__(self, detail: str) -> None:
        super().__init__("invalid_move", detail, index=None)


class IllegalMove(Invalid):
    """A move that may not be played. `candidates` are the readings of an ambiguous one."""

    def __init__(
        self, reason: MoveFault, detail: str, legal_moves: tuple[Move, ...], candidates: tuple[Move, ...] = ()
    ) -> None:
        super().__init__("illegal_move", detail, reason=reason, index=None, legal_moves=legal_moves)
        self.reason = reason
        self.legal_moves = legal_moves
        self.candidates = candidates


class PositionTooComplex(Invalid):
    def __init__(self, detail: str) -> None:
        super().__init__("position_too_complex", detail)
