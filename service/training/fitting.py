"""Logistic regression of self-play's winning chances on what the evaluation sees, a batch at a time."""

import numpy as np
from scipy import special

from service.bot.weights import Weights, in_stages
from service.training.model import Model
from service.training.samples import Samples, piece_counts
from service.training.steps import Adam, CellFitter, CueFitter

_BATCH = 1024
_WARM_UP_BATCHES = 100


def fit(start: Weights, samples: Samples, draws: int, seed: int, stride: float = 1) -> Weights:
    """Move the weights towards explaining the samples, by looking at `draws` of them at random.

    A `stride` below 1 shortens the steps, and so keeps more of what the weights knew before.
    """
    dice, pieces, most_pieces = np.random.default_rng(seed), piece_counts(samples), 2 * start.variant.men
    # New networks start alike, so that a cue means the same to every stage.
    models = [Model(stage, np.random.default_rng(seed)) for stage in start.stages]
    cues = None if models[0].cues is None else CueFitter(models[0].cues)
    fitters = []
    for model in models:
        # A stage learns from a little beyond its ends, so that the score does not jump between stages.
        own = samples[(pieces >= model.fewest_pieces - 1) & (pieces <= most_pieces + 1)]
        model.cues, most_pieces = models[0].cues, model.fewest_pieces - 1
        fitters.append(_StageFitter(model, own, cues))
    shares = [draws * len(fitter.samples) // len(samples) // _BATCH for fitter in fitters]
    turns = dice.permutation(np.repeat(range(len(fitters)), shares))
    for done, turn in enumerate(turns):
        fitters[turn].step(stride * min(1, (done + 1) / _WARM_UP_BATCHES) * (1 - done / len(turns)), dice)
    early = samples[pieces >= start.fewest_pieces]
    odds_scale = round(100 / _log_odds_of_a_man(models[0], early[:: len(early) // 50_000 + 1]), 1)
    return in_stages([model.weights(odds_scale) for model in models])


class _StageFitter:
    def __init__(self, model: Model, samples: Samples, cues: CueFitter | None) -> None:
        self.model, self.samples, self.cues = model, samples, cues
        self.adams = [Adam(part) for part in model.dense]
        self.cells = CellFitter(model.cells, model.opposites())

    def step(self, pace: float, dice: np.random.Generator) -> None:
        batch = self.samples[dice.integers(len(self.samples), size=_BATCH)]
        look = self.model.look(batch)
        errors = (special.expit(look.log_odds) - batch["chance"])[:, None] * look.phases
        slopes, by_cue = self.model.slopes(look, errors)
        for adam, slope in zip(self.adams, slopes, strict=True):
            adam.step(slope, pace)
        self.cells.note(self.model.valued(look.cells), errors, pace)
        if self.cues:
            self.cues.note(look.cells, by_cue, pace)


def _log_odds_of_a_man(model: Model, samples: Samples) -> float:
    """Half the gap between a man up and a man down, with no kings and most pieces still on the board."""
    look = model.look(samples)
    men, kings, other_men, other_kings = look.counts.T
    middlegame = (kings + other_kings == 0) & (look.phases[:, 0] > 0.5)
    up, down = (look.log_odds[middlegame & (men - other_men == lead)] for lead in (1, -1))
    return float(np.median(up) - np.median(down)) / 2
