"""Iterative deepening. The root moves are in order, best first, whenever it stops."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.search import reduction, search_move
    from service.engine.search_constants import NO_SCORE, WIN
    from service.engine.search_structs import Search
    from service.engine.stack import make_move, static_evaluation, terminal_score


def move_up(search: Search, index: int, pv_index: int) -> None:
    root_move = search.root_moves[index]
    for later in range(index, pv_index, -1):
        search.root_moves[later] = search.root_moves[later - 1]
    search.root_moves[pv_index] = root_move


def order_root_moves(search: Search) -> None:
    """Order by static evaluation, so that even the smallest budget gives an answer."""
    for index in range(search.root_move_count):
        root_move = cython.address(search.root_moves[index])
        child = make_move(search, cython.address(search.frames[0]), cython.address(root_move.move))
        score = terminal_score(search, child, 0)
        root_move.score = -(static_evaluation(search, child) if score == NO_SCORE else score)
        pv_index = index
        while pv_index > 0 and search.root_moves[pv_index - 1].score < root_move.score:
            pv_index -= 1
        move_up(search, index, pv_index)


def search_root(search: Search, pv_index: int, depth: int) -> None:
    """Search the root moves from `pv_index` on, and bring the best to that index."""
    alpha = -WIN
    for index in range(pv_index, search.root_move_count):
        root_move = cython.address(search.root_moves[index])
        child = make_move(search, cython.address(search.frames[0]), cython.address(root_move.move))
        reduced_by = reduction(search, cython.address(root_move.move), child, depth, index - pv_index, True)
        score = search_move(search, child, depth - 1, reduced_by, index == pv_index, alpha, WIN)
        if search.stopped:
            return
        if score > alpha:
            alpha = root_move.score = score
            root_move.pv, root_move.pv_length = child.pv, child.pv_length
            move_up(search, index, pv_index)


def is_decided(search: Search) -> bool:
    """Whether every line ends the game, with depth to spare for a quicker end that a reduction hid."""
    for pv_index in range(search.multi_pv):
        score = search.root_moves[pv_index].score
        plies = WIN - max(score, -score)
        if search.depth < 2 * plies - 1:
            return False
    return True


def iterative_deepening(search: Search) -> None:
    order_root_moves(search)
    while search.depth < search.depth_limit and not search.stopped and not is_decided(search):
        for pv_index in range(search.multi_pv):
            search_root(search, pv_index, search.depth + 1)
            if search.stopped:
                return
        search.depth += 1
