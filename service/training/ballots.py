"""Balanced openings, found by our own search.

The short ballots are all the balanced positions three plies from the start, as in American three-move play.
There are too few of them for a long match, so a sample of deeper ones follows.
"""

import gzip
import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from service.bot.analysis import rank_moves
from service.bot.ballots import Opening, ballot_file
from service.draughts import History, Position, Rules, Variant
from service.engine.options import Budget

SHORT_PLIES = 3
DEEP_PLIES = 6
DEEP_BALLOTS = 2_000
NODES = 10_000
"""For each deep ballot. The short ones share as many again as all the deep ones take."""
MARGIN = 50
"""Half a man: an opening may favour a side, which each player gets once, but not decide the game."""

_QUICK_SEARCH = Budget(1_000)


def find_ballots(variant: Variant, deep: int = DEEP_BALLOTS, nodes: int = NODES) -> Iterator[Opening]:
    """The short ballots, and then `deep` deeper ones. The same engine always finds the same."""
    start = History.begin(Position.start(Rules.of(variant)))
    short = [line for line in _distinct(_all_lines(start, SHORT_PLIES)) if _is_playable(line[1])]
    thorough = Budget(max(nodes, nodes * deep // max(len(short), 1)))
    yield from (Opening(moves) for moves, history in short if _imbalance(history, thorough) <= MARGIN)
    rng = random.Random(variant.game_type or variant.name)
    # Far more tries than any variant needs; the bound is for a request that the variant cannot meet.
    tries = (_random_line(start, rng) for _ in range(100 * deep))
    balanced = (
        Opening(moves)
        for moves, history in _distinct(tries)
        if _is_playable(history) and _imbalance(history, Budget(nodes)) <= MARGIN
    )
    yield from (ballot for _, ballot in zip(range(deep), balanced, strict=False))


def write_ballots(variant: Variant, ballots: Iterable[Opening], folder: Path) -> Path:
    lines = [str(ballot) for ballot in sorted(ballots, key=lambda ballot: (len(ballot.moves), ballot.moves))]
    path = ballot_file(variant, folder)
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0))
    return path


_Line = tuple[tuple[str, ...], History]


def _all_lines(history: History, plies: int) -> Iterator[_Line]:
    if not plies:
        yield (), history
        return
    for move in history.legal_moves:
        for rest, end in _all_lines(history.play(move), plies - 1):
            yield (move.notation, *rest), end


def _random_line(history: History, rng: random.Random) -> _Line:
    moves = []
    for _ in range(DEEP_PLIES):
        if not history.legal_moves:
            break
        move = history.legal_moves[int(rng.random() * len(history.legal_moves))]
        moves.append(move.notation)
        history = history.play(move)
    return tuple(moves), history


def _distinct(lines: Iterable[_Line]) -> Iterator[_Line]:
    seen = set()
    for moves, history in lines:
        if history.position.plain not in seen:
            seen.add(history.position.plain)
            yield moves, history


def _is_playable(history: History) -> bool:
    """Most lines simply drop a man, and a quick search shows it."""
    return not history.outcome and _imbalance(history, _QUICK_SEARCH) <= 1.5 * MARGIN


def _imbalance(history: History, budget: Budget) -> int:
    return abs(rank_moves(history, history.legal_moves, budget).lines[0].score)
