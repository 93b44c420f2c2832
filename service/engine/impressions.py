"""The evaluation of a position on the search's path, done only when it is asked for, and then remembered."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.evaluation import evaluate, stage_of, sum_up, update
    from service.engine.structs import Frame, Search, Weights


def catch_up(search: Search, frame: Frame, weights: Weights) -> None:
    """Bring the sums down from the positions above, as far as they are in the same stage of the game."""
    if frame.is_summed:
        return
    above = cython.address(search.frames[max(frame.ply - 1, 0)])
    if frame.ply > 0 and stage_of(search.weights, cython.address(above.board)) == weights:
        catch_up(search, above, weights)
        board, sums = cython.address(above.board), cython.address(above.sums)
        update(weights, board, frame.last_move, sums, cython.address(frame.sums))
    else:
        sum_up(weights, cython.address(frame.board), cython.address(frame.sums))
    frame.is_summed = True


def impression_of(search: Search, frame: Frame) -> int:
    impression = cython.address(search.impressions[frame.key & search.impression_mask])
    if impression.check != frame.key >> 32:
        weights = stage_of(search.weights, cython.address(frame.board))
        catch_up(search, frame, weights)
        impression.check = frame.key >> 32
        impression.score = evaluate(weights, cython.address(frame.board), cython.address(frame.sums))
    return impression.score
