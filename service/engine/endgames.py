"""Probing endgame tables.

A slice holds every position of one material, seen from the side to move. Its index runs over the mover's
men, the mover's kings, the other side's men and its kings, last fastest, each group ranked in
colexicographic order from its own side's back row. Places where two groups overlap are unused.

A byte is 0 for a draw, else one more than the plies to the end with best play and no draw rules:
an odd number of plies is a win for the mover, an even one a loss.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import Bitboard, bit, count, highest, lowest
    from service.engine.board import BITS, BLACK, WHITE, Board, DrawCounts, Rules
    from service.engine.memory import address_of
    from service.engine.options import Material
    from service.engine.record import PlainBoard
    from service.engine.referee import Referee
    from service.engine.search_constants import DRAWN, MAX_TABLE_PIECES, UNKNOWN
    from service.engine.search_structs import Slices

MAX_PIECES = MAX_TABLE_PIECES
DRAW = DRAWN


def rank_of(rules: Rules, slices: Slices, pieces: Bitboard, side: int) -> int:
    rank, seen = 0, 0
    while pieces != 0:
        square = lowest(pieces) if side == BLACK else highest(pieces)
        pieces ^= bit(square)
        number = rules.number_of[square]
        seen += 1
        rank += slices.binomials[number - 1 if side == BLACK else rules.square_count - number][seen]
    return rank


def entry_of(rules: Rules, slices: Slices, board: Board) -> list[int]:
    """The position's byte, or NULL if its slice is not loaded. Each side must have a piece."""
    mine, theirs, kings = board.pieces[board.turn], board.pieces[1 - board.turn], board.kings
    my_kings, their_men, their_kings = count(mine & kings), count(theirs & ~kings), count(theirs & kings)
    values = slices.values[count(mine & ~kings)][my_kings][their_men][their_kings]
    if not values:
        return values
    index = rank_of(rules, slices, mine & ~kings, board.turn)
    index *= slices.binomials[rules.square_count][my_kings]
    index += rank_of(rules, slices, mine & kings, board.turn)
    index *= slices.binomials[slices.man_squares][their_men]
    index += rank_of(rules, slices, theirs & ~kings, 1 - board.turn)
    index *= slices.binomials[rules.square_count][their_kings]
    index += rank_of(rules, slices, theirs & kings, 1 - board.turn)
    entry: list[int] = cython.cast("unsigned char*", cython.address(values[index]))
    return entry


def distance_of(rules: Rules, slices: Slices, board: Board) -> int:
    """Plies to the end, or DRAWN, or UNKNOWN."""
    if board.pieces[board.turn] == 0:
        return 0
    if not slices or board.pieces[1 - board.turn] == 0:
        return UNKNOWN
    if count(board.pieces[BLACK] | board.pieces[WHITE]) > slices.pieces:
        return UNKNOWN
    entry = entry_of(rules, slices, board)
    return entry[0] - 1 if entry else UNKNOWN


def safe_plies(rules: Rules, draw_counts: DrawCounts) -> int:
    """No draw count can stop a win that is this near, even one that has yet to start."""
    plies = cython.cast(cython.int, draw_counts.left)
    for index in range(rules.limit_count):
        if draw_counts.plies[index] < 0:
            plies = min(plies, rules.limits[index].plies + 1)
    safe: int = plies
    return safe


class Endgames:
    """The slices of one variant. Threads may share it once they are all added."""

    if not cython.compiled:
        slices: Slices

    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.views: list[memoryview] = []
        rules = cython.address(self.referee.rules)
        self.slices.man_squares = rules.square_count - count(rules.crownhead[BLACK])
        for squares in range(BITS):
            self.slices.binomials[squares][0] = 1
            for pieces in range(1, MAX_TABLE_PIECES if squares else 0):
                fewer = self.slices.binomials[squares - 1]
                self.slices.binomials[squares][pieces] = fewer[pieces] + fewer[pieces - 1]

    @property
    def pieces(self) -> int:
        return self.slices.pieces

    def size_of(self, material: Material) -> int:
        if min(material) < 0 or sum(material) > MAX_TABLE_PIECES or max(material) >= MAX_TABLE_PIECES:
            raise ValueError(f"No table holds {material}.")
        size = cython.cast(object, 1)
        for group, pieces in enumerate(material):
            size *= self.slices.binomials[
                self.referee.rules.square_count if group % 2 else self.slices.man_squares
            ][pieces]
        total: int = size
        return total

    def add(self, material: Material, values: memoryview) -> None:
        if values.nbytes != self.size_of(material):
            raise ValueError(f"The slice for {material} has the wrong size.")
        self.views.append(values)
        first = cython.cast("unsigned char*", address_of(values))
        self.slices.values[material[0]][material[1]][material[2]][material[3]] = first
        self.slices.pieces = max(self.slices.pieces, sum(material))

    def distance(self, plain: PlainBoard) -> int | None:
        """Plies to the end with no draw rules, or DRAW; None if the position is in no slice."""
        board = cython.declare(Board)
        self.referee.read_board(plain, cython.address(board))
        plies = distance_of(
            cython.address(self.referee.rules), cython.address(self.slices), cython.address(board)
        )
        return None if plies == UNKNOWN else plies
