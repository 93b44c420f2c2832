"""Logistic regression of self-play's winning chances on the evaluation's features, in minibatches."""

import numpy as np
from scipy import special

from service.bot.weights import Weights, in_stages
from service.draughts import Position
from service.draughts.board import squares_in
from service.engine.record import Goal
from service.training.model import Model
from service.training.optimizers import Adam, EmbeddingOptimizer, TableOptimizer
from service.training.samples import Samples, piece_counts, samples_of

_BATCH = 1024
_MAX_START_RATIO = 1.4
_MIN_LOG_ODDS_OF_A_MAN = 0.3
_WARM_UP_BATCHES = 100


def fit(
    start: Weights,
    samples: Samples,
    sample_count: int,
    seed: int,
    rate_scale: float = 1,
    *,
    embeddings: bool = False,
) -> Weights:
    """Stochastic gradient descent on `sample_count` samples, drawn at random with replacement.

    A `rate_scale` below 1 lowers the learning rate, and so keeps more of what the weights knew before.
    """
    rng, pieces, max_pieces = np.random.default_rng(seed), piece_counts(samples), start.starting_pieces
    # New networks start alike, so that an embedding means the same to every stage.
    models = [Model(stage, np.random.default_rng(seed), embeddings=embeddings) for stage in start.stages]
    shared = None if models[0].embeddings is None else EmbeddingOptimizer(models[0].embeddings)
    fitters = []
    for model in models:
        # A stage learns from a little beyond its ends, so that the score does not jump between stages.
        own = samples[(pieces >= model.min_pieces - 1) & (pieces <= max_pieces + 1)]
        model.embeddings, max_pieces = models[0].embeddings, model.min_pieces - 1
        fitters.append(_StageFitter(model, own, shared))
    shares = [sample_count * len(fitter.samples) // len(samples) // _BATCH for fitter in fitters]
    turns = rng.permutation(np.repeat(range(len(fitters)), shares))
    for done, turn in enumerate(turns):
        fitters[turn].step(rate_scale * min(1, (done + 1) / _WARM_UP_BATCHES) * (1 - done / len(turns)), rng)
    early = samples[pieces >= start.min_pieces]
    odds_scale = _odds_scale(models[0], early[:: len(early) // 50_000 + 1]) or start.odds_scale
    return in_stages([model.weights(odds_scale) for model in models])


class _StageFitter:
    def __init__(self, model: Model, samples: Samples, embeddings: EmbeddingOptimizer | None) -> None:
        self.model, self.samples, self.embeddings = model, samples, embeddings
        self.adams = [Adam(part) for part in model.dense]
        self.table = TableOptimizer(model.table, model.opposites())

    def step(self, rate_scale: float, rng: np.random.Generator) -> None:
        batch = self.samples[rng.integers(len(self.samples), size=_BATCH)]
        forward = self.model.forward(batch)
        errors = (special.expit(forward.log_odds) - batch["chance"])[:, None] * forward.phases
        gradients, by_embedding = self.model.gradients(forward, errors)
        for adam, gradient in zip(self.adams, gradients, strict=True):
            adam.step(gradient, rate_scale)
        self.table.accumulate(self.model.table_indices(forward.indices), errors, rate_scale)
        if self.embeddings:
            self.embeddings.accumulate(forward.indices, by_embedding, rate_scale)


def _odds_scale(model: Model, samples: Samples) -> float | None:
    """The scale at which a man is worth about 100. None under give-away, where it has no steady value."""
    if model.rules.record.goal is Goal.GIVEAWAY:
        return None
    # A lead in a real game often has compensation, so the middlegame alone can understate a man.
    at_start = _man_at_the_start(model)
    man = max(_man_in_the_middlegame(model, samples) or at_start, at_start / _MAX_START_RATIO)
    return round(100 / man, 1) if man >= _MIN_LOG_ODDS_OF_A_MAN else None


def _man_in_the_middlegame(model: Model, samples: Samples) -> float | None:
    """Half the gap in log-odds between a man up and a man down, with no kings and most pieces left."""
    forward = model.forward(samples)
    men, kings, other_men, other_kings = forward.counts.T
    middlegame = (kings + other_kings == 0) & (forward.phases[:, 0] > 0.5)
    up, down = (forward.log_odds[middlegame & (men - other_men == lead)] for lead in (1, -1))
    return float(np.median(up) - np.median(down)) / 2 if len(up) and len(down) else None


def _man_at_the_start(model: Model) -> float:
    """The mean gain in log-odds from taking one of the opponent's men off the starting position."""
    start = Position.start(model.rules).plain._replace(white_to_move=True)
    boards = [start, *(start._replace(black=start.black ^ 1 << square) for square in squares_in(start.black))]
    log_odds = model.forward(samples_of(model.variant, [(board, 0.5) for board in boards])).log_odds
    return float(log_odds[1:].mean() - log_odds[0])
