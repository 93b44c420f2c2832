"""Measuring the ladder: each level against the one below."""

import math
from itertools import pairwise
from pathlib import Path

from tqdm import tqdm

from service.bot.ballots import deal_ballots
from service.bot.ladder import Step
from service.bot.levels import LEVELS
from service.bot.matches.configuration import read_configuration
from service.bot.matches.elo import measure
from service.bot.matches.journal import open_journal
from service.bot.matches.match import Match
from service.bot.matches.report import Report
from service.bot.matches.sprt import Sprt
from service.bot.matches.tally import fingerprint
from service.draughts import Rules, Variant

TOP_STEP_DIVISOR = 100
"""At full size the top step would take hours, so both of its node budgets are divided by this."""
_QUICK_NODES = 5_000
_MORE_WHEN_QUICK = 4


def measure_ladder(variant: Variant, pairs: int, threads: int, folder: Path) -> dict[str, Step]:
    """Quick levels play four times the pairs. The games are kept in the folder, so a run resumes."""
    rules, steps = Rules.of(variant), {}
    for below, level in pairwise(["random", *LEVELS]):
        players = [level, below]
        if level == list(LEVELS)[-1]:
            players = [f"{name},nodes={LEVELS[name].nodes // TOP_STEP_DIVISOR}" for name in players]
        first, second = (read_configuration(rules, player) for player in players)
        match = Match(rules, first, second, deal_ballots(rules, 0), 0)
        terms = match.terms | {"levels": repr([LEVELS[level], LEVELS.get(below)])}
        count = pairs * (_MORE_WHEN_QUICK if LEVELS[level].nodes <= _QUICK_NODES else 1)
        report = Report(match, Sprt())
        with open_journal(folder / f"{fingerprint(str(terms), ())}.jsonl", terms) as journal:
            title = f"{variant.name}, {level}"
            for pair in tqdm(journal.pairs(match, count, threads), title, count, leave=False, disable=None):
                report.add(pair)
        elo = measure(report.tally.pairs)
        assert elo is not None, "the first pair repeats no game"
        high = None if math.isinf(elo.high) else round(elo.high)
        steps[level] = Step(
            round(elo.estimate), round(max(elo.low, -9999)), high, 2 * sum(report.tally.pairs)
        )
    return steps
