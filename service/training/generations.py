"""Learning an evaluation: play, fit, and play again with the result. Every step resumes from disk."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from service.bot.review.chances import SCORE_SCALE
from service.bot.weight_files import read_weights, write_weights
from service.bot.weights import Weights, handwritten, in_stages
from service.draughts import Rules
from service.engine.record import Goal
from service.training.fitting import fit
from service.training.samples import Samples, distinct, sample_type
from service.training.selfplay import play_games

GAMES_IN_A_BATCH = 100
_EPOCHS_PER_GENERATION = 14
_FINAL_EPOCHS = 6
# Learned weights come from games that a new run does not have, so it changes them more slowly.
_FINE_TUNING_RATE_SCALE = 0.3


def untrained(rules: Rules) -> Weights:
    """Where training starts. Hand-written give-away weights would mislabel games, so those start at zero."""
    weights = handwritten(rules)
    if rules.record.goal is Goal.GIVEAWAY:
        return replace(weights, squares=np.zeros_like(weights.squares), odds_scale=SCORE_SCALE)
    return weights


def split(weights: Weights, stages: int) -> Weights:
    """The same evaluation in this many stages. The first is the longest, since its positions are few."""
    floors = [weights.starting_pieces * (stage + 1) // (stages + 2) for stage in range(stages - 1, 0, -1)]
    return in_stages(
        [
            replace(next(old for old in weights.stages if old.min_pieces <= floor), min_pieces=floor)
            for floor in (*floors, 0)
        ]
    )


def train(
    start: Weights,
    generations: int,
    games: int,
    nodes: int,
    folder: Path,
    *,
    fine_tune: bool = False,
    embeddings: bool = False,
) -> Weights:
    """The weights after generations of `games` each. More generations carry on from the same folder.

    `fine_tune` is for weights already learned under these rules. `embeddings` is for those with no network.
    """
    weights, variant, batches = start, start.variant, range(-(-games // GAMES_IN_A_BATCH))
    rate_scale = _FINE_TUNING_RATE_SCALE if fine_tune else 1

    def paths(generation: int) -> list[Path]:
        return [folder / f"{generation}-{batch}.samples" for batch in batches]

    def recent_samples(generation: int) -> Samples:
        """The earliest games were played and labelled by weights that were much weaker."""
        recent = [path for one in range(generation // 3 + 1, generation + 1) for path in paths(one)]
        return distinct(np.concatenate([np.fromfile(path, sample_type(variant)) for path in recent]))

    with tqdm(desc=variant.name, total=generations * len(batches) * GAMES_IN_A_BATCH, unit=" games") as bar:
        for generation in range(1, generations + 1):
            for path in paths(generation):
                if not path.exists():
                    play_games(weights, GAMES_IN_A_BATCH, nodes, f"{folder.name} {path.name}", path)
                bar.update(GAMES_IN_A_BATCH)
            fitted = folder / f"{generation}.weights"
            if not fitted.exists():
                fresh_bytes = sum(path.stat().st_size for path in paths(generation))
                sample_count = _EPOCHS_PER_GENERATION * (fresh_bytes // sample_type(variant).itemsize)
                write_weights(
                    fit(
                        weights,
                        recent_samples(generation),
                        sample_count,
                        generation,
                        rate_scale,
                        embeddings=embeddings,
                    ),
                    fitted,
                )
            weights = read_weights(start.rules, fitted)
        bar.set_postfix_str("the last fit")
        samples = recent_samples(generations)
        return fit(weights, samples, _FINAL_EPOCHS * len(samples), 0, rate_scale)
