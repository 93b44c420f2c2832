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
_FIRST_GAMES = 20
_ENOUGH_GAMES = 200
_DECISIVE_LEAD = 100
_CLEAR_LEAD = 3
_CONVINCING_PLIES = 10


class Guess(NamedTuple):
    variant: Variant
    rivals: list[Variant]
    """Others that fit about as well."""


def detect_variant(games: Iterable[GameText], tagged: Counter[Variant], budget: EffortBudget) -> Guess:
    """The variant in which most of the first untagged games are legal.

    A tie goes to the commonest in `tagged`, which counts the file's other games, and then to the first in
    `VARIANTS`. Most rare variants differ from a common one only now and then, so they are tried only if a
    game is illegal in the best of the common ones.
    """
    tagged = tagged.copy()
    trial = _Trial([each for each in VARIANTS.values() if is_widely_recorded(each) or tagged[each]], budget)
    with suppress(BudgetSpent):
        _sample(games, trial, tagged)
    # With no legal game at all, the variant in which they go furthest gives the most useful messages.
    scores = trial.legal or trial.plies
    best = max(trial.variants, key=lambda variant: (scores[variant], tagged[variant]))
    with suppress(BudgetSpent):
        if rare := _rare_variant(trial, best):
            return rare
    most = trial.legal[best]
    return Guess(
        best, [other for other in trial.variants if other is not best and 0 < most == trial.legal[other]]
    )


class _Trial:
    """Counts the games that are legal in each variant, and stops trying those that fall behind."""

    def __init__(self, variants: list[Variant], budget: EffortBudget) -> None:
        self.variants = self._candidates = variants
        self.legal: Counter[Variant] = Counter()
        self.plies: Counter[Variant] = Counter()
        """How far the other games went."""
        self.first_games: list[tuple[GameText, dict[Variant, int | None]]] = []
        """Each with its `fault_ply` in the variants."""
        self._budget, self._games = budget, 0

    @property
    def is_decided(self) -> bool:
        return len(self._candidates) < 2

    def add(self, game: GameText) -> None:
        faults = {variant: self.fault_ply(game, variant) for variant in self._candidates}
        self.legal.update(variant for variant, ply in faults.items() if ply is None)
        self._games += 1
        if self._games <= _FIRST_GAMES:
            self.first_games.append((game, faults))
        most = max(self.legal.values(), default=0)
        if self._games >= _ENOUGH_GAMES:
            least = most
        elif self._games == _FIRST_GAMES == most:
            least = 1
        else:
            least = most - _DECISIVE_LEAD + 1
        self._candidates = [variant for variant in self._candidates if self.legal[variant] >= least]

    def fault_ply(self, game: GameText, variant: Variant) -> int | None:
        """How many of its plies are legal, unless the whole game is."""
        if game.is_lettered and not variant.algebraic:
            return 0
        try:
            GameReader(game, variant, self._budget)
        except BadGame as fault:
            self.plies[variant] += fault.plies + (fault.code != "invalid_fen") + game.is_lettered
            return fault.plies
        return None


def _sample(games: Iterable[GameText], trial: _Trial, tagged: Counter[Variant]) -> None:
    first_offset = None
    for game in games:
        first_offset = game.offset if first_offset is None else first_offset
        if trial.is_decided or game.offset - first_offset > _MOST_CHARACTERS:
            return
        with suppress(BadGame):
            if named := tagged_variant(game):
                tagged[named] += 1
            elif game.fault is None:
                trial.add(game)


def _rare_variant(trial: _Trial, common: Variant) -> Guess | None:
    """One in which more of the first games are legal than in `common`."""
    games = [game for game, _ in trial.first_games]
    misfits = [
        (game, ply) for game, faults in trial.first_games if (ply := faults.get(common, 0)) is not None
    ]
    legal = {common: len(games) - len(misfits)}
    for variant in VARIANTS.values():
        if variant in trial.variants:
            continue
        # A mistaken move may happen to be legal in another variant, but seldom many moves after it.
        saved = (
            len(game.main_line.moves) - ply for game, ply in misfits if trial.fault_ply(game, variant) is None
        )
        if sum(saved) >= _CONVINCING_PLIES:
            legal[variant] = sum(trial.fault_ply(game, variant) is None for game in games)
    best, *others = sorted(legal, key=lambda variant: -legal[variant])
    rivals = [other for other in others if legal[best] - legal[other] < _CLEAR_LEAD]
    return None if best is common else Guess(best, rivals)
