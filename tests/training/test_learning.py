from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from scipy.special import expit

from service.bot.weight_files import read_weights, weights_path
from service.bot.weights import handwritten
from service.cli import main
from service.draughts import Rules
from service.training import generations
from service.training.fitting import fit
from service.training.model import Model
from service.training.samples import distinct, piece_counts, sample_type, samples_of
from service.training.selfplay import play_games
from tests.positions import history_of

RUSSIAN = Rules.of("russian")
NODES = 60


def train(folder):
    return generations.train(handwritten(RUSSIAN), 1, 600, NODES, folder)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    train(folder)
    return folder


def error_of(weights, samples):
    model = Model(weights, np.random.default_rng(1))
    if not weights.network:
        model.dense.output_weights[:] = 0
    return np.mean((expit(model.forward(samples).log_odds) - samples["chance"]) ** 2)


def test_fitted_weights_predict_unseen_games_better_than_hand_written_ones(folder, tmp_path):
    play_games(handwritten(RUSSIAN), 100, NODES, "unseen", tmp_path / "unseen")
    unseen = np.fromfile(tmp_path / "unseen", sample_type(RUSSIAN.variant))
    fitted = train(folder)
    assert error_of(fitted, unseen) < 0.9 * error_of(handwritten(RUSSIAN), unseen)


def test_embeddings_generalize_to_unseen_games_in_every_stage(tmp_path):
    """So few games are too noisy to fill the embeddings, so the shipped weights label their positions."""
    american = Rules.of("american")
    start, teacher = (
        generations.split(handwritten(american), 2),
        read_weights(american, weights_path(american.variant)),
    )

    def taught(games, seed):
        play_games(start, games, NODES, seed, tmp_path / seed)
        samples = distinct(np.fromfile(tmp_path / seed, sample_type(american.variant)))
        for stage in reversed(teacher.stages):
            own = piece_counts(samples) >= stage.min_pieces
            samples["chance"][own] = expit(Model(stage, None).forward(samples[own]).log_odds)
        return samples

    seen, unseen = taught(600, "seen"), taught(100, "unseen")
    early, late = fit(start, seen, 20 * len(seen), 0, embeddings=True).stages
    is_early = piece_counts(unseen) >= early.min_pieces
    for stage, samples in ((early, unseen[is_early]), (late, unseen[~is_early])):
        ablated = replace(stage, embeddings=np.zeros_like(stage.embeddings))
        assert error_of(stage, samples) < 0.9 * min(error_of(ablated, samples), error_of(start, samples))


def test_an_interrupted_run_replays_only_what_is_missing_and_gets_the_same_games(folder):
    kept, lost = folder / "1-0.samples", folder / "1-3.samples"
    games, written = lost.read_bytes(), kept.stat().st_mtime_ns
    lost.unlink()
    train(folder)
    assert (lost.read_bytes(), kept.stat().st_mtime_ns) == (games, written)


def test_a_position_that_comes_up_often_is_one_sample_with_its_mean_chance():
    start, later = (history_of("russian", None, moves).position.plain for moves in ("", "c3-d4"))
    merged = distinct(
        samples_of(RUSSIAN.variant, [(start, 0.25), (later, 0.125), (start, 0.5), (start, 0.75)])
    )
    expected = samples_of(RUSSIAN.variant, [(start, 0.5), (later, 0.125)])
    assert sorted(sample.tobytes() for sample in merged) == sorted(sample.tobytes() for sample in expected)


def test_even_a_short_run_from_learned_weights_improves_them(tmp_path):
    learned = read_weights(RUSSIAN, weights_path(RUSSIAN.variant))
    play_games(learned, 100, NODES, "unseen", tmp_path / "unseen")
    unseen = np.fromfile(tmp_path / "unseen", sample_type(RUSSIAN.variant))
    improved = generations.train(learned, 1, 300, NODES, tmp_path, fine_tune=True)
    assert error_of(improved, unseen) < error_of(learned, unseen)


def test_each_stage_learns_its_own_part_of_the_game(tmp_path):
    command = f"train --variant russian --generations 1 --games 600 --nodes {NODES} --stages 2 --output"
    result = CliRunner().invoke(
        main, [*command.split(), str(tmp_path / "staged")], env={"CROWNHEAD_DATA_DIR": str(tmp_path)}
    )
    assert result.exit_code == 0, result.output
    early, late = read_weights(RUSSIAN, tmp_path / "staged").stages
    play_games(handwritten(RUSSIAN), 100, NODES, "unseen", tmp_path / "unseen")
    unseen = np.fromfile(tmp_path / "unseen", sample_type(RUSSIAN.variant))
    is_early = piece_counts(unseen) >= early.min_pieces
    assert error_of(early, unseen[is_early]) < error_of(late, unseen[is_early])
    assert error_of(late, unseen[~is_early]) < error_of(early, unseen[~is_early])
