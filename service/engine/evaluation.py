"""The static evaluation: a quiet position's score for the side to move, in hundredths of a man.

Each piece adds its feature vector to an accumulator, which a move updates incrementally. The first two
lanes are the piece-square sums, for the opening and the ending. Each further lane is the index of the pattern
in one window of the board. That index, like the material's, selects either a weight from a table or an
embedding that is added to the network's hidden layer. The rest of the accumulator is the network's first
layer. The score is tapered from opening to ending by the pieces left, and each stage of the game may have
its own weights. All arithmetic is in integers, so that every machine plays the same move.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Sequence

    from service.engine.bits import count, has, lowest
    from service.engine.board import BLACK, WHITE, Board, Move
    from service.engine.memory import address_of, memcpy
    from service.engine.network import forward
    from service.engine.record import PlainBoard
    from service.engine.referee import Referee
    from service.engine.search_constants import (
        ACCUMULATOR_UNITS,
        HIDDEN_UNITS,
        KING_COUNTS,
        LANES,
        MATERIAL_ENTRIES,
        MEN_COUNTS,
        SQUARE_LANES,
        UNIT,
    )
    from service.engine.search_structs import Accumulator, Embedding, Network, TaperedScore, Weights

WEIGHT_UNIT = UNIT
"""Weights are in this many parts of a hundredth of a man."""
MATERIAL_SHAPE = (MEN_COUNTS, KING_COUNTS, MEN_COUNTS, KING_COUNTS)
"""The table's first entries: by the mover's men and kings, then the other side's, each count capped."""
LANE_COUNT = LANES


def stage_of(weights: Weights, board: Board) -> Weights:
    pieces = count(board.pieces[BLACK] | board.pieces[WHITE])
    while pieces < weights.min_pieces:
        weights = weights.next_stage
    return weights


def move_feature(before: Accumulator, lifted: Accumulator, placed: Accumulator, after: Accumulator) -> None:
    for lane in range(LANES):
        after.lanes[lane] = before.lanes[lane] - lifted.lanes[lane] + placed.lanes[lane]
    for unit in range(2 * ACCUMULATOR_UNITS):
        after.perspectives[unit] = (
            before.perspectives[unit] - lifted.perspectives[unit] + placed.perspectives[unit]
        )


def refresh(weights: Weights, board: Board, accumulator: Accumulator) -> None:
    zero = cython.address(weights.zero)
    memcpy(accumulator, zero, cython.sizeof(Accumulator))
    for side in range(2):
        pieces = board.pieces[side]
        while pieces != 0:
            feature = cython.address(weights.features[side][has(board.kings, lowest(pieces))][lowest(pieces)])
            move_feature(accumulator, zero, feature, accumulator)
            pieces &= pieces - 1


def update(weights: Weights, board: Board, move: Move, before: Accumulator, after: Accumulator) -> None:
    king = has(board.kings, move.start)
    placed = cython.address(weights.features[board.turn][king or move.crowns][move.end])
    move_feature(before, cython.address(weights.features[board.turn][king][move.start]), placed, after)
    removed = move.removed
    while removed != 0:
        square = lowest(removed)
        removed &= removed - 1
        side = board.turn ^ has(board.pieces[1 - board.turn], square)
        taken = (
            placed
            if square == move.end and side == board.turn
            else cython.address(weights.features[side][has(board.kings, square)][square])
        )
        move_feature(after, taken, cython.address(weights.zero), after)


def material_index(board: Board, side: int) -> int:
    kings = count(board.pieces[side] & board.kings)
    return min(count(board.pieces[side]) - kings, MEN_COUNTS - 1) * KING_COUNTS + min(kings, KING_COUNTS - 1)


def sum_embeddings(
    weights: Weights, material: int, offsets: list[int], sign: int, accumulator: Accumulator
) -> Embedding:
    total = weights.embeddings[material]
    for lane in range(SQUARE_LANES, LANES):
        # Given a plain count of lanes, GCC interleaves these two loops and vectorizes neither.
        if offsets[lane] == 0:
            break
        embedding = cython.address(weights.embeddings[offsets[lane] + sign * accumulator.lanes[lane]])
        for unit in range(HIDDEN_UNITS):
            total.units[unit] += embedding.units[unit]
    return total


