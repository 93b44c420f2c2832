"""Playing many recorded moves in one call, which is most of the work of reading a file of games."""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Callable
    from typing import TypeVar

    from service.engine.bits import count, lowest
    from service.engine.board import Board, MoveList, play
    from service.engine.memory import free
    from service.engine.moves import capturers, list_moves
    from service.engine.record import PlainBoard, PlainMove
    from service.engine.referee import PlainRoute, Referee, keep_between

    Built = TypeVar("Built")


def play_line(
    referee: Referee,
    plain: PlainBoard,
    paths: list[tuple[int, ...]],
    moves: list[Built],
    build: Callable[[PlainMove, list[PlainRoute]], Built],
    built: dict[int, Built],
    most_effort: int,
    spare_routes: int,
    early_plies: int,
    late_plies: int,
) -> dict[int, PlainBoard]:
    """Adds to `moves` those of `paths` that follow, from the position `plain`, as far as they are plain.

    A plain move is given by its ends or its standard route, is the only legal move with those ends, and is
    found within `most_effort` hops. `build` makes it, and `built` keeps the steps and single captures.
    Returns, by ply, the position where it stops and those of the line's early and late plies.
    """
    board, after, found = cython.declare(Board), cython.declare(Board), cython.declare(MoveList)
    rules = cython.address(referee.rules)
    referee.read_board(plain, cython.address(board))
    boards = {}
    found.moves = referee.allocate_moves(1)
    try:
        for ply in range(len(moves), len(paths)):
            path = paths[ply]
            if len(path) < 2:
                break
            able = capturers(rules, cython.address(board))
            list_moves(rules, cython.address(board), able, cython.address(found), cython.NULL)
            if found.too_complex or found.effort > most_effort:
                break
            keep_between(cython.address(found), referee.bit_of(path[0]), referee.bit_of(path[len(path) - 1]))
            move = cython.address(found.moves[0])
            if found.length != 1 or move.removed & board.pieces[board.turn] != 0:
                break
            key = -1
            if count(move.removed) < 2:
                victim = lowest(move.removed) + 1 if move.removed != 0 else 0
                key = ((victim * 256 + move.start) * 256 + move.end) * 2 + (1 if move.crowns else 0)
            made = built.get(key) if len(path) == 2 else None
            if made is None:
                routes = []
                if move.removed != 0:
                    here, ends = referee.write_board(cython.address(board)), (path[0], path[len(path) - 1])
                    routes = referee.moves(here, spare_routes, ends)[1][0]
                if len(path) > 2 and not (routes and routes[0][0] == path):
                    break
                made = build(referee.write_move(move), routes)
                if key >= 0:
                    built[key] = made
            moves.append(made)
            play(cython.address(board), move, cython.address(after))
            board = after
            if ply < early_plies or len(paths) - ply <= late_plies:
                boards[ply + 1] = referee.write_board(cython.address(board))
    finally:
        free(found.moves)
    boards[len(moves)] = referee.write_board(cython.address(board))
    return boards
