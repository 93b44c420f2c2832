"""The legal moves of a position, under any rules: its steps, and the captures that `captures` finds."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import DIRECTIONS, DOWN_LEFT, UP, UP_LEFT, Bitboard, bit, has, lowest
    from service.engine.board import (
        WHITE,
        Board,
        MoveList,
        Rules,
        add_king_steps,
        add_move,
        is_backward,
        resting_king,
        shifted,
        vacant,
    )
    from service.engine.captures import add_captures, capturers
    from service.engine.constants import BREAKTHROUGH
    from service.engine.structs import Memo
    from service.engine.visited import begin_memo, release_memo


def can_step(rules: Rules, board: Board) -> bool:
    """False too if a crowning has ended the game."""
    if rules.goal == BREAKTHROUGH and board.kings != 0:
        return False
    mine, empty = board.pieces[board.turn], vacant(rules, board)
    if board.king_runs != 0:
        mine &= ~resting_king(board)
    if rules.orthogonal_steps:
        for direction in range(UP, DIRECTIONS):
            if steps_of(rules, mine, board.kings, board.turn, direction) & empty != 0:
                return True
        return False
    for direction in range(UP):
        if steps_of(rules, mine, board.kings, board.turn, direction) & empty != 0:
            return True
    return False


def steps_of(rules: Rules, pieces: Bitboard, kings: Bitboard, turn: int, direction: int) -> Bitboard:
    return shifted(rules, pieces & kings if is_backward(turn, direction) else pieces, direction)


def add_man_steps(found: MoveList, ends: Bitboard, stride: int, crownhead: Bitboard) -> None:
    while ends != 0:
        end = lowest(ends)
        ends &= ends - 1
        add_move(found, end - stride, end, 0, has(crownhead, end))


def add_steps(rules: Rules, board: Board, found: MoveList) -> None:
    if rules.orthogonal_steps:
        add_orthogonal_steps(rules, board, found)
        return
    mine, empty = board.pieces[board.turn], vacant(rules, board)
    men, kings, crownhead = mine & ~board.kings, mine & board.kings, rules.crownhead[board.turn]
    if board.turn == WHITE:
        for direction in range(UP_LEFT, DOWN_LEFT):
            add_man_steps(found, shifted(rules, men, direction) & empty, rules.strides[direction], crownhead)
    else:
        for direction in range(DOWN_LEFT, UP):
            add_man_steps(found, shifted(rules, men, direction) & empty, rules.strides[direction], crownhead)
    if kings != 0:
        kings &= ~resting_king(board)
        for direction in range(UP):
            add_king_steps(rules, found, kings, direction, empty)


def add_orthogonal_steps(rules: Rules, board: Board, found: MoveList) -> None:
    mine, empty = board.pieces[board.turn] & ~resting_king(board), vacant(rules, board)
    for direction in range(UP, DIRECTIONS):
        if not is_backward(board.turn, direction):
            ends = shifted(rules, mine & ~board.kings, direction) & empty
            add_man_steps(found, ends, rules.strides[direction], rules.crownhead[board.turn])
        add_king_steps(rules, found, mine & board.kings, direction, empty)


def huff(found: MoveList, first: int, able: Bitboard) -> None:
    """Make the steps from index `first` on cost the mover every piece that could have captured."""
    for index in range(first, found.length):
        move = cython.address(found.moves[index])
        move.removed = able
        if has(able, move.start):
            move.removed ^= bit(move.start) | bit(move.end)
            move.crowns = False


def list_moves(rules: Rules, board: Board, able: Bitboard, found: MoveList, memo: Memo) -> None:
    """List the moves, captures first; `able` is `capturers`. Without a `memo`, give up early."""
    found.length, found.effort, found.too_complex = 0, 0, False
    if able != 0:
        add_captures(rules, board, able, found, memo)
        if rules.must_capture:
            return
    elif rules.goal == BREAKTHROUGH and board.kings != 0:
        return
    captures = found.length
    add_steps(rules, board, found)
    if able != 0 and rules.huff:
        huff(found, captures, able)


def generate(rules: Rules, board: Board, found: MoveList) -> None:
    """List the moves, trying hard before calling the position too complex."""
    able = capturers(rules, board)
    list_moves(rules, board, able, found, cython.NULL)
    if found.too_complex:
        memo = cython.declare(Memo)
        begin_memo(cython.address(memo))
        list_moves(rules, board, able, found, cython.address(memo))
        release_memo(cython.address(memo))
