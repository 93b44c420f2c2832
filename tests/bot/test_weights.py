import numpy as np
import pytest

from service.bot.analysis import Mind, think
from service.bot.weights import evaluator_for, handwritten, read_weights
from service.draughts import VARIANTS, Capture, Color
from service.engine.record import Budget, Sight
from service.refusals import Invalid
from service.training.model import Model
from service.training.selfplay import samples_of
from tests.positions import history_of, random_game


def random_weights(variant):
    """Every cell and synapse differs, so a lookup in the wrong one shows."""
    dice = np.random.default_rng(1)
    model = Model(handwritten(variant), dice)
    for values, spread in ((model.cells, 0.2), (model.dense.squares, 0.5), (model.dense.says, 0.3)):
        values += dice.normal(0, spread, values.shape)
    return model.weights(70)


def games(variant, capture=None):
    for seed in range(30):
        _, history = random_game(history_of(variant, capture=capture, draws="none"), 4 * seed, seed)
        if history.legal_moves:
            yield history


def turned_round(position):
    last = len(position.rules.variant.board.squares) + 1

    def listed(color):
        men, kings = position.men(color), position.kings(color)
        return ",".join([*(str(last - s) for s in men), *(f"K{last - s}" for s in kings)])

    fen = f"{position.turn.opponent[0]}:W{listed(Color.BLACK)}:B{listed(Color.WHITE)}"
    return history_of(position.rules.variant, fen).position


@pytest.mark.parametrize("variant", VARIANTS)
def test_both_colours_are_judged_alike(variant):
    evaluator = random_weights(VARIANTS[variant]).evaluator()
    for history in games(variant):
        assert evaluator.score(history.position.plain) == evaluator.score(
            turned_round(history.position).plain
        )


@pytest.mark.parametrize("capture", [Capture.MANDATORY, Capture.HUFF])
@pytest.mark.parametrize("variant", VARIANTS)
def test_sums_updated_by_a_move_equal_sums_made_afresh(variant, capture):
    evaluator = random_weights(VARIANTS[variant]).evaluator()
    one_ply = Mind(Sight(horizon=1), uses_tables=False, evaluator=evaluator)
    for history in games(variant, capture):
        for line in think(history, history.legal_moves, Budget(depth=1), one_ply, lines=64).lines:
            if not (after := history.play(line.move)).outcome:
                assert line.score == -evaluator.score(after.position.plain)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_score_is_the_evaluation_at_the_end_of_its_line(variant):
    """The search sums a position only if it must, and remembers evaluations from other lines."""
    evaluator, checked = random_weights(VARIANTS[variant]).evaluator(), 0
    three_plies = Mind(Sight(horizon=3), uses_tables=False, evaluator=evaluator)
    for history in games(variant):
        for line in think(history, history.legal_moves, Budget(depth=3), three_plies, lines=4).lines:
            if not (end := history.play_all(move.notation for move in line.moves)).outcome:
                assert (len(line.moves), line.score) == (3, -evaluator.score(end.position.plain))
                checked += 1
    assert checked > 30


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_engine_scores_as_the_trainer_does_but_for_rounding(variant):
    weights, boards = (
        random_weights(VARIANTS[variant]),
        [history.position.plain for history in games(variant)],
    )
    evaluator, samples = weights.evaluator(), samples_of(weights.variant, [(board, 0) for board in boards])
    expected = Model(weights, None).look(samples).log_odds * weights.odds_scale
    assert [evaluator.score(board) for board in boards] == pytest.approx(expected.tolist(), abs=2)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_man_is_worth_about_a_hundred(variant):
    start, evaluator = history_of(variant).position, evaluator_for(VARIANTS[variant])
    black, white, kings, white_to_move = start.plain
    shorn = [
        (black & ~(1 << square), white & ~(1 << square), kings, white_to_move)
        for square in start.men(start.turn.opponent)
    ]
    assert 50 < np.mean([evaluator.score(plain) for plain in shorn]) - evaluator.score(start.plain) < 150


def test_weights_survive_their_file_and_serve_only_their_variant(tmp_path):
    weights, path = random_weights(VARIANTS["russian"]), tmp_path / "saved.weights"
    weights.save(path)
    read = read_weights(VARIANTS["russian"], path)
    assert (read.windows, read.cells.tobytes()) == (weights.windows, weights.cells.tobytes())
    assert [part.tobytes() for part in read.network] == [part.tobytes() for part in weights.network]
    with pytest.raises(Invalid, match="for russian"):
        read_weights(VARIANTS["brazilian"], path)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(Invalid, match="Cannot use"):
        read_weights(VARIANTS["russian"], path)


@pytest.mark.parametrize("part", ["header", "inputs", "layers", "cells"])
def test_a_file_with_a_misshapen_part_is_refused(tmp_path, part):
    path = tmp_path / "saved.npz"
    random_weights(VARIANTS["russian"]).save(path)
    with np.load(path) as file:
        parts = dict(file) | {part: np.zeros(1, np.int16)}
    np.savez(path, **parts)
    with pytest.raises(Invalid, match="Cannot use"):
        read_weights(VARIANTS["russian"], path)
