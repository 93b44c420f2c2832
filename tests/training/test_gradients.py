import numpy as np
import pytest
from scipy.special import expit

from service.bot.weights import handwritten
from service.draughts import VARIANTS, Rules
from service.training.model import Dense, Model, multi_hot
from service.training.samples import samples_of
from tests.positions import history_of, random_game

STEP = 1e-6


@pytest.fixture(scope="module", params=["american", "russian"])
def problem(request):
    """A model in double precision, with units below, inside and above the clipped range, and its samples."""
    variant, rng = VARIANTS[request.param], np.random.default_rng(1)
    boards = [random_game(history_of(variant.name), 3 * seed, seed)[1].position.plain for seed in range(20)]
    model = Model(handwritten(Rules.of(variant)), rng, embeddings=request.param == "american")
    model.dense = Dense(*(part.astype(np.float64) for part in model.dense))
    model.dense.input_biases[::4] = 8
    model.dense.output_weights[:] /= 10
    samples = samples_of(variant, [(board, rng.random()) for board in boards])
    activations = model.forward(samples).activations
    assert min(np.mean(activations == 0), np.mean(activations == activations.max())) > 0.05
    return model, samples


def cross_entropy(model, samples):
    log_odds = model.forward(samples).log_odds
    return np.sum(np.logaddexp(0, log_odds) - samples["chance"] * log_odds)


def backpropagated(model, samples):
    forward = model.forward(samples)
    errors = (expit(forward.log_odds) - samples["chance"])[:, None] * forward.phases
    return forward, errors, *model.gradients(forward, errors)


def assert_is_gradient(gradient, values, model, samples, step=STEP, tolerance=1e-4):
    """Along a few random directions, each of which involves every one of the values."""
    rng, saved = np.random.default_rng(2), values.copy()
    for _ in range(3):
        direction, losses = rng.normal(size=values.shape), []
        for sign in (1, -1):
            values[:] = saved + sign * step * direction
            losses.append(cross_entropy(model, samples))
        values[:] = saved
        assert np.sum(gradient * direction) == pytest.approx(
            (losses[0] - losses[1]) / (2 * step), rel=tolerance
        )


@pytest.mark.parametrize("name", Dense._fields)
def test_dense_gradients_match_finite_differences(problem, name):
    model, samples = problem
    gradients = backpropagated(model, samples)[2]
    assert_is_gradient(getattr(gradients, name), getattr(model.dense, name), model, samples)


def test_sparse_gradients_match_finite_differences(problem):
    model, samples = problem
    forward, errors, _, by_embedding = backpropagated(model, samples)
    by_entry = multi_hot(model.table_indices(forward.indices), len(model.table)).T @ errors
    assert_is_gradient(by_entry, model.table, model, samples, 1e-3, 1e-2)  # the table is single precision
    if model.embeddings is not None:
        by_row = multi_hot(forward.indices, len(model.embeddings)).T @ by_embedding
        assert_is_gradient(by_row, model.embeddings, model, samples, tolerance=1e-3)
