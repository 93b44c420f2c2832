"""Moves are judged by the winning chances that they lose, so a man dropped in a lost game is no blunder."""

import math
from enum import StrEnum

from service.bot.analysis import Line

# A side that is a man ahead has an expected result of 0.84.
SCORE_SCALE = 60
_DECISIVE_CHANCES = 0.9


class Judgement(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self in _MIN_LOSS


_MIN_LOSS = {Judgement.BLUNDER: 0.30, Judgement.MISTAKE: 0.18, Judgement.INACCURACY: 0.09}


def chances(score: int) -> float:
    """The expected result for the side with this score, from 0 (a loss) to 1 (a win)."""
    return (1 + math.tanh(score / (2 * SCORE_SCALE))) / 2


def is_decisive(score: int) -> bool:
    """Whether the game is as good as won or lost."""
    return chances(abs(score)) > _DECISIVE_CHANCES


def chances_lost(best: Line, played: Line) -> float:
    return round(chances(best.score) - chances(played.score), 3)


def judge(best: Line, played: Line) -> Judgement:
    """For a move that was a choice."""
    if played.score >= best.score:
        return Judgement.BEST
    lost = chances_lost(best, played)
    return next((judgement for judgement, least in _MIN_LOSS.items() if lost >= least), Judgement.GOOD)
