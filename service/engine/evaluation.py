"""The worth of a quiet position to the side to move, in hundredths of a man.

Every piece adds its share to a row of sums, which a move updates without looking at the rest of the
board. The first two lanes are the pieces' worth on their squares, in the opening and in the ending. Each
further lane numbers the pattern in one window of the board, and picks a cell of a table, as the material
does. A cell holds either a worth or cues to the network's judges. The rest of the row feeds the network's
first layer. Opening and ending values are blended by the pieces left. Each stage of the game may have
weights of its own. All of it is in integers, so that every machine plays the same move.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Sequence

    from service.engine.bits import count, has, lowest
    from service.engine.board import BLACK, WHITE, Board, Move
    from service.engine.constants import (
        JUDGES,
        KING_COUNTS,
        LANES,
        MATERIAL_CELLS,
        MEN_COUNTS,
        NEURONS,
        SQUARE_LANES,
        UNIT,
    )
    from service.engine.memory import address_of, memcpy
    from service.engine.network import add_opinion
    from service.engine.record import PlainBoard
    from service.engine.referee import Referee
    from service.engine.structs import Cues, Network, Sums, Weights, Worth

WEIGHT_UNIT = UNIT
"""Weights are in this many parts of a hundredth of a man."""
MATERIAL_SHAPE = (MEN_COUNTS, KING_COUNTS, MEN_COUNTS, KING_COUNTS)
"""The first cells: by the mover's men and kings, then the other side's, each count capped."""
LANE_COUNT = LANES


def stage_of(weights: Weights, board: Board) -> Weights:
    pieces = count(board.pieces[BLACK] | board.pieces[WHITE])
    while pieces < weights.fewest_pieces:
        weights = weights.sequel
    return weights


def shift(before: Sums, lifted: Sums, placed: Sums, after: Sums) -> None:
    for lane in range(LANES):
        after.lanes[lane] = before.lanes[lane] - lifted.lanes[lane] + placed.lanes[lane]
    for neuron in range(2 * NEURONS):
        after.views[neuron] = before.views[neuron] - lifted.views[neuron] + placed.views[neuron]


def sum_up(weights: Weights, board: Board, sums: Sums) -> None:
    nothing = cython.address(weights.nothing)
    memcpy(sums, nothing, cython.sizeof(Sums))
    for side in range(2):
        pieces = board.pieces[side]
        while pieces != 0:
            share = cython.address(weights.shares[side][has(board.kings, lowest(pieces))][lowest(pieces)])
            shift(sums, nothing, share, sums)
            pieces &= pieces - 1


def update(weights: Weights, board: Board, move: Move, before: Sums, after: Sums) -> None:
    king = has(board.kings, move.start)
    placed = cython.address(weights.shares[board.turn][king or move.crowns][move.end])
    shift(before, cython.address(weights.shares[board.turn][king][move.start]), placed, after)
    removed = move.removed
    while removed != 0:
        square = lowest(removed)
        removed &= removed - 1
        side = board.turn ^ has(board.pieces[1 - board.turn], square)
        gone = (
            placed
            if square == move.end
            else cython.address(weights.shares[side][has(board.kings, square)][square])
        )
        shift(after, gone, cython.address(weights.nothing), after)


def material_of(board: Board, side: int) -> int:
    kings = count(board.pieces[side] & board.kings)
    return min(count(board.pieces[side]) - kings, MEN_COUNTS - 1) * KING_COUNTS + min(kings, KING_COUNTS - 1)


def cues_for(weights: Weights, material: int, bases: list[int], sign: int, sums: Sums) -> Cues:
    heard = weights.cues[material]
    for lane in range(SQUARE_LANES, LANES):
        # Given a plain count of lanes, GCC interleaves these two loops and vectorizes neither.
        if bases[lane] == 0:
            break
        cues = cython.address(weights.cues[bases[lane] + sign * sums.lanes[lane]])
        for judge in range(JUDGES):
            heard.to[judge] += cues.to[judge]
    return heard


def evaluate(weights: Weights, board: Board, sums: Sums) -> int:
    # Black's pieces count up and White's down, so turning the board round only changes a lane's sign.
    sign, bases = 1 if board.turn == BLACK else -1, weights.bases[board.turn]
    material = material_of(board, board.turn) * MEN_COUNTS * KING_COUNTS + material_of(board, 1 - board.turn)
    worth = cython.declare(Worth)
    worth.opening = sign * sums.lanes[0] + weights.cells[material].opening
    worth.ending = sign * sums.lanes[1] + weights.cells[material].ending
    heard = cython.declare(Cues)
    if weights.cues:
        heard = cues_for(weights, material, bases, sign, sums)
    else:
        for judge in range(JUDGES):
            heard.to[judge] = 0
        for lane in range(SQUARE_LANES, weights.lanes_used):
            cell = cython.address(weights.cells[bases[lane] + sign * sums.lanes[lane]])
            worth.opening += cell.opening
            worth.ending += cell.ending
    if weights.network:
        view = cython.cast("short*", cython.address(sums.views[board.turn * NEURONS]))
        add_opinion(weights.network, view, cython.address(heard), cython.address(worth))
    pieces = count(board.pieces[BLACK] | board.pieces[WHITE])
    blended = worth.opening * pieces + worth.ending * (weights.full_board - pieces)
    score: int = blended // (weights.full_board * UNIT)
    return score


class Evaluator:
    """One variant's weights. It keeps no position, so threads may share it."""

    if not cython.compiled:
        weights: Weights

    def __init__(
        self,
        referee: Referee,
        full_board: int,
        shares: Sequence[Sequence[Sequence[bytes]]],
        bases: Sequence[Sequence[int]],
        cells: memoryview,
        cues: memoryview | None,
        network: memoryview | None,
        fewest_pieces: int,
        sequel: Evaluator | None,
    ) -> None:
        """`shares` is by colour (Black first), king and square; `bases` by side to move and lane.

        Shares, cells, cues and the network are laid out as their structs are. The caller sees to it that
        every pattern falls inside the cues, or else the cells. `sequel` judges the positions with fewer
        than `fewest_pieces`.
        """
        self.referee, self.buffers = referee, (cells, cues, network)
        if sequel is not None:
            self.sequel = sequel
            self.weights.fewest_pieces = fewest_pieces
            self.weights.sequel = cython.address(self.sequel.weights)
        if not SQUARE_LANES <= len(bases[0]) <= LANES or cells.nbytes < 4 * MATERIAL_CELLS:
            raise ValueError("These patterns do not fit the engine.")
        self.weights.cells = cython.cast("Cell*", address_of(cells))
        self.weights.lanes_used, self.weights.full_board = len(bases[0]), full_board
        if cues is not None:
            self.weights.cues = cython.cast("Cues*", address_of(cues))
        if network is not None:
            if network.nbytes != cython.sizeof(Network):
                raise ValueError("This network does not fit the engine.")
            self.weights.network = cython.cast("Network*", address_of(network))
        for side in range(2):
            for lane in range(self.weights.lanes_used):
                self.weights.bases[side][lane] = bases[side][lane]
            for king in range(2):
                for index, share in enumerate(shares[side][king]):
                    if len(share) != cython.sizeof(Sums):
                        raise ValueError("These shares do not fit the engine.")
                    sums = cython.address(self.weights.shares[side][king][self.referee.bit_of(index + 1)])
                    memcpy(sums, cython.cast("char*", share), cython.sizeof(Sums))

    def score(self, plain: PlainBoard) -> int:
        board, sums = cython.declare(Board), cython.declare(Sums)
        self.referee.read_board(plain, cython.address(board))
        weights = stage_of(cython.address(self.weights), cython.address(board))
        sum_up(weights, cython.address(board), cython.address(sums))
        return evaluate(weights, cython.address(board), cython.address(sums))
