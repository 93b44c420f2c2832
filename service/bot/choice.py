"""A level's choice of a move."""

import random
import secrets
import time
from dataclasses import dataclass, replace

from service.bot.analysis import SearchOptions, SearchReport, Source, Verdict, rank_moves
from service.bot.book import book_moves
from service.bot.identity import engine_name
from service.bot.levels import NO_HANDICAP, Level
from service.draughts import History, Move, PositionTooComplex, Variant
from service.draughts.faults import game_over
from service.engine.options import Budget, Handicap, Stop

MAX_SEED = 2**53 - 1
"""The largest integer that JavaScript holds exactly."""

_MAX_SEARCHES = 3


@dataclass(frozen=True)
class Choice:
    move: Move
    score: int | None
    """For the side to move, as the level saw it; None for a move that needed no search."""
    verdict: Verdict | None
    search: SearchReport


def choose_move(
    history: History,
    level: Level,
    seed: int | None = None,
    time_ms: float | None = None,
    *,
    stop: Stop | None = None,
) -> Choice:
    """The same history, level and seed give the same move, unless `time_ms` cuts the search short.

    Raises `IllegalMove` if the game is over.
    """
    nodes = Budget().nodes if time_ms is not None and level.uses_all_time else level.nodes
    options = options_of(level, history.position.rules.variant)
    return choose_within(history, Budget(nodes, time_ms=time_ms, stop=stop), options, seed)


def options_of(level: Level, variant: Variant) -> SearchOptions:
    return SearchOptions(
        level.handicap_in(variant),
        uses_tables=level.uses_book_and_tables,
        uses_book=level.uses_book_and_tables,
    )


def choose_within(
    history: History, budget: Budget, options: SearchOptions, seed: int | None = None
) -> Choice:
    """`choose_move` for any budget and options."""
    started = time.perf_counter()
    if outcome := history.outcome:
        raise game_over(outcome, history.position.rules.record.goal)
    if seed is None:
        seed = secrets.randbits(31)
    if len(history.legal_moves) == 1:
        return _unsearched(history, history.legal_moves[0], None, Source.FORCED, seed)
    # `random()` alone is promised to stay the same from one Python to the next; `shuffle` is not.
    rng = random.Random(seed)
    moves = sorted(history.legal_moves, key=lambda _: rng.random())
    if options.uses_book and (known := book_moves(history.position)):
        move = next(move for move in moves if move.notation in known)
        return _unsearched(history, move, known[move.notation], Source.BOOK, seed)
    if options.handicap.extend_percent:
        options = replace(options, handicap=_handicap_for_a_move(options.handicap, rng))
    for _ in range(_MAX_SEARCHES):
        analysis = rank_moves(history, moves, _remaining(budget, started), options, seed=seed)
        best = analysis.lines[0]
        if len(moves) == 1 or _can_be_answered(history, best.move):
            break
        moves.remove(best.move)
    return Choice(best.move, best.score, best.verdict, analysis.search)


def _unsearched(history: History, move: Move, score: int | None, source: Source, seed: int) -> Choice:
    return Choice(move, score, None, SearchReport(0, 0, 0, source, seed, engine_name(history.position.rules)))


def _handicap_for_a_move(handicap: Handicap, rng: random.Random) -> Handicap:
    max_ply = handicap.max_ply
    while max_ply < NO_HANDICAP.max_ply and 100 * rng.random() < handicap.extend_percent:
        max_ply += 1
    return Handicap(max_ply, handicap.noise)


def _remaining(budget: Budget, started: float) -> Budget:
    if budget.time_ms is None or budget.thread_time:
        return budget
    # A little is kept back for freeing the table and writing the answer.
    return budget._replace(time_ms=0.97 * budget.time_ms - 0.5 - 1000 * (time.perf_counter() - started))


def _can_be_answered(history: History, move: Move) -> bool:
    """A move into a position that is too complex would be refused, so the bot looks for another."""
    try:
        history.position.play(move).perft(1)  # far cheaper than listing the moves with their routes
    except PositionTooComplex:
        return False
    return True
