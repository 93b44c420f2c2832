"""Logistic regression of self-play's winning chances on what the evaluation sees, a batch at a time."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from service.bot.weights import Weights, in_stages
from service.training.model import Floats, Model
from service.training.samples import Samples, piece_counts

_BATCH = 1024
_WARM_UP_BATCHES = 100
_DENSE_RATE = 0.006
_DENSE_DECAY = 0.03
_TABLE_RATE = 0.08
_BATCHES_TO_A_TABLE_STEP = 16
# Each fit starts by forgetting a little, or a pattern that is seldom seen would keep its luck for ever.
_TABLE_MEMORY = 0.9
# What a cell learns is passed on in part: to its other phase, and reversed to the other side's view of it.
_ACROSS_PHASES = 0.5
_ACROSS_SIDES = 0.8


def fit(start: Weights, samples: Samples, draws: int, seed: int, stride: float = 1) -> Weights:
    """Move the weights towards explaining the samples, by looking at `draws` of them at random.

    A `stride` below 1 shortens the steps, and so keeps more of what the weights knew before.
    """
    dice, pieces, most_pieces = np.random.default_rng(seed), piece_counts(samples), 2 * start.variant.men
    models = []
    for stage in start.stages:
        # A stage learns from a little beyond its ends, so that the score does not jump between stages.
        own = samples[(pieces >= stage.fewest_pieces - 1) & (pieces <= most_pieces + 1)]
        models.append(Model(stage, dice))
        _fit_stage(models[-1], own, draws * len(own) // len(samples), dice, stride)
        most_pieces = stage.fewest_pieces - 1
    early = samples[pieces >= start.fewest_pieces]
    odds_scale = round(100 / _log_odds_of_a_man(models[0], early[:: len(early) // 50_000 + 1]), 1)
    return in_stages([model.weights(odds_scale) for model in models])


def _fit_stage(model: Model, samples: Samples, draws: int, dice: np.random.Generator, stride: float) -> None:
    model.cells *= _TABLE_MEMORY
    adams, tables = [_Adam(part) for part in model.dense], _TableFitter(model)
    batches = draws // _BATCH
    for done in range(batches):
        pace = stride * min(1, (done + 1) / _WARM_UP_BATCHES) * (1 - done / batches)
        batch = samples[dice.integers(len(samples), size=_BATCH)]
        look = model.look(batch)
        errors = (special.expit(look.log_odds) - batch["chance"])[:, None] * look.phases
        for adam, slope in zip(adams, model.slopes(look, errors), strict=True):
            adam.step(slope, _DENSE_RATE * pace)
        tables.note(look.cells, errors, _TABLE_RATE * pace)


class _Adam:
    """Kingma and Ba's steps, with decoupled weight decay."""

    def __init__(self, values: Floats) -> None:
        self.values, self.steps = values, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)

    def step(self, slope: Floats, rate: float) -> None:
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        # The small term keeps a dead neuron's averages out of the subnormal numbers, which are slow.
        self.square += 0.005 * (slope * slope + 1e-10 - self.square)
        self.values -= self.mean / np.sqrt(self.square) * (rate * (1 - 0.995**self.steps) ** 0.5)
        self.values *= 1 - rate * _DENSE_DECAY


class _TableFitter:
    """AdaGrad gives a rare pattern long steps. A step touches every cell, so it waits for many batches."""

    def __init__(self, model: Model) -> None:
        self.values, self.opposites = model.cells, model.opposites()
        self.squares = np.full_like(model.cells, 2)
        self.noted: list[tuple[NDArray[np.int32], Floats]] = []

    def note(self, cells: NDArray[np.int32], errors: Floats, rate: float) -> None:
        self.noted.append((cells, errors))
        if len(self.noted) < _BATCHES_TO_A_TABLE_STEP:
            return
        cells, errors = (np.concatenate(part) for part in zip(*self.noted, strict=True))
        self.noted.clear()
        starts = np.arange(0, cells.size + 1, cells.shape[1], dtype=np.int32)
        uses = sparse.csc_array(
            (np.ones(cells.size, np.float32), cells.ravel(), starts), (len(self.values), len(cells))
        )
        slope = uses @ (errors + _ACROSS_PHASES * errors[:, ::-1])
        slope -= _ACROSS_SIDES * slope.take(self.opposites, axis=0)
        self.squares += slope * slope
        self.values -= rate * slope / np.sqrt(self.squares)


def _log_odds_of_a_man(model: Model, samples: Samples) -> float:
    """Half the gap between a man up and a man down, with no kings and most pieces still on the board."""
    look = model.look(samples)
    men, kings, other_men, other_kings = look.counts.T
    middlegame = (kings + other_kings == 0) & (look.phases[:, 0] > 0.5)
    up, down = (look.log_odds[middlegame & (men - other_men == lead)] for lead in (1, -1))
    return float(np.median(up) - np.median(down)) / 2
