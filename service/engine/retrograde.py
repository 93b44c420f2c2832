"""Retrograde analysis: filling endgame slices by working back from the positions whose values are known.

A step leads from a slice to its mirror, so the two are solved together; captures and crownings lead to
slices that are already done. Captures must be compulsory.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import bit
    from service.engine.board import BLACK, WHITE, Board, MoveList, play
    from service.engine.draws import is_one_each_draw
    from service.engine.endgames import Endgames, distance_of, entry_of
    from service.engine.memory import free
    from service.engine.moves import capturers, generate
    from service.engine.options import Material
    from service.engine.search_constants import MAX_DISTANCE
    from service.engine.steps import add_steps


class Solver:
    """`initialize` a zeroed, writable slice and its mirror; then `propagate` both, from 0 to `longest`."""

    if not cython.compiled:
        forward: MoveList
        backward: MoveList
        groups: list[int]

    def __init__(self, endgames: Endgames) -> None:
        self.endgames = endgames
        self.rules = cython.address(self.endgames.referee.rules)
        self.slices = cython.address(self.endgames.slices)
        self.forward.moves = self.endgames.referee.allocate_moves(1)
        self.backward.moves = self.endgames.referee.allocate_moves(1)
        self.longest = 0

    def __dealloc__(self) -> None:
        free(self.forward.moves)
        free(self.backward.moves)

    def choose_slice(self, material: Material) -> None:
        self.size = self.endgames.size_of(material)
        for group in range(4):
            self.groups[group] = material[group]
        self.values = self.slices.values[self.groups[0]][self.groups[1]][self.groups[2]][self.groups[3]]
        if not self.values:
            raise ValueError(f"The slice for {material} has not been added.")

    def set_up(self, index: int, board: Board) -> bool:
        """Lay out the position at an index, Black to move. False where two pieces would share a square."""
        board.pieces[BLACK], board.pieces[WHITE], board.kings, board.turn = 0, 0, 0, BLACK
        board.king_runs = 0
        for group in range(3, -1, -1):
            place = self.rules.square_count if group % 2 else self.slices.man_squares
            ways = self.slices.binomials[place][self.groups[group]]
            rank, index = index % ways, index // ways
            for piece in range(self.groups[group], 0, -1):
                while self.slices.binomials[place][piece] > rank:
                    place -= 1
                rank -= self.slices.binomials[place][piece]
                square = bit(self.rules.bit_of[place + 1 if group < 2 else self.rules.square_count - place])
                if (board.pieces[BLACK] | board.pieces[WHITE]) & square != 0:
                    return False
                board.pieces[group // 2] |= square
                if group % 2:
                    board.kings |= square
        return True

    def distance_by_moves(self, board: Board, settled: int) -> int:
        """Plies to the end, or -1, trusting the slices being solved only as far as `settled` plies."""
        if is_one_each_draw(self.rules, board):
            return -1
        generate(self.rules, board, cython.address(self.forward))
        after = cython.declare(Board)
        quickest_win, slowest_loss, all_lose = MAX_DISTANCE + 2, 0, True
        for index in range(self.forward.length):
            move = cython.address(self.forward.moves[index])
            leaves = move.removed != 0 or move.crowns
            plies = -1
            if leaves or settled >= 0:
                play(board, move, cython.address(after))
                plies = distance_of(self.rules, self.slices, cython.address(after))
            if plies < 0 or (plies > settled and not leaves):
                if settled >= 0:
                    return -1  # only a loss is in question, and this move may escape it
                all_lose = False
            elif plies % 2 == 0:
                quickest_win = min(quickest_win, plies + 1)
            else:
                slowest_loss = max(slowest_loss, plies + 1)
        if quickest_win <= MAX_DISTANCE + 1:
            return quickest_win
        return slowest_loss if all_lose else -1

    def store(self, entry: list[int], plies: int) -> None:
        if plies > MAX_DISTANCE:
            raise OverflowError(f"An ending lasts more than {MAX_DISTANCE} plies.")
        entry[0] = plies + 1
        self.longest = max(self.longest, plies)

    def initialize(self, material: Material) -> None:
        """Store what the finished slices decide. A win by crowning may yet be shortened."""
        self.choose_slice(material)
        board = cython.declare(Board)
        for index in range(self.size):
            if self.set_up(index, cython.address(board)):
                plies = self.distance_by_moves(cython.address(board), -1)
                if plies >= 0:
                    self.store(cython.cast("unsigned char*", cython.address(self.values[index])), plies)

    def propagate(self, material: Material, plies: int) -> None:
        """Carry every value of this many plies one step back."""
        self.choose_slice(material)
        board = cython.declare(Board)
        values, wanted = self.values, plies + 1
        for index in range(self.size):
            if values[index] == wanted:
                self.set_up(index, cython.address(board))
                self.update_predecessors(cython.address(board), plies)

    def update_predecessors(self, board: Board, plies: int) -> None:
        # White's pieces, moved as if they were Black's, retrace their steps.
        reverse, before = cython.declare(Board), cython.declare(Board)
        reverse.pieces[BLACK], reverse.pieces[WHITE] = board.pieces[WHITE], board.pieces[BLACK]
        reverse.kings, reverse.turn, reverse.king_runs = board.kings, BLACK, 0
        self.backward.length = 0
        add_steps(self.rules, cython.address(reverse), cython.address(self.backward))
        for index in range(self.backward.length):
            move = cython.address(self.backward.moves[index])
            move.crowns = False
            play(cython.address(reverse), move, cython.address(before))
            before.pieces[BLACK], before.pieces[WHITE] = before.pieces[WHITE], before.pieces[BLACK]
            if capturers(self.rules, cython.address(before)) != 0:
                continue
            entry = entry_of(self.rules, self.slices, cython.address(before))
            if plies % 2 == 0:
                if entry[0] == 0 or entry[0] > plies + 2:
                    self.store(entry, plies + 1)
            elif entry[0] == 0:
                loss = self.distance_by_moves(cython.address(before), plies)
                if loss >= 0:
                    self.store(entry, loss)
