"""The seven levels. None plays a random move: the low ones search less and evaluate with noise.

A level's depth limit varies at random from move to move. With a fixed limit, each ply more would win
nearly every game, and seven levels could not be spaced evenly from beginner to full strength.
"""

from dataclasses import dataclass

from service.draughts import Variant
from service.engine.options import Handicap

NO_HANDICAP = Handicap()
_WIDTHS = (8, 10, 12)


@dataclass(frozen=True)
class Level:
    name: str
    description: str
    nodes: int
    max_ply: int = NO_HANDICAP.max_ply
    noise: int = 0
    extend_percent: tuple[int, int, int] = (0, 0, 0)
    """By the width of the board. A longer game makes more of a gap in skill, so its gaps are smaller."""
    uses_book_and_tables: bool = False
    """Whether it uses the opening book and the endgame tables."""
    uses_all_time: bool = False
    """Whether `time_ms` replaces the node budget, instead of only cutting it short."""

    def handicap_in(self, variant: Variant) -> Handicap:
        return Handicap(self.max_ply, self.noise, self.extend_percent[_WIDTHS.index(variant.board.width)])


LEVELS = {
    level.name: level
    for level in (
        Level("trivial", "Seldom looks at your reply. For a first game.", 60, 1, 120, (35, 0, 0)),
        Level("beginner", "Looks at your reply half of the time.", 200, 1, 50, (50, 50, 50)),
        Level("casual", "Sees simple shots, and often leaves a man to be taken.", 600, 1, 40, (74, 72, 70)),
        Level("club", "Sees most shots, with a few lapses in a game.", 3_000, 1, 30, (88, 86, 82)),
        Level("expert", "Looks deep, with a lapse now and then.", 25_000, 1, 15, (95, 92, 88)),
        Level(
            "master",
            "Knows its theory, and always looks at your reply.",
            50_000,
            2,
            0,
            (95, 90, 82),
            uses_book_and_tables=True,
        ),
        Level("grandmaster", "Full strength.", 3_000_000, uses_book_and_tables=True, uses_all_time=True),
    )
}
DEFAULT_LEVEL = LEVELS["club"]
