"""Elo differences and their intervals, from the scores of pairs.

The two games of a pair share an opening, so they are not independent; pairs are. Nothing is assumed about
how often a pair ends each way: a score is judged by the likeliest distribution that has it as its mean (the
empirical likelihood). Unlike a normal approximation, that stays honest when every game is drawn, or won.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

from service.bot.matches.tally import PairCounts

_PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
_DROP_AT_95 = 3.841459 / 2  # half the 95th percentile of chi-squared with one degree of freedom
_HALVINGS = 22
_MAX_STEPS = 60
_TOLERANCE = 1e-7
_NEARLY = 1 - 1e-12


@dataclass(frozen=True, slots=True)
class Elo:
    """A difference in strength, with its 95% interval. After a clean sweep one end is infinite."""

    estimate: float
    low: float
    high: float

    @property
    def error(self) -> float:
        """Half the interval's width; if one end is open, the distance to the other."""
        sides = [side for side in (self.estimate - self.low, self.high - self.estimate) if side < math.inf]
        return sum(sides) / len(sides)

    def __str__(self) -> str:
        return f"{self.estimate:+.1f} [{self.low:+.1f}, {self.high:+.1f}]"


def expected_score(elo: float) -> float:
    return 1 / (1 + math.pow(10, -elo / 400))


def elo_of(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


@lru_cache(maxsize=4096)
def measure(pairs: PairCounts) -> Elo | None:
    """None before the first pair. A clean sweep is estimated as if one more game had been drawn."""
    total = sum(pairs)
    if not total:
        return None
    score = sum(count * value for count, value in zip(pairs, _PAIR_SCORES, strict=True)) / total
    finite = score if 0 < score < 1 else (2 * total * score + 0.5) / (2 * total + 1)
    return Elo(elo_of(finite), elo_of(_bound(pairs, score, 0.0)), elo_of(_bound(pairs, score, 1.0)))


def log_likelihood(pairs: PairCounts, score: float) -> float:
    """Of the true mean being `score`, strictly between 0 and 1. It peaks at zero, at the observed mean."""
    gaps = [(count, value - score) for count, value in zip(pairs, _PAIR_SCORES, strict=True) if count]
    # The likeliest distribution divides each frequency by 1 + tilt * gap, for the tilt that gives it this
    # mean. At either end of the tilt's range, an extreme result that was never seen takes up the rest.
    low, tilt, high = -_NEARLY / (1 - score), 0.0, _NEARLY / score
    for _ in range(_MAX_STEPS):
        slope = curve = 0.0
        for count, gap in gaps:
            pull = gap / (1 + tilt * gap)
            slope += count * pull
            curve += count * pull * pull
        if slope * slope <= _TOLERANCE * curve or abs(slope) * (high - low) <= _TOLERANCE:
            break
        low, high = (tilt, high) if slope > 0 else (low, tilt)
        newton = tilt + slope / curve
        tilt = newton if low < newton < high else (low + high) / 2
    return -sum([count * math.log1p(tilt * gap) for count, gap in gaps])


def _bound(pairs: PairCounts, inside: float, outside: float) -> float:
    if inside == outside:
        return outside
    for _ in range(_HALVINGS):
        score = (inside + outside) / 2
        if log_likelihood(pairs, score) > -_DROP_AT_95:
            inside = score
        else:
            outside = score
    return score
