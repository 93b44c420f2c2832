"""Lazy accumulator updates, and the evaluation cache."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.evaluation import evaluate, refresh, stage_of, update
    from service.engine.search_structs import Frame, Search, Weights


def update_accumulator(search: Search, frame: Frame, weights: Weights) -> None:
    """Update it from the parent's if both are in one stage of the game; else refresh it from the board."""
    if frame.is_accumulated:
        return
    parent = cython.address(search.frames[max(frame.ply - 1, 0)])
    if frame.ply > 0 and stage_of(search.weights, cython.address(parent.board)) == weights:
        update_accumulator(search, parent, weights)
        board, accumulator = cython.address(parent.board), cython.address(parent.accumulator)
        update(weights, board, frame.last_move, accumulator, cython.address(frame.accumulator))
    else:
        refresh(weights, cython.address(frame.board), cython.address(frame.accumulator))
    frame.is_accumulated = True


def cached_evaluation(search: Search, frame: Frame) -> int:
    cached = cython.address(search.eval_cache[frame.key & search.eval_cache_mask])
    if cached.check != frame.key >> 32:
        weights = stage_of(search.weights, cython.address(frame.board))
        update_accumulator(search, frame, weights)
        cached.check = frame.key >> 32
        cached.score = evaluate(weights, cython.address(frame.board), cython.address(frame.accumulator))
    return cached.score
