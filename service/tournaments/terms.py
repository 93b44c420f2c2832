"""A tournament's settings, and their limits. The enumerations' values are stored, and sent to callers."""

import math
from dataclasses import dataclass
from enum import StrEnum

from service.bot.matches.sprt import Sprt
from service.draughts import Rules
from service.games.clock import TimeControl
from service.games.terms import Visibility
from service.refusals import Invalid

DEFAULT_CONCURRENCY = 16

MOST_PLAYERS = 256
MOST_GAMES = 20_000
MOST_ROUNDS = 30
MOST_OPENINGS = 2_000
MOST_AT_ONCE = 128


class Format(StrEnum):
    ROUND_ROBIN = "round_robin"
    GAUNTLET = "gauntlet"
    SWISS = "swiss"


class Openings(StrEnum):
    BALLOTS = "ballots"
    START = "start"
    CUSTOM = "custom"


@dataclass(frozen=True, kw_only=True)
class Terms:
    """Each pairing plays `pairs` openings, each with both colours. `control` is the users' clock."""

    rules: Rules
    seed: int
    name: str | None = None
    format: Format = Format.ROUND_ROBIN
    openings: Openings = Openings.BALLOTS
    pairs: int = 1
    rounds: int | None = None
    control: TimeControl | None = None
    concurrency: int = DEFAULT_CONCURRENCY
    sprt: Sprt | None = None
    visibility: Visibility = Visibility.PUBLIC

    def __post_init__(self) -> None:
        if self.rounds is not None and self.format is not Format.SWISS:
            raise Invalid("invalid_tournament", "Only a Swiss has `rounds`. For more games, raise `pairs`.")
        if self.sprt and self.format is Format.SWISS:
            raise Invalid("invalid_tournament", "An SPRT is for two players, so it cannot be a Swiss.")

    def rounds_for(self, players: int) -> int:
        """How many times pairings are made. A Swiss never has more rounds than it can without a rematch."""
        if self.format is not Format.SWISS:
            return 1
        enough = math.ceil(math.log2(max(players, 2))) + 1
        return min(self.rounds or enough, max(1, players - 1 + players % 2))

    def games_a_round(self, players: int) -> int:
        pairings = {
            Format.ROUND_ROBIN: math.comb(players, 2),
            Format.GAUNTLET: max(0, players - 1),
            Format.SWISS: players // 2,
        }
        return 2 * self.pairs * pairings[self.format]

    def why_too_many(self, players: int) -> str | None:
        """The reason why this many players are too many, or None if they fit."""
        if self.sprt and players > 2:
            return "An SPRT has two players."
        if players > MOST_PLAYERS:
            return f"A tournament has at most {MOST_PLAYERS} players."
        if (games := self.rounds_for(players) * self.games_a_round(players)) > MOST_GAMES:
            return f"{players} players would play {games:,} games, and the limit is {MOST_GAMES:,}."
        return None
