"""Telling the variant of games that name none, by trying them in each."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from service.draughts.pdn.game_text import GameText
from service.draughts.pdn.game_types import is_widely_recorded, tagged_variant
from service.draughts.pdn.reader import GameReader
from service.draughts.pdn.record import BadGame
from service.draughts.pdn.replay import BudgetSpent, EffortBudget
from service.draughts.variant import VARIANTS, Variant

_MOST_CHARACTERS = 500_000
_DECISIVE_LEAD = 100
_ENOUGH_GAMES = 200
_GAMES_FOR_EVERY_VARIANT = 20
_CLEAR_LEAD = 3


class Guess(NamedTuple):
    variant: Variant
    rivals: list[Variant]
    """Others that fit about as well."""


def detect_variant(games: Iterable[GameText], tagged: Counter[Variant], budget: EffortBudget) -> Guess:
    """The variant in which most of the first untagged games are legal.

    A tie goes to the commonest in `tagged`, which counts the file's other games, and then to the first in
    `VARIANTS`. With no legal game at all, the variant in which they go furthest gives the best messages.
    """
    trial, tagged = _Trial(budget), tagged.copy()
    first_offset = None
    for game in games:
        first_offset = game.offset if first_offset is None else first_offset
        if trial.is_decided or game.offset - first_offset > _MOST_CHARACTERS:
            break
        with suppress(BadGame):
            if named := tagged_variant(game):
                tagged[named] += 1
            elif game.fault is None:
                trial.add(game)
    scores = trial.legal or trial.plies
    best = max(VARIANTS.values(), key=lambda variant: (scores[variant], tagged[variant]))
    # Many rare variants differ from a common one only now and then, so they raise no doubt about it.
    if is_widely_recorded(best):
        near = [other for other in VARIANTS.values() if is_widely_recorded(other)]
        least = trial.legal[best]
    else:
        near, least = list(VARIANTS.values()), trial.legal[best] - _CLEAR_LEAD + 1
    rivals = [other for other in near if other is not best and trial.legal[other] >= least]
    rivals.sort(key=lambda other: (-trial.legal[other], -trial.plies[other]))
    return Guess(best, rivals if trial.legal[best] else [])


class _Trial:
    """Counts the games that are legal in each variant, and stops trying those that fall behind."""

    def __init__(self, budget: EffortBudget) -> None:
        self.legal: Counter[Variant] = Counter()
        self.plies: Counter[Variant] = Counter()
        """How far the other games went."""
        self._candidates = list(VARIANTS.values())
        self._budget, self._games = budget, 0

    @property
    def is_decided(self) -> bool:
        return len(self._candidates) < 2

    def add(self, game: GameText) -> None:
        is_lettered = game.is_lettered
        for variant in self._candidates:
            if is_lettered and not variant.algebraic:
                continue
            try:
                GameReader(game, variant, self._budget)
                self.legal[variant] += 1
            except BadGame as fault:
                self.plies[variant] += fault.plies + (fault.code != "invalid_fen") + is_lettered
            except BudgetSpent:
                self._candidates = []
                return
        self._games += 1
        if self._games >= _GAMES_FOR_EVERY_VARIANT:
            self._drop_losers()

    def _drop_losers(self) -> None:
        most = max(self.legal.values(), default=0)
        of_common = max(self.legal[variant] for variant in VARIANTS.values() if is_widely_recorded(variant))
        margin = _DECISIVE_LEAD if self._games < _ENOUGH_GAMES else 1
        self._candidates = [
            variant
            for variant in self._candidates
            if most - self.legal[variant] < margin
            and (is_widely_recorded(variant) or self.legal[variant] > of_common)
        ]
