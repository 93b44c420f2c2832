"""The rules as numbers: all that the engine is told about a variant.

A set of squares is an integer with bit n set for square n.
"""

from enum import IntFlag
from typing import NamedTuple, TypeAlias

PlainBoard: TypeAlias = tuple[int, int, int, bool]
"""Black's squares, White's squares, the kings' squares, and whether White is to move."""

PlainMove: TypeAlias = tuple[int, int, int, bool]
"""Start, end, the squares that it clears (victims or huffed pieces), and whether it crowns."""

Counts: TypeAlias = tuple[int, ...]
"""Plies run by each draw limit, in order; -1 while its ending is not on the board."""

Material: TypeAlias = tuple[int, int, int, int]
"""The mover's men and kings, then the other side's."""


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


class RulesRecord(NamedTuple):
    size: int
    men_capture_backward: bool
    kings_fly: bool
    take_most: bool
    crown_in_passing: bool
    must_capture: bool
    huff: bool
    repetition_draws: bool
    limits: tuple[Limit, ...]


class Budget(NamedTuple):
    """When a search stops: at the first of these limits. Without `time_ms` it can be repeated exactly."""

    nodes: int = 1 << 60
    depth: int = 100
    time_ms: float | None = None
    thread_time: bool = False
    """Count the thread's CPU time, not the wall clock's, so that a match is fair on a busy machine."""


class Sight(NamedTuple):
    """How a weaker player sees less."""

    horizon: int = 128
    """Nothing is seen past this many plies, not even a capture."""
    haze: int = 0
    """Each position is misjudged by up to this many hundredths of a man."""
    focus: int = 0
    """The chance, in percent, that one move's horizon lies a ply further off; and again, and so on."""


class Tuning(NamedTuple):
    """The selective parts of the search. Zero turns one off, so that a match can show its worth."""

    history: int = 1
    reductions: int = 2
    """The most plies taken from a late move."""
    probcut: int = 10
    """The margin, for each ply of depth, by which a shallow search must clear beta."""
    single_reply: int = 1
    probcut_floor: int = 0
    """Added to ProbCut's margin at every depth."""
    probcut_gate: int = 0
    """Try ProbCut only where the evaluation reaches beta. That is cheap enough to begin a ply lower."""
