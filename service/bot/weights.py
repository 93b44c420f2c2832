"""Evaluation weights: their windows, their stages, and the hand-written ones that training starts from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.draughts import Rules, Variant
from service.engine.evaluation import LANE_COUNT, MATERIAL_SHAPE, WEIGHT_UNIT, Evaluator
from service.engine.network import SHAPE, STRONGEST_SYNAPSE

MOST_STAGES = 8
MATERIAL_CELLS = int(np.prod(MATERIAL_SHAPE))
NEURONS, MOST_JUDGES = SHAPE
_CACHE_LINE = 64

# The engine's struct.
_SUMS = np.dtype([("lanes", np.int32, LANE_COUNT), ("views", np.int16, (2, NEURONS))])


def layers_type(judges: int) -> np.dtype[np.void]:
    return np.dtype(
        [
            ("biases", np.int16, NEURONS),
            ("synapses", np.int16, (judges, NEURONS)),
            ("leanings", np.int32, (judges,)),
            ("says", np.int16, (judges, 2)),
        ]
    )


class Window(NamedTuple):
    """Squares whose contents are the digits of one number, lowest first, as the side to move sees them.

    Its own man is 1 and the other side's -1; a king is 2 or -2 in a window that sees kings, else 0.
    """

    squares: tuple[int, ...]
    sees_kings: bool

    @property
    def radix(self) -> int:
        return 5 if self.sees_kings else 3

    @property
    def size(self) -> int:
        return int(self.radix ** len(self.squares))

    def turned_round(self, variant: Variant) -> "Window":
        last = len(variant.board.squares)
        return Window(tuple(last + 1 - square for square in self.squares), self.sees_kings)


class Network(NamedTuple):
    inputs: NDArray[np.int16]
    """What each piece adds to each neuron, with the pieces numbered as in `digits_of`."""
    layers: NDArray[np.void]
    """One record of a `layers_type`."""

    def fits(self, variant: Variant) -> bool:
        return (
            (self.inputs.shape, self.layers.shape) == ((4 * len(variant.board.squares), NEURONS), ())
            and self.layers.dtype in map(layers_type, range(1, MOST_JUDGES + 1))
            and bool(np.abs(self.layers["synapses"], dtype=int).max() <= STRONGEST_SYNAPSE)
        )

    def packed(self) -> memoryview:
        """As the engine's struct: room for the most judges, then how many there are."""
        roomy = np.zeros((), layers_type(MOST_JUDGES))
        for name in roomy.dtype.names or ():
            roomy[name][: len(self.layers[name])] = self.layers[name]
        return memoryview(roomy.tobytes() + np.int32(len(self.layers["says"])).tobytes())


@dataclass(frozen=True, eq=False)
class Weights:
    """Both arrays end in an axis of two: the opening, then the ending."""

    variant: Variant
    squares: NDArray[np.int16]
    """The worth of a black man, then king, on each square. White's is the same, turned round."""
    cells: NDArray[np.int16]
    """The material's cells, then, unless there are `cues`, each window's patterns in numeric order."""
    windows: tuple[Window, ...] = ()
    """With each one, its image turned round."""
    odds_scale: float = 70
    """The score at which the log-odds of winning are 1, a draw counting half."""
    network: Network | None = None
    fewest_pieces: int = 0
    sequel: "Weights | None" = None
    """The next stage of the game: these judge the positions with fewer than `fewest_pieces`."""
    cues: NDArray[np.int16] | None = None
    """What each material and pattern adds to each of the network's judges. The stages share them."""

    def __post_init__(self) -> None:
        squares = self.variant.board.squares
        cells = cell_count(self.windows) if self.cues is None else MATERIAL_CELLS
        if (
            (self.squares.shape, self.cells.shape) != ((2, len(squares), 2), (cells, 2))
            or any(len(set(w.squares) & set(squares)) != len(w.squares) for w in self.windows)
            or len(self.windows) > LANE_COUNT - 2
            or any(window.turned_round(self.variant) not in self.windows for window in self.windows)
        ):
            raise ValueError("the weights do not fit their board")
        if self.network and not self.network.fits(self.variant):
            raise ValueError("the network does not fit the engine")
        if self.cues is not None and not (
            self.cues.shape == (cell_count(self.windows), MOST_JUDGES)
            and self.cues.dtype == np.int16
            and self.network
            and self.network.layers.dtype == layers_type(MOST_JUDGES)
        ):
            raise ValueError("the cues do not fit the windows and the network")

    @property
    def stages(self) -> list["Weights"]:
        return [self, *(self.sequel.stages if self.sequel else ())]

    def evaluator(self) -> Evaluator:
        count, lanes = len(self.variant.board.squares), 2 + len(self.windows)
        shares = np.zeros((2, 2, count), _SUMS)  # by colour, king and square
        black, white = shares[0], shares[1, :, ::-1]  # each from its own back row
        digits = digits_of(self.variant, self.windows).reshape(2, 2, count, lanes - 2)
        black["lanes"][..., :lanes] = np.concatenate([self.squares, digits[0]], axis=2)
        white["lanes"][..., :lanes] = np.concatenate([-self.squares, digits[1]], axis=2)
        if self.network:
            own, other = self.network.inputs.reshape(2, 2, count, NEURONS)
            black["views"], white["views"] = np.stack([own, other], axis=2), np.stack([other, own], axis=2)
        empty = {
            w: first + w.size // 2 for w, first in zip(self.windows, first_cells(self.windows), strict=False)
        }
        bases = [
            [0, 0, *(empty[window] for window in self.windows)],
            [0, 0, *(empty[window.turned_round(self.variant)] for window in self.windows)],
        ]
        return Evaluator(
            Rules.of(self.variant).referee,
            2 * self.variant.men,
            [[[share.tobytes() for share in piece] for piece in colour] for colour in shares],
            bases,
            np.ascontiguousarray(self.cells, np.int16).data,
            None if self.cues is None else np.ascontiguousarray(self.cues).data,
            self.network.packed() if self.network else None,
            self.fewest_pieces,
            self.sequel.evaluator() if self.sequel else None,
        )


