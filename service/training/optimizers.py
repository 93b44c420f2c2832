"""Adam for the dense weights, and AdaGrad for the sparse. `rate_scale` scales the learning rate."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

from service.training.model import Floats, multi_hot

_DENSE_RATE = 0.006
_DENSE_DECAY = 0.03
_TABLE_RATE = 0.08
_EMBEDDING_RATE = 0.03
_BATCHES_TO_A_TABLE_STEP = 16
# Each fit starts by shrinking the table, or a rare pattern would keep its noise for ever.
_TABLE_DECAY = 0.9
# An entry shares part of its gradient with its other phase, and, negated, with the other side's entry.
_ACROSS_PHASES = 0.5
_ACROSS_SIDES = 0.8


class Adam:
    """Adam with decoupled weight decay (AdamW)."""

    def __init__(self, values: Floats) -> None:
        self.values, self.steps = values, 0
        self.mean, self.square = np.zeros_like(values), np.zeros_like(values)

    def step(self, gradient: Floats, rate_scale: float) -> None:
        self.steps, rate = self.steps + 1, _DENSE_RATE * rate_scale
        self.mean += 0.1 * (gradient - self.mean)
        # The small term keeps a dead unit's averages out of the subnormal numbers, which are slow.
        self.square += 0.005 * (gradient * gradient + 1e-10 - self.square)
        self.values -= self.mean / np.sqrt(self.square) * (rate * (1 - 0.995**self.steps) ** 0.5)
        self.values *= 1 - rate * _DENSE_DECAY


class _SparseOptimizer(ABC):
    """AdaGrad gives a rare pattern long steps. A step scans the table, so it waits for many batches."""

    def __init__(self, values: Floats) -> None:
        values *= _TABLE_DECAY
        self.values = values
        self.pending: list[tuple[NDArray[np.int32], Floats]] = []

    def accumulate(self, indices: NDArray[np.int32], errors: Floats, rate_scale: float) -> None:
        self.pending.append((indices, errors))
        if len(self.pending) == _BATCHES_TO_A_TABLE_STEP:
            indices, errors = (np.concatenate(part) for part in zip(*self.pending, strict=True))
            self.pending.clear()
            self.step(indices, errors, rate_scale)

    @abstractmethod
    def step(self, indices: NDArray[np.int32], errors: Floats, rate_scale: float) -> None: ...


class TableOptimizer(_SparseOptimizer):
    def __init__(self, values: Floats, opposites: NDArray[np.int64]) -> None:
        super().__init__(values)
        self.opposites, self.squares = opposites, np.full_like(values, 2)

    def step(self, indices: NDArray[np.int32], errors: Floats, rate_scale: float) -> None:
        gradient = multi_hot(indices, len(self.values)).T @ (errors + _ACROSS_PHASES * errors[:, ::-1])
        gradient -= _ACROSS_SIDES * gradient.take(self.opposites, axis=0)
        self.squares += gradient * gradient
        self.values -= _TABLE_RATE * rate_scale * gradient / np.sqrt(self.squares)


class EmbeddingOptimizer(_SparseOptimizer):
    """The table is large, so only the patterns that were seen are touched."""

    def __init__(self, values: Floats) -> None:
        super().__init__(values)
        self.squares = np.full(len(values), 0.1, np.float32)

    def step(self, indices: NDArray[np.int32], errors: Floats, rate_scale: float) -> None:
        places = np.zeros(len(self.values), np.int32)
        places[indices] = 1
        seen = np.flatnonzero(places)
        places[seen] = np.arange(len(seen))
        gradient = multi_hot(places.take(indices), len(seen)).T @ errors
        self.squares[seen] += np.einsum("ij,ij->i", gradient, gradient) / gradient.shape[1]
        gradient *= (_EMBEDDING_RATE * rate_scale / np.sqrt(self.squares[seen]))[:, None]
        self.values[seen] = self.values.take(seen, axis=0) - gradient
