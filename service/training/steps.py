"""How each kind of weight steps down its slope. A `pace` of 1 is the full step."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from service.training.model import Floats, uses_of

_DENSE_RATE = 0.006
_DENSE_DECAY = 0.03
_CELL_RATE = 0.08
_CUE_RATE = 0.03
_BATCHES_TO_A_TABLE_STEP = 16
# Each fit starts by forgetting a little, or a pattern that is seldom seen would keep its luck for ever.
_TABLE_MEMORY = 0.9
# What a cell learns is passed on in part: to its other phase, and reversed to the other side's view of it.
_ACROSS_PHASES = 0.5
_ACROSS_SIDES = 0.8


class Adam:
    """Kingma and Ba's steps, with decoupled weight decay."""

    def __init__(self, values: Floats) -> None:
        self.values, self.steps = values, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)

    def step(self, slope: Floats, pace: float) -> None:
        self.steps, rate = self.steps + 1, _DENSE_RATE * pace
        self.mean += 0.1 * (slope - self.mean)
        # The small term keeps a dead neuron's averages out of the subnormal numbers, which are slow.
        self.square += 0.005 * (slope * slope + 1e-10 - self.square)
        self.values -= self.mean / np.sqrt(self.square) * (rate * (1 - 0.995**self.steps) ** 0.5)
        self.values *= 1 - rate * _DENSE_DECAY


class _TableFitter(ABC):
    """AdaGrad gives a rare pattern long steps. A step scans the table, so it waits for many batches."""

    def __init__(self, values: Floats) -> None:
        values *= _TABLE_MEMORY
        self.values = values
        self.noted: list[tuple[NDArray[np.int32], Floats]] = []

    def note(self, cells: NDArray[np.int32], errors: Floats, pace: float) -> None:
        self.noted.append((cells, errors))
        if len(self.noted) == _BATCHES_TO_A_TABLE_STEP:
            cells, errors = (np.concatenate(part) for part in zip(*self.noted, strict=True))
            self.noted.clear()
            self.step(cells, errors, pace)

    @abstractmethod
    def step(self, cells: NDArray[np.int32], errors: Floats, pace: float) -> None: ...


class CellFitter(_TableFitter):
    def __init__(self, values: Floats, opposites: NDArray[np.int64]) -> None:
        super().__init__(values)
        self.opposites, self.squares = opposites, np.full_like(values, 2)

    def step(self, cells: NDArray[np.int32], errors: Floats, pace: float) -> None:
        slope = uses_of(cells, len(self.values)).T @ (errors + _ACROSS_PHASES * errors[:, ::-1])
        slope -= _ACROSS_SIDES * slope.take(self.opposites, axis=0)
        self.squares += slope * slope
        self.values -= _CELL_RATE * pace * slope / np.sqrt(self.squares)


class CueFitter(_TableFitter):
    """The table is large, so only the patterns that were seen are touched."""

    def __init__(self, values: Floats) -> None:
        super().__init__(values)
        self.squares = np.full(len(values), 0.1, np.float32)

    def step(self, cells: NDArray[np.int32], errors: Floats, pace: float) -> None:
        places = np.zeros(len(self.values), np.int32)
        places[cells] = 1
        seen = np.flatnonzero(places)
        places[seen] = np.arange(len(seen))
        slope = uses_of(places.take(cells), len(seen)).T @ errors
        self.squares[seen] += np.einsum("ij,ij->i", slope, slope) / slope.shape[1]
        slope *= (_CUE_RATE * pace / np.sqrt(self.squares[seen]))[:, None]
        self.values[seen] = self.values.take(seen, axis=0) - slope