def in_stages(stages: Sequence[Weights]) -> Weights:
    """Each hands over to the next below its `fewest_pieces`, and all take the first one's cues."""
    cues = None if stages[0].cues is None else _lined_up(stages[0].cues)
    weights = replace(stages[-1], cues=cues, sequel=None)
    for stage in reversed(stages[:-1]):
        weights = replace(stage, cues=cues, sequel=weights)
    return weights


def _lined_up(cues: NDArray[np.int16]) -> NDArray[np.int16]:
    """A copy in which a pattern's cues fill one cache line, rather than straddle two."""
    room = np.empty(cues.nbytes + _CACHE_LINE, np.uint8)
    copy = room[-room.ctypes.data % _CACHE_LINE :][: cues.nbytes].view(np.int16).reshape(cues.shape)
    copy[:] = cues
    return copy


def digits_of(variant: Variant, windows: tuple[Window, ...]) -> NDArray[np.int32]:
    """What each piece adds to the number of each window's pattern.

    The pieces are the mover's men, its kings, then the other side's, each by square from its own back row.
    """
    count = len(variant.board.squares)
    own = np.zeros((2, count, len(windows)), np.int32)
    for index, window in enumerate(windows):
        for place, square in enumerate(window.squares):
            own[:, square - 1, index] = np.array([1, 2 * window.sees_kings]) * window.radix**place
    return np.stack([own, -own[:, ::-1]]).reshape(4 * count, len(windows))


def first_cells(windows: tuple[Window, ...]) -> list[int]:
    """Where each window's patterns begin, and last, where they all end."""
    return list(accumulate((window.size for window in windows), initial=MATERIAL_CELLS))


def cell_count(windows: tuple[Window, ...]) -> int:
    return first_cells(windows)[-1]


def in_units(hundredths: NDArray[np.floating[Any]]) -> NDArray[np.int16]:
    rounded: NDArray[np.int16] = np.rint(hundredths * WEIGHT_UNIT).clip(-32000, 32000).astype(np.int16)
    return rounded


def handwritten(variant: Variant) -> Weights:
    """Material, the back row, the centre, and advancing in the ending."""
    board, last = variant.board, variant.size - 1
    rows = np.array([board.row(square) for square in board.squares])
    columns = np.array([board.column(square) for square in board.squares])
    across = 1 - abs(2 * columns - last) / last
    along = 1 - abs(2 * rows - last) / last
    king = 300 if variant.kings_fly else 130
    squares = np.array(
        [
            [92 + 6 * across + 10 * (rows == 0) * (across > 0), 105 + 4 * across + 24 * rows / last],
            [king + 6 * (across + along), king + 15 + 8 * (across + along)],
        ]
    ).transpose(0, 2, 1)
    return Weights(variant, in_units(squares), np.zeros((MATERIAL_CELLS, 2), np.int16))
