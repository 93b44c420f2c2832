"""An opening book from our own search.

Positions are searched in order of how likely a game is to reach them: early ones first, and those after good
moves before those after doubtful ones. Their scores are then backed up, so each sees further than its search.
"""

import heapq
import json
from pathlib import Path

from tqdm import tqdm

from service.bot import Analysis, analyse
from service.bot.book import Book
from service.bot.files import write_atomically
from service.bot.matches.tally import fingerprint
from service.draughts import History, Position, Rules, Variant

MARGIN = 4
"""The book keeps moves that are this close to the best, in hundredths of a man."""

_CANDIDATES = 4
_PLY_COST = 4  # one ply later is as unlikely as a move that is this much worse

_Scores = dict[str, int]


def make_book(variant: Variant, positions: int, nodes: int, folder: Path) -> Book:
    """Each deep search is kept in the folder, so another run repeats only the quick ones."""
    start = History.begin(Position.start(Rules.of(variant)))
    searched: dict[str, _Scores] = {}
    waiting = [(0, start.position.fen, 0, start)]
    with tqdm(desc=variant.name, total=positions, unit=" positions", disable=None) as bar:
        while waiting and len(searched) < positions:
            cost, fen, _, history = heapq.heappop(waiting)
            if fen in searched:
                continue
            quick_scores = _scores(analyse(history, len(history.legal_moves), nodes=nodes // 10))
            searched[fen] = _deep_scores(history, list(quick_scores)[:_CANDIDATES], nodes, folder)
            best = max(quick_scores.values())
            for notation, score in quick_scores.items():
                after = _next_choice(history, notation)[0]
                # Kings could repeat a position, and a book knows nothing of a game's past.
                if after.legal_moves and not after.position.plain.kings:
                    likelihood = cost + _PLY_COST + best - score
                    heapq.heappush(waiting, (likelihood, after.position.fen, id(after), after))
            bar.update()
    book: dict[str, _Scores] = {}
    _back_up(start, searched, book)
    return book


def _deep_scores(history: History, notations: list[str], nodes: int, folder: Path) -> _Scores:
    path = folder / f"{fingerprint(history.position.fen, ())}.json"
    if not path.exists():
        moves = [history.read_move(notation) for notation in notations]
        write_atomically(
            path, json.dumps(_scores(analyse(history, len(moves), nodes=nodes, among=moves))).encode()
        )
    scores: _Scores = json.loads(path.read_text())
    return scores


def _scores(analysis: Analysis) -> _Scores:
    return {line.move.notation: line.score for line in analysis.lines}


def _next_choice(history: History, notation: str) -> tuple[History, int]:
    """Past this move and any forced ones, with the sign that turns a score there into the mover's."""
    after, sign = history.play(history.read_move(notation)), -1
    while len(after.legal_moves) == 1:
        after, sign = after.play(after.legal_moves[0]), -sign
    return after, sign


def _back_up(
    history: History,
    searched: dict[str, _Scores],
    book: dict[str, _Scores],
    path: frozenset[str] = frozenset(),
) -> int:
    """Write this position's entry and those after it, and give its score."""
    fen = history.position.fen
    if fen not in book:
        scores = dict(searched[fen])
        for move in history.legal_moves:
            after, sign = _next_choice(history, move.notation)
            # Where men step sideways, a line can come back to a position on its own path.
            if after.position.fen in searched and after.position.fen not in path:
                scores[move.notation] = sign * _back_up(after, searched, book, path | {fen})
        best = max(scores.values())
        book[fen] = {notation: score for notation, score in scores.items() if score >= best - MARGIN}
    return max(book[fen].values())
