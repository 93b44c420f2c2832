"""The rules, positions and moves as plain values: all that the engine is told about a game.

Squares are numbered from 1, row by row from Black's side, whatever a variant calls them. A set of squares
is an integer with bit n set for square n.
"""

from enum import IntFlag, StrEnum
from typing import NamedTuple, TypeAlias

Counts: TypeAlias = tuple[int, ...]
"""Plies run by each draw limit, in order; -1 while its ending is not on the board."""


class KingRun(NamedTuple):
    """A king that has made its side's last `moves` moves, none of them a capture."""

    square: int
    moves: int


class PlainBoard(NamedTuple):
    """Each side's pieces, and the kings of both, as sets of squares."""

    black: int
    white: int
    kings: int
    white_to_move: bool
    king_runs: tuple[KingRun, ...] = ()
    """Only under a `king_run_limit`: at most one for each side that has a man, Black's first."""


class PlainMove(NamedTuple):
    start: int
    end: int
    removed: int
    """The victims of a capture, or the mover's own huffed pieces."""
    crowns: bool


class Directions(StrEnum):
    DIAGONAL = "diagonal"
    ORTHOGONAL = "orthogonal"
    """Along rows and columns, on all the squares."""
    EIGHT_WAYS = "eight_ways"
    """Steps are diagonal. Captures also run along rows and columns, over the dark squares."""


class KingLanding(StrEnum):
    """Where a flying king may land behind its victim."""

    ANY = "any"
    NEXT = "next"
    NEXT_AFTER_LAST_KING = "next_after_last_king"
    """On any square, but directly behind its last victim if that is a king."""


class Criterion(StrEnum):
    """One way in which a capture can outrank another."""

    MOST_PIECES = "most_pieces"
    HIGHEST_VALUE = "highest_value"
    """n kings are worth more than 2n - 1 men, and less than 2n."""
    BY_KING = "by_king"
    MOST_KINGS = "most_kings"
    KINGS_EARLIEST = "kings_earliest"


class Precedence(StrEnum):
    """Which capture must be chosen when there are several."""

    FREE = "free"
    MOST = "most"
    MOST_THEN_KINGS = "most_then_kings"
    KING_FIRST = "king_first"
    ITALIAN = "italian"
    FRISIAN = "frisian"

    @property
    def criteria(self) -> tuple[Criterion, ...]:
        """Each decides only among the captures that tie on those before it."""
        return _CRITERIA[self]


_CRITERIA: dict[Precedence, tuple[Criterion, ...]] = {
    Precedence.FREE: (),
    Precedence.MOST: (Criterion.MOST_PIECES,),
    Precedence.MOST_THEN_KINGS: (Criterion.MOST_PIECES, Criterion.MOST_KINGS),
    Precedence.KING_FIRST: (Criterion.BY_KING,),
    Precedence.ITALIAN: (
        Criterion.MOST_PIECES,
        Criterion.BY_KING,
        Criterion.MOST_KINGS,
        Criterion.KINGS_EARLIEST,
    ),
    Precedence.FRISIAN: (Criterion.HIGHEST_VALUE, Criterion.BY_KING),
}


class FarRow(StrEnum):
    """What a man does when it reaches the far row in mid-capture."""

    CROWNED_AND_STOPS = "crowned_and_stops"
    STAYS_A_MAN = "stays_a_man"
    GOES_ON_AS_KING = "goes_on_as_king"


class Goal(StrEnum):
    NORMAL = "normal"
    GIVEAWAY = "giveaway"
    """A side with no pieces, or no move on its turn, wins."""
    BREAKTHROUGH = "breakthrough"
    """The first side to crown a man wins."""


class Event(IntFlag):
    CAPTURE = 1
    CROWNING = 2
    MAN_MOVE = 4


class Limit(NamedTuple):
    """A count of plies that draws the game.

    With `fewest_kings` it runs only in an ending: both sides have a king, the whole board's pieces and
    kings are within these bounds, and, if `lone_king_squares` is given, one side is a lone king on them.
    """

    plies: int
    restarts_on: int = 0
    fewest_kings: int = 0
    fewest_pieces: int = 0
    most_pieces: int = 99
    lone_king_squares: int = 0
    lone_king_alone: bool = False
    """No other piece may stand on `lone_king_squares`."""
    starts_on: int = 0
    """If given, the count waits until the lone king's opponent first has a piece on these squares."""
    starts_with_lone_king: bool = False
    """The first ply counted is a move of the lone king."""


class RulesRecord(NamedTuple):
    """Everything that decides which moves are legal and how a game ends.

    Data files are keyed on `identity`. So a default never changes, and a new field's default must give
    the play that there was without it.
    """

    width: int = 8
    height: int = 8
    directions: Directions = Directions.DIAGONAL
    men_capture_backward: bool = False
    men_capture_kings: bool = True
    kings_fly: bool = False
    king_landing: KingLanding = KingLanding.ANY
    victims_leave_at_once: bool = False
    may_turn_back: bool = False
    """Whether a king may jump straight back, across the square that its victim has just left."""
    precedence: Precedence = Precedence.FREE
    far_row_in_mid_capture: FarRow = FarRow.CROWNED_AND_STOPS
    king_run_limit: int = 0
    """If given, the most steps in a row by one king while its side has a man."""
    goal: Goal = Goal.NORMAL
    must_capture: bool = True
    huff: bool = False
    one_each_draws: bool = False
    """One piece against one is a draw, unless the side to move can capture."""
    repetition_draws: bool = False
    limits: tuple[Limit, ...] = ()

    @property
    def identity(self) -> dict[str, object]:
        """The fields that are not at their defaults, ready for JSON."""
        identity = _beyond_defaults(self)
        if self.limits:
            identity["limits"] = [_beyond_defaults(limit) for limit in self.limits]
        return identity

    def without_draws(self) -> "RulesRecord":
        """Without the draws that depend on a game's past. What is left decides a position's value."""
        return self._replace(repetition_draws=False, limits=())


def _beyond_defaults(record: RulesRecord | Limit) -> dict[str, object]:
    defaults = record._field_defaults
    return {name: value for name, value in record._asdict().items() if value != defaults.get(name)}
