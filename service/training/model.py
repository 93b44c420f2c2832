"""The engine's evaluation in floating point, as log-odds of winning, with its derivatives."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from service.bot.weights import (
    MATERIAL_CELLS,
    MOST_JUDGES,
    NEURONS,
    Network,
    Weights,
    cell_count,
    digits_of,
    first_cells,
    in_units,
    layers_type,
)
from service.engine.evaluation import MATERIAL_SHAPE, WEIGHT_UNIT
from service.engine.network import LOUDEST_SIGNAL, NEURON_UNIT, STRONGEST_SYNAPSE, SYNAPSE_UNIT
from service.training.samples import Samples
from service.training.windows import gives_cues, windows_of

Floats = NDArray[np.float32]

_JUDGES_WITHOUT_CUES = 16


class Dense(NamedTuple):
    """The parameters that every position uses, or their derivatives."""

    squares: Floats
    inputs: Floats
    biases: Floats
    synapses: Floats
    leanings: Floats
    says: Floats


class Look(NamedTuple):
    """What the model made of some positions, a row each."""

    pieces: Floats
    counts: NDArray[np.int32]
    """The mover's men and kings, then the other side's."""
    phases: Floats
    """The shares of the opening's values and the ending's."""
    cells: NDArray[np.int32]
    signals: Floats
    verdicts: Floats
    log_odds: Floats


class Model:
    def __init__(self, start: Weights, dice: np.random.Generator) -> None:
        """Weights with no network yet get a quiet random one, and empty patterns."""
        self.variant, self.windows = start.variant, start.windows or windows_of(start.variant)
        self.fewest_pieces = start.fewest_pieces
        unit = WEIGHT_UNIT * start.odds_scale
        self.cues = _cues_of(start, cell_count(self.windows))
        self.cells = np.zeros((cell_count(self.windows if self.cues is None else ()), 2), np.float32)
        self.cells[: len(start.cells)] = start.cells / unit
        squares = start.squares.reshape(-1, 2) / unit
        if start.network:
            inputs, layers = start.network
            network = [
                inputs / NEURON_UNIT,
                layers["biases"] / NEURON_UNIT,
                layers["synapses"].T / SYNAPSE_UNIT,
                layers["leanings"] / (NEURON_UNIT * SYNAPSE_UNIT),
                layers["says"] / unit,
            ]
        else:
            judges = _JUDGES_WITHOUT_CUES if self.cues is None else MOST_JUDGES
            network = [
                dice.normal(0, 0.12, (2 * len(squares), NEURONS)),
                np.full(NEURONS, 0.3),
                dice.normal(0, NEURONS**-0.5, (NEURONS, judges)),
                np.full(judges, 0.2),
                # A cue learns only as fast as its judge has a say.
                dice.normal(0, 0.05, (judges, 2))
                if self.cues is None
                else np.resize([0.3, 0.3, -0.3, -0.3], (judges, 2)),
            ]
        self.dense = Dense(*(np.ascontiguousarray(part, np.float32) for part in (squares, *network)))
        kinds = np.repeat(np.eye(4), len(squares) // 2, axis=0)
        self._counters = np.hstack([kinds, digits_of(self.variant, self.windows)]).astype(np.float32)
        sizes = [window.size for window in self.windows]
        self._empty = (np.array(first_cells(self.windows)[:-1]) + np.array(sizes) // 2).astype(np.int32)

    def look(self, samples: Samples) -> Look:
        dense, pieces = self.dense, np.unpackbits(samples["pieces"], axis=1).astype(np.float32)
        counts, patterns = np.hsplit((pieces @ self._counters).astype(np.int32), [4])
        material = np.ravel_multi_index(tuple(counts.T), MATERIAL_SHAPE, mode="clip").astype(np.int32)
        cells = np.column_stack([material, patterns + self._empty])
        opening = counts.sum(axis=1, dtype=np.float32) / (2 * self.variant.men)
        phases = np.column_stack([opening, 1 - opening])
        signals = pieces @ dense.inputs
        signals += dense.biases
        signals.clip(0, LOUDEST_SIGNAL / NEURON_UNIT, out=signals)
        verdicts = signals @ dense.synapses + dense.leanings
        if self.cues is not None:
            verdicts += uses_of(cells, len(self.cues)) @ self.cues
        np.maximum(verdicts, 0, out=verdicts)
        # As complex numbers, a cell's two values are fetched and added together: several times quicker.
        tables = (
            self.cells.view(np.complex64).take(self.valued(cells)).sum(axis=1, keepdims=True).view(np.float32)
        )
        worth = tables + pieces @ np.vstack([dense.squares, -dense.squares]) + verdicts @ dense.says
        return Look(pieces, counts, phases, cells, signals, verdicts, (worth * phases).sum(axis=1))

    def valued(self, cells: NDArray[np.int32]) -> NDArray[np.int32]:
        """Those of each position's cells that hold a worth."""
        return cells if self.cues is None else cells[:, :1]

    def slopes(self, look: Look, errors: Floats) -> tuple[Dense, Floats]:
        """The loss's dense derivatives and those by each position's cues, from those by its two worths."""
        own, other = np.vsplit(look.pieces.T @ errors, 2)
        by_verdict = errors @ self.dense.says.T * (look.verdicts > 0)
        by_signal = by_verdict @ self.dense.synapses.T
        by_signal *= look.signals > 0
        return Dense(
            own - other,
            look.pieces.T @ by_signal,
            by_signal.sum(axis=0),
            look.signals.T @ by_verdict,
            by_verdict.sum(axis=0),
            look.verdicts.T @ errors,
        ), by_verdict

    def opposites(self) -> NDArray[np.int64]:
        """For each cell, the cell of the same material or pattern as the other side sees it."""
        firsts = dict(zip(self.windows, first_cells(self.windows), strict=False))
        material = np.arange(MATERIAL_CELLS).reshape(MATERIAL_SHAPE).transpose(2, 3, 0, 1).ravel()
        patterns = [firsts[w.turned_round(self.variant)] + np.arange(w.size)[::-1] for w in self.windows]
        return np.concatenate([material, *patterns])[: len(self.cells)]

    def weights(self, odds_scale: float) -> Weights:
        dense, layers = self.dense, np.zeros((), layers_type(len(self.dense.says)))
        layers["biases"] = np.rint(dense.biases * NEURON_UNIT)
        layers["synapses"] = np.rint(dense.synapses.T * SYNAPSE_UNIT).clip(
            -STRONGEST_SYNAPSE, STRONGEST_SYNAPSE
        )
        layers["leanings"] = np.rint(dense.leanings * NEURON_UNIT * SYNAPSE_UNIT)
        layers["says"] = in_units(dense.says * odds_scale)
        return Weights(
            self.variant,
            in_units(dense.squares * odds_scale).reshape(2, -1, 2),
            in_units(self.cells * odds_scale),
            self.windows,
            odds_scale,
            Network(np.rint(dense.inputs * NEURON_UNIT).astype(np.int16), layers),
            self.fewest_pieces,
            cues=None if self.cues is None else np.rint(self.cues * NEURON_UNIT).astype(np.int16),
        )


def uses_of(cells: NDArray[np.int32], count: int) -> sparse.csr_array:
    """A row for each position, with a 1 in the column of each of its cells."""
    starts = np.arange(0, cells.size + 1, cells.shape[1], dtype=np.int32)
    return sparse.csr_array((np.ones(cells.size, np.float32), cells.ravel(), starts), (len(cells), count))


def _cues_of(start: Weights, count: int) -> Floats | None:
    if start.cues is not None:
        return np.divide(start.cues, NEURON_UNIT, dtype=np.float32)
    return (
        np.zeros((count, MOST_JUDGES), np.float32)
        if not start.network and gives_cues(start.variant)
        else None
    )
