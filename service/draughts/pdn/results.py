"""Results. The first score belongs to the side that starts the variant, so in American 1-0 is Black's win."""

from service.draughts.outcome import Outcome, Reason, Result
from service.draughts.squares import plain_text
from service.draughts.variant import Variant

BOTH_LOST = "0-0"
NO_RESULT = Outcome(Result.NONE, None, Reason.RECORDED)

_ONE_POINT = ("1-0", "1/2-1/2", "0-1")
_TWO_POINTS = ("2-0", "1-1", "0-2")
_SPELLINGS = str.maketrans({"⁄": "/", ":": "-", ",": ".", " ": None})
_FIRST_WINS, _EVEN, _SECOND_WINS = zip(_ONE_POINT, _TWO_POINTS, strict=True)
_DRAWS = (*_EVEN, "1/2", "0.5-0.5", "=", "draw")
_DRAW = Outcome.draw(Reason.RECORDED)


def plain_result(text: str) -> str:
    return plain_text(text).translate(_SPELLINGS)


def read_result(variant: Variant, text: str) -> Outcome | None:
    """Reads both 1-0 and 2-0 scoring. None for text that is not a result."""
    plain = plain_result(text)
    if plain in ("", "*", "?", BOTH_LOST):
        return NO_RESULT
    if plain in _FIRST_WINS or plain in _SECOND_WINS:
        return Outcome.win(variant.first if plain in _FIRST_WINS else variant.first.opponent, Reason.RECORDED)
    return _DRAW if plain in _DRAWS else None


def write_result(variant: Variant, outcome: Outcome | None) -> str:
    if outcome is None or outcome.result is Result.NONE:
        return "*"
    first, drawn, second = _TWO_POINTS if variant.win_points == 2 else _ONE_POINT
    return drawn if outcome.winner is None else first if outcome.winner is variant.first else second
