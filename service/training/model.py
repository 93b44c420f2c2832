"""The engine's evaluation in floating point, as log-odds of winning, with its gradients."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from service.bot.weights import (
    ACCUMULATOR_UNITS,
    MATERIAL_ENTRIES,
    MAX_HIDDEN_UNITS,
    Network,
    Weights,
    layers_type,
    pattern_digits,
    quantized,
    table_offsets,
    table_size,
)
from service.engine.evaluation import MATERIAL_SHAPE, WEIGHT_UNIT
from service.engine.network import ACTIVATION_SCALE, MAX_ACTIVATION, MAX_HIDDEN_WEIGHT, WEIGHT_SCALE
from service.training.samples import Samples
from service.training.windows import windows_of

Floats = NDArray[np.float32]

_HIDDEN_UNITS_WITHOUT_EMBEDDINGS = 16
_CLIP = MAX_ACTIVATION / ACTIVATION_SCALE


class Dense(NamedTuple):
    """The parameters that every position uses, or their gradients."""

    squares: Floats
    input_weights: Floats
    input_biases: Floats
    hidden_weights: Floats
    hidden_biases: Floats
    output_weights: Floats


class ForwardPass(NamedTuple):
    """The model's intermediate values and output, a row for each position."""

    pieces: Floats
    counts: NDArray[np.int32]
    """The mover's men and kings, then the other side's."""
    phases: Floats
    """The shares of the opening's values and the ending's."""
    indices: NDArray[np.int32]
    """Of the material and each window's pattern, in the table or the embeddings."""
    activations: Floats
    hidden: Floats
    log_odds: Floats


