"""What a match has shown so far, for people and for programs."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field

from service.bot.matches.elo import measure
from service.bot.matches.match import Match, Pair
from service.bot.matches.sprt import Hypothesis, Sprt
from service.bot.matches.tally import Tally
from service.draughts import Color

_FAULTS_SHOWN = 5


@dataclass
class Report:
    """Everything is from the first player's side."""

    match: Match
    sprt: Sprt
    tally: Tally = field(default_factory=Tally)
    played: int = 0
    verdict: Hypothesis | None = None
    """The first that the SPRT reached."""
    decided_at: int | None = None
    faults: list[str] = field(default_factory=list)

    def add(self, pair: Pair) -> None:
        self.played += 1
        self.tally.add(pair.as_black.scored_for(Color.BLACK), pair.as_white.scored_for(Color.WHITE))
        self.faults += [game.fault for game in pair if game.fault]
        if self.verdict is None:
            self.verdict = self.sprt.verdict(self.tally.pairs)
            self.decided_at = self.played if self.verdict else None

    @property
    def in_brief(self) -> str:
        return f"+{self.tally.won} ={self.tally.drawn} -{self.tally.lost}, Elo {measure(self.tally.pairs)}"

    def lines(self) -> Iterator[str]:
        match, tally, sprt = self.match, self.tally, self.sprt
        name = f"{match.rules.variant.name} {match.rules.switches_text}".rstrip()
        yield f"{match.first.name}  against  {match.second.name}  ({name})"
        yield f"Games  {2 * sum(tally.pairs)}: {tally.won} won, {tally.drawn} drawn, {tally.lost} lost"
        yield f"Pairs  {sum(tally.pairs)}: {', '.join(map(str, tally.pairs))} scored 0, ½, 1, 1½, 2"
        if tally.repeated:
            yield f"       {tally.repeated} more repeated an earlier game, and are not counted"
        yield f"Elo    {measure(tally.pairs)} (95%)"
        verdict = "undecided"
        if self.verdict:
            verdict = f"{self.verdict.upper()} accepted after {self.decided_at} pairs"
        yield (
            f"SPRT   {verdict}; H0 {sprt.elo0:+g}, H1 {sprt.elo1:+g},"
            f" LLR {sprt.llr(tally.pairs):.2f} ({sprt.lower:.2f}, {sprt.upper:.2f})"
        )
        if self.faults:
            yield f"Forfeits  {len(self.faults)}, counted as losses:"
            yield from (f"       {fault}" for fault in self.faults[:_FAULTS_SHOWN])

    def facts(self) -> dict[str, object]:
        """Ready for JSON, in which an open end of the interval is null."""
        tally, elo = self.tally, measure(self.tally.pairs)
        return self.match.terms | {
            "won": tally.won,
            "drawn": tally.drawn,
            "lost": tally.lost,
            "pairs": tally.pairs,
            "repeated_pairs": tally.repeated,
            "elo": elo and round(elo.estimate, 1),
            "elo_interval": elo
            and [None if math.isinf(end) else round(end, 1) for end in (elo.low, elo.high)],
            "sprt": asdict(self.sprt)
            | {"llr": round(self.sprt.llr(tally.pairs), 3), "verdict": self.verdict},
            "forfeits": self.faults,
        }
