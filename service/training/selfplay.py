"""Games of the engine against itself, kept as quiet positions with the chance of winning from each."""

import math
import random
from pathlib import Path
from typing import NamedTuple

from service.bot.files import write_atomically
from service.bot.tables import tables_for
from service.bot.tuning import tuning_for
from service.bot.weights import Weights
from service.draughts import Color, History, Move, Position, Rules
from service.engine.evaluation import Evaluator
from service.engine.options import Budget, Handicap
from service.engine.record import PlainBoard
from service.engine.searcher import PROVEN_SCORE, WIN_SCORE, Searcher
from service.training.samples import samples_of
from service.training.table_samples import chance_in, known_chance, table_samples

# TD(lambda): a position is labelled with the searches that followed it and the result, each ply
# counting this much less than the one before. The result alone is mostly later mistakes.
_TD_LAMBDA = 0.9
# Random moves alone soon give a man away, and with few of them the same games come round again and again.
_RANDOM_OPENING_PLIES = (2, 6)
_NOISY_OPENING_PLIES = (0, 12)
_EXPLORATION_RATE = 0.04
_NOISY = Handicap(max_ply=4, noise=60)
# The chances, each ply, of stopping early. Otherwise most of the work goes on king moves and lost causes.
_STOP_WHEN_SHUFFLING = 0.04
_STOP_WHEN_DECIDED = 0.15
_DECIDED_LOG_ODDS = 3
_HOPELESS_LOG_ODDS = 7
_SHUFFLING_PLIES = 24
_TABLE_WALKS_PER_GAME = 2


class _Turn(NamedTuple):
    board: PlainBoard
    chance: float
    is_quiet: bool
    was_exploration: bool


def play_games(weights: Weights, games: int, nodes: int, seed: str, path: Path) -> None:
    """The same arguments give the same file."""
    rng, evaluator = random.Random(seed), weights.evaluator()
    tables, samples = tables_for(weights.rules), []
    for _ in range(games):
        turns, result, end = _play(weights, evaluator, nodes, rng)
        samples += _labelled(turns, result)
        if tables:
            for _ in range(_TABLE_WALKS_PER_GAME):
                samples += table_samples(tables, end, rng)
    write_atomically(path, samples_of(weights.variant, samples).tobytes())


def _play(
    weights: Weights, evaluator: Evaluator, nodes: int, rng: random.Random
) -> tuple[list[_Turn], float, Position]:
    """The turns that were searched, White's share of the result, and the last position."""
    rules = weights.rules
    history, tables, shuffled = _opening(rules, evaluator, nodes, rng), tables_for(rules), 0
    turns: list[_Turn] = []
    while moves := history.legal_moves:
        position, move = history.position, moves[0]
        if tables and (known := known_chance(tables, position)) is not None:
            return turns, known if position.plain.white_to_move else 1 - known, position
        if len(moves) > 1:
            score, best = _search(history, evaluator, Budget(nodes), Handicap(), rng)
            # Plausible mistakes lead to positions that good play would never show.
            move = _noisy_move(history, evaluator, nodes, rng) if rng.random() < _EXPLORATION_RATE else best
            lead, chance = abs(score) / weights.odds_scale, _chance_of(score, weights.odds_scale)
            turns.append(_Turn(position.plain, chance, not best.captures, move != best))
            if rng.random() < _chance_of_stopping(lead, shuffled):
                return turns, chance if position.plain.white_to_move else 1 - chance, position
            if shuffled >= _SHUFFLING_PLIES and lead < 1:
                return turns, 0.5, position
        shuffled = shuffled + 1 if position.is_king(move.start) and not move.captures else 0
        history = history.play(move)
    winner = history.outcome and history.outcome.winner
    return turns, {Color.WHITE: 1.0, Color.BLACK: 0.0, None: 0.5}[winner or None], history.position


def _chance_of(score: int, odds_scale: float) -> float:
    if abs(score) > PROVEN_SCORE:
        return chance_in(WIN_SCORE - abs(score), wins=score > 0)
    return 1 / (1 + math.exp(-max(-20, min(score / odds_scale, 20))))


def _opening(rules: Rules, evaluator: Evaluator, nodes: int, rng: random.Random) -> History:
    history, random_plies = History.begin(Position.start(rules)), rng.randint(*_RANDOM_OPENING_PLIES)
    for ply in range(random_plies + rng.randint(*_NOISY_OPENING_PLIES)):
        if moves := history.legal_moves:
            is_random = ply < random_plies or len(moves) == 1
            history = history.play(
                rng.choice(moves) if is_random else _noisy_move(history, evaluator, nodes, rng)
            )
    return history


def _noisy_move(history: History, evaluator: Evaluator, nodes: int, rng: random.Random) -> Move:
    return _search(history, evaluator, Budget(nodes // 8), _NOISY, rng)[1]


def _chance_of_stopping(lead: float, shuffled: int) -> float:
    if lead > _DECIDED_LOG_ODDS:
        return 1 if lead > _HOPELESS_LOG_ODDS else _STOP_WHEN_DECIDED
    return _STOP_WHEN_SHUFFLING if shuffled else 0


def _search(
    history: History, evaluator: Evaluator, budget: Budget, handicap: Handicap, rng: random.Random
) -> tuple[int, Move]:
    position = history.position
    rules, moves = position.rules, {move.plain: move for move in history.legal_moves}
    searcher = Searcher(
        rules.referee, evaluator, tables_for(rules), position.plain, history.counts, history.boards, budget
    )
    [(score, line)] = searcher.rank(list(moves), 1, handicap, tuning_for(rules), rng.getrandbits(32))
    return score, moves[line[0]]


def _labelled(turns: list[_Turn], result: float) -> list[tuple[PlainBoard, float]]:
    samples, white_chance = [], result
    for turn in reversed(turns):
        own = turn.chance if turn.board.white_to_move else 1 - turn.chance
        white_chance = own if turn.was_exploration else own + _TD_LAMBDA * (white_chance - own)
        if turn.is_quiet:
            samples.append((turn.board, white_chance if turn.board.white_to_move else 1 - white_chance))
    return samples