class Model:
    def __init__(self, start: Weights, rng: np.random.Generator, *, embeddings: bool = False) -> None:
        """Weights with no network yet get a small random one, and empty patterns or `embeddings`."""
        self.rules, self.variant, self.starting_pieces = start.rules, start.variant, start.starting_pieces
        self.windows = start.windows or windows_of(start.rules, with_kings=embeddings)
        self.min_pieces = start.min_pieces
        unit = WEIGHT_UNIT * start.odds_scale
        self.embeddings = _embeddings_of(start, table_size(self.windows), embeddings)
        self.table = np.zeros((table_size(self.windows if self.embeddings is None else ()), 2), np.float32)
        self.table[: len(start.table)] = start.table / unit
        squares = start.squares.reshape(-1, 2) / unit
        if start.network:
            input_weights, layers = start.network
            network = [
                input_weights / ACTIVATION_SCALE,
                layers["input_biases"] / ACTIVATION_SCALE,
                layers["hidden_weights"].T / WEIGHT_SCALE,
                layers["hidden_biases"] / (ACTIVATION_SCALE * WEIGHT_SCALE),
                layers["output_weights"] / unit,
            ]
        else:
            hidden_units = _HIDDEN_UNITS_WITHOUT_EMBEDDINGS if self.embeddings is None else MAX_HIDDEN_UNITS
            network = [
                rng.normal(0, 0.12, (2 * len(squares), ACCUMULATOR_UNITS)),
                np.full(ACCUMULATOR_UNITS, 0.3),
                rng.normal(0, ACCUMULATOR_UNITS**-0.5, (ACCUMULATOR_UNITS, hidden_units)),
                np.full(hidden_units, 0.2),
                # An embedding's gradient is in proportion to the output weights, so these start large.
                rng.normal(0, 0.05, (hidden_units, 2))
                if self.embeddings is None
                else np.resize([0.3, 0.3, -0.3, -0.3], (hidden_units, 2)),
            ]
        self.dense = Dense(*(np.ascontiguousarray(part, np.float32) for part in (squares, *network)))
        kinds = np.repeat(np.eye(4), len(squares) // 2, axis=0)
        self._counters = np.hstack([kinds, pattern_digits(self.variant, self.windows)]).astype(np.float32)
        sizes = [window.size for window in self.windows]
        self._empty = (np.array(table_offsets(self.windows)[:-1]) + np.array(sizes) // 2).astype(np.int32)

    def forward(self, samples: Samples) -> ForwardPass:
        dense, pieces = self.dense, np.unpackbits(samples["pieces"], axis=1).astype(np.float32)
        counts, patterns = np.hsplit((pieces @ self._counters).astype(np.int32), [4])
        material = np.ravel_multi_index(tuple(counts.T), MATERIAL_SHAPE, mode="clip").astype(np.int32)
        indices = np.column_stack([material, patterns + self._empty])
        opening = counts.sum(axis=1, dtype=np.float32) / self.starting_pieces
        phases = np.column_stack([opening, 1 - opening])
        activations = pieces @ dense.input_weights
        activations += dense.input_biases
        activations.clip(0, _CLIP, out=activations)
        hidden = activations @ dense.hidden_weights + dense.hidden_biases
        if self.embeddings is not None:
            hidden += multi_hot(indices, len(self.embeddings)) @ self.embeddings
        np.maximum(hidden, 0, out=hidden)
        # As complex numbers, an entry's two values are fetched and added together: several times quicker.
        tables = (
            self.table.view(np.complex64)
            .take(self.table_indices(indices))
            .sum(axis=1, keepdims=True)
            .view(np.float32)
        )
        tapered = tables + pieces @ np.vstack([dense.squares, -dense.squares]) + hidden @ dense.output_weights
        return ForwardPass(
            pieces, counts, phases, indices, activations, hidden, (tapered * phases).sum(axis=1)
        )

    def table_indices(self, indices: NDArray[np.int32]) -> NDArray[np.int32]:
        """Those of each position's indices that select from the table, not from the embeddings."""
        return indices if self.embeddings is None else indices[:, :1]

    def gradients(self, forward: ForwardPass, errors: Floats) -> tuple[Dense, Floats]:
        """Backpropagate `errors`, the loss's gradient by each position's opening and ending scores.

        Returns the dense parameters' gradients, and the gradient by each position's summed embeddings.
        """
        own, other = np.vsplit(forward.pieces.T @ errors, 2)
        by_hidden = errors @ self.dense.output_weights.T * (forward.hidden > 0)
        by_activation = by_hidden @ self.dense.hidden_weights.T
        by_activation *= (forward.activations > 0) & (forward.activations < _CLIP)
        return Dense(
            own - other,
            forward.pieces.T @ by_activation,
            by_activation.sum(axis=0),
            forward.activations.T @ by_hidden,
            by_hidden.sum(axis=0),
            forward.hidden.T @ errors,
        ), by_hidden

    def opposites(self) -> NDArray[np.int64]:
        """For each table entry, that of the same material or pattern as the other side sees it."""
        firsts = dict(zip(self.windows, table_offsets(self.windows), strict=False))
        material = np.arange(MATERIAL_ENTRIES).reshape(MATERIAL_SHAPE).transpose(2, 3, 0, 1).ravel()
        patterns = [firsts[w.rotated(self.variant)] + np.arange(w.size)[::-1] for w in self.windows]
        return np.concatenate([material, *patterns])[: len(self.table)]

    def weights(self, odds_scale: float) -> Weights:
        dense, layers = self.dense, np.zeros((), layers_type(len(self.dense.output_weights)))
        layers["input_biases"] = np.rint(dense.input_biases * ACTIVATION_SCALE)
        layers["hidden_weights"] = np.rint(dense.hidden_weights.T * WEIGHT_SCALE).clip(
            -MAX_HIDDEN_WEIGHT, MAX_HIDDEN_WEIGHT
        )
        layers["hidden_biases"] = np.rint(dense.hidden_biases * ACTIVATION_SCALE * WEIGHT_SCALE)
        layers["output_weights"] = quantized(dense.output_weights * odds_scale)
        return Weights(
            self.rules,
            self.starting_pieces,
            quantized(dense.squares * odds_scale).reshape(2, -1, 2),
            quantized(self.table * odds_scale),
            self.windows,
            odds_scale,
            Network(np.rint(dense.input_weights * ACTIVATION_SCALE).astype(np.int16), layers),
            self.min_pieces,
            embeddings=None
            if self.embeddings is None
            else np.rint(self.embeddings * ACTIVATION_SCALE).astype(np.int16),
        )


def multi_hot(indices: NDArray[np.int32], count: int) -> sparse.csr_array:
    """A row for each position, with a 1 in the column of each of its indices."""
    starts = np.arange(0, indices.size + 1, indices.shape[1], dtype=np.int32)
    return sparse.csr_array(
        (np.ones(indices.size, np.float32), indices.ravel(), starts), (len(indices), count)
    )


def _embeddings_of(start: Weights, count: int, wanted: bool) -> Floats | None:
    if start.embeddings is not None:
        return np.divide(start.embeddings, ACTIVATION_SCALE, dtype=np.float32)
    return np.zeros((count, MAX_HIDDEN_UNITS), np.float32) if wanted and not start.network else None