def evaluate(weights: Weights, board: Board, accumulator: Accumulator) -> int:
    # Black's pieces count up and White's down, so turning the board round only changes a lane's sign.
    sign, offsets = 1 if board.turn == BLACK else -1, weights.offsets[board.turn]
    material = material_index(board, board.turn) * MEN_COUNTS * KING_COUNTS + material_index(
        board, 1 - board.turn
    )
    tapered = cython.declare(TaperedScore)
    tapered.opening = sign * accumulator.lanes[0] + weights.table[material].opening
    tapered.ending = sign * accumulator.lanes[1] + weights.table[material].ending
    total = cython.declare(Embedding)
    if weights.embeddings:
        total = sum_embeddings(weights, material, offsets, sign, accumulator)
    else:
        for unit in range(HIDDEN_UNITS):
            total.units[unit] = 0
        for lane in range(SQUARE_LANES, weights.lanes_used):
            entry = cython.address(weights.table[offsets[lane] + sign * accumulator.lanes[lane]])
            tapered.opening += entry.opening
            tapered.ending += entry.ending
    if weights.network:
        perspective = cython.cast(
            "short*", cython.address(accumulator.perspectives[board.turn * ACCUMULATOR_UNITS])
        )
        forward(weights.network, perspective, cython.address(total), cython.address(tapered))
    pieces = count(board.pieces[BLACK] | board.pieces[WHITE])
    blended = tapered.opening * pieces + tapered.ending * (weights.starting_pieces - pieces)
    score: int = blended // (weights.starting_pieces * UNIT)
    return score


class Evaluator:
    """One variant's weights. It keeps no position, so threads may share it."""

    if not cython.compiled:
        weights: Weights

    def __init__(
        self,
        referee: Referee,
        starting_pieces: int,
        features: Sequence[Sequence[Sequence[bytes]]],
        offsets: Sequence[Sequence[int]],
        table: memoryview,
        embeddings: memoryview | None,
        network: memoryview | None,
        min_pieces: int,
        next_stage: Evaluator | None,
    ) -> None:
        """`features` is by colour (Black first), king and square; `offsets` by side to move and lane.

        Features, table, embeddings and network are laid out as their structs are. The caller ensures that
        every pattern index falls inside the embeddings, or else the table. `next_stage` evaluates the
        positions with fewer than `min_pieces`.
        """
        self.referee, self.buffers = referee, (table, embeddings, network)
        if next_stage is not None:
            self.next_stage = next_stage
            self.weights.min_pieces = min_pieces
            self.weights.next_stage = cython.address(self.next_stage.weights)
        if not SQUARE_LANES <= len(offsets[0]) <= LANES or table.nbytes < 4 * MATERIAL_ENTRIES:
            raise ValueError("These patterns do not fit the engine.")
        self.weights.table = cython.cast("TaperedWeight*", address_of(table))
        self.weights.lanes_used, self.weights.starting_pieces = len(offsets[0]), starting_pieces
        if embeddings is not None:
            self.weights.embeddings = cython.cast("Embedding*", address_of(embeddings))
        if network is not None:
            if network.nbytes != cython.sizeof(Network):
                raise ValueError("This network does not fit the engine.")
            self.weights.network = cython.cast("Network*", address_of(network))
        for side in range(2):
            for lane in range(self.weights.lanes_used):
                self.weights.offsets[side][lane] = offsets[side][lane]
            for king in range(2):
                for index, feature in enumerate(features[side][king]):
                    if len(feature) != cython.sizeof(Accumulator):
                        raise ValueError("These features do not fit the engine.")
                    accumulator = cython.address(
                        self.weights.features[side][king][self.referee.bit_of(index + 1)]
                    )
                    memcpy(accumulator, cython.cast("char*", feature), cython.sizeof(Accumulator))

    def score(self, plain: PlainBoard) -> int:
        board, accumulator = cython.declare(Board), cython.declare(Accumulator)
        self.referee.read_board(plain, cython.address(board))
        weights = stage_of(cython.address(self.weights), cython.address(board))
        refresh(weights, cython.address(board), cython.address(accumulator))
        return evaluate(weights, cython.address(board), cython.address(accumulator))
