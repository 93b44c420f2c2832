"""Glicko-2, in the steps and symbols of Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

TAU = 0.5
START_RATING = 1500.0
START_DEVIATION = 350.0

# A rating is settled once its deviation is this low, which takes a dozen or so even games.
SETTLED_DEVIATION = 110.0

# An idle player's deviation grows once in each period. At this length, 60 grows to 110 in about a year.
IDLE_PERIOD_MS = 5 * 24 * 60 * 60 * 1000

_SCALE = 173.7178
_TOLERANCE = 1e-6

# Past this gap in log-odds a result is certain to the precision of a float, and its variance infinite.
_WIDEST_GAP = 20.0


@dataclass(frozen=True)
class Rating:
    rating: float = START_RATING
    deviation: float = START_DEVIATION
    volatility: float = 0.06

    @property
    def is_settled(self) -> bool:
        return self.deviation <= SETTLED_DEVIATION

    @property
    def settled_for_ms(self) -> int:
        """How long the player can be idle before the rating is provisional: 0 if it is already."""
        if not self.is_settled:
            return 0
        periods = (SETTLED_DEVIATION**2 - self.deviation**2) / (_SCALE * self.volatility) ** 2
        return (math.floor(periods) + 1) * IDLE_PERIOD_MS

    def after_idle(self, idle_ms: int) -> "Rating":
        """Step 6, once for each whole period without a rated game."""
        periods = idle_ms // IDLE_PERIOD_MS
        if periods <= 0:
            return self
        deviation = math.sqrt(self.deviation**2 + periods * (_SCALE * self.volatility) ** 2)
        return replace(self, deviation=min(deviation, START_DEVIATION))


def rate(player: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after a period with these opponents, at least one, and scores: 1, 0.5 or 0."""
    phi = player.deviation / _SCALE
    information = surprise = 0.0
    for opponent, score in results:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        gap = g * (player.rating - opponent.rating) / _SCALE
        expected = 1 / (1 + math.exp(-max(-_WIDEST_GAP, min(gap, _WIDEST_GAP))))
        information += g * g * expected * (1 - expected)
        surprise += g * (score - expected)
    sigma = _next_volatility(player.volatility, phi, v=1 / information, delta=surprise / information)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    return Rating(player.rating + _SCALE * phi**2 * surprise, min(_SCALE * phi, START_DEVIATION), sigma)


def _next_volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """Step 5: the root of f, by the Illinois algorithm."""
    start = math.log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + v + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / TAU**2

    a = start
    if delta**2 > phi**2 + v:
        b = math.log(delta**2 - phi**2 - v)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
