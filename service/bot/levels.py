"""The seven levels. None throws in a random move: the low ones err as people do, by seeing less.

A level's sight varies from move to move, as attention does. With a fixed horizon, each ply more would win
nearly every game, and no seven levels could reach from a child to a master in even steps.
"""

from dataclasses import dataclass

from service.draughts import Variant
from service.engine.record import Sight

CLEAR_SIGHT = Sight()
_BOARD_SIZES = (8, 10, 12)


@dataclass(frozen=True)
class Level:
    name: str
    description: str
    nodes: int
    horizon: int = CLEAR_SIGHT.horizon
    haze: int = 0
    focus: tuple[int, int, int] = (0, 0, 0)
    """By the size of the board. A longer game makes more of a gap in skill, so its gaps are smaller."""
    knows_theory: bool = False
    """Whether it uses the opening book and the endgame tables."""
    uses_all_time: bool = False
    """Whether `time_ms` replaces the node budget, instead of only cutting it short."""

    def sight_in(self, variant: Variant) -> Sight:
        return Sight(self.horizon, self.haze, self.focus[_BOARD_SIZES.index(variant.size)])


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
            knows_theory=True,
        ),
        Level("grandmaster", "Full strength.", 3_000_000, knows_theory=True, uses_all_time=True),
    )
}
DEFAULT_LEVEL = LEVELS["club"]
