"""Each level's measured Elo lead over the level below, and the ratings that follow from those leads."""

import json
from functools import cache
from typing import NamedTuple

from service.bot.files import SHIPPED
from service.draughts import variant_named

LADDER = SHIPPED / "ladder.json"
RANDOM_RATING = 300
"""The rating of random moves. In American it puts a new player's 1500 between `club` and `expert`."""


class Step(NamedTuple):
    """A level's match against the one below; the lowest plays random moves. The interval is at 95%."""

    elo: int
    low: int
    high: int | None
    """None after a clean sweep."""
    games: int


@cache
def _ladders() -> dict[str, dict[str, Step]]:
    ladders = json.loads(LADDER.read_text())
    return {name: {level: Step(**step) for level, step in steps.items()} for name, steps in ladders.items()}


def measured_in(variant: str) -> str:
    """The variant itself if it has a ladder; else the one most like it, by its board and its kings."""
    if variant in _ladders():
        return variant
    record = variant_named(variant).record

    def distance(name: str) -> tuple[int, bool]:
        other = variant_named(name).record
        return abs(other.width - record.width), other.kings_fly != record.kings_fly

    return min(_ladders(), key=distance)


def steps_in(variant: str) -> dict[str, Step]:
    """By level, weakest first, as measured in `measured_in(variant)`."""
    return _ladders()[measured_in(variant)]


def level_rating(level: str, variant: str) -> int:
    steps = steps_in(variant)
    return RANDOM_RATING + sum(step.elo for step in list(steps.values())[: list(steps).index(level) + 1])
