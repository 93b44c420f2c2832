"""The table and the crosstable. They are counted afresh from the results, so they cannot drift."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from service.bot.matches.elo import Elo, measure
from service.bot.matches.tally import NO_PAIRS, ScoredGame, Tally, halves_for
from service.database import Transaction
from service.draughts import Color
from service.tournaments.fixtures import Fixture, State, find_fixtures
from service.tournaments.tables import fixtures
from service.tournaments.terms import Format
from service.tournaments.tournament import Entrant, Tournament


@dataclass(slots=True)
class Score:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    def add(self, halves: int) -> None:
        self.lost += halves == 0
        self.drawn += halves == 1
        self.won += halves == 2


@dataclass(slots=True)
class Standing:
    """One entrant's line of the table. Opponents are given by number."""

    entrant: Entrant
    bye_points: int
    score: Score = field(default_factory=Score)
    against: defaultdict[int, Score] = field(default_factory=lambda: defaultdict(Score))
    rank: int = 0
    sonneborn_berger: float = 0
    buchholz: float | None = None
    elo: Elo | None = None
    """Relative to the opponents that it met."""

    @property
    def points(self) -> float:
        return self.score.points + self.bye_points

    @property
    def sort_key(self) -> tuple[float, ...]:
        return self.points, self.buchholz or 0, self.sonneborn_berger, self.score.won


def standings(tx: Transaction, tournament: Tournament) -> list[Standing]:
    return table_of(tournament, find_fixtures(tx, tournament.id, fixtures.c.state == State.PLAYED))


def table_of(tournament: Tournament, played: list[Fixture]) -> list[Standing]:
    """Best first. Those who are level on points, tie-breaks and wins share a rank."""
    lines, tallies = score_lines(tournament, played), _tallies(played)
    for number, line in lines.items():
        opponents = [(lines[opponent].points, score.points) for opponent, score in line.against.items()]
        line.sonneborn_berger = float(sum(theirs * taken for theirs, taken in opponents))
        if tournament.terms.format is Format.SWISS:
            line.buchholz = float(sum(theirs for theirs, _ in opponents))
        counts = [tally.pairs for tally in tallies[number].values()]
        line.elo = measure(tuple(map(sum, zip(NO_PAIRS, *counts, strict=True))))
    table = sorted(lines.values(), key=lambda line: line.sort_key, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, line in enumerate(table, start=1):
        line.rank = ranks.setdefault(line.sort_key, place)
    return table


def score_lines(tournament: Tournament, schedule: Iterable[Fixture]) -> dict[int, Standing]:
    """Each entrant's points, by number. A bye is worth as much as winning every game of a round."""
    a_round = 2 * tournament.terms.pairs
    lines = {
        number: Standing(entrant, entrant.byes * a_round) for number, entrant in tournament.entrants.items()
    }
    for fixture in schedule:
        if fixture.state == State.PLAYED:
            for_black = scored(fixture, Color.BLACK).halves
            for own, other, halves in (
                (fixture.black, fixture.white, for_black),
                (fixture.white, fixture.black, 2 - for_black),
            ):
                lines[own].score.add(halves)
                lines[own].against[other].add(halves)
    return lines


def scored(fixture: Fixture, color: Color) -> ScoredGame:
    winner = Color(fixture.winner) if fixture.winner else None
    return ScoredGame(halves_for(color, winner), fixture.fingerprint or "")


def _tallies(played: list[Fixture]) -> defaultdict[int, defaultdict[int, Tally]]:
    """By player and opponent, from whole pairs. A forfeit says nothing about strength."""
    tallies: defaultdict[int, defaultdict[int, Tally]] = defaultdict(lambda: defaultdict(Tally))
    contested = {fixture.number: fixture for fixture in played if fixture.fingerprint}
    for number, fixture in contested.items():
        if partner := contested.get(number ^ 1):
            tally = tallies[fixture.black][fixture.white]
            tally.add(scored(fixture, Color.BLACK), scored(partner, Color.WHITE))
    return tallies
