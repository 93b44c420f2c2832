"""The evaluation of a position on the search's path, done only when it is asked for, and then remembered."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.evaluation import evaluate, update
    from service.engine.structs import Frame, Search


def catch_up(search: Search, frame: Frame) -> None:
    """Bring the sums down from the nearest position above that has them. The root always does."""
    if not frame.is_summed:
        above = cython.address(search.frames[frame.ply - 1])
        catch_up(search, above)
        board, sums = cython.address(above.board), cython.address(above.sums)
        update(search.weights, board, frame.last_move, sums, cython.address(frame.sums))
        frame.is_summed = True


def impression_of(search: Search, frame: Frame) -> int:
    impression = cython.address(search.impressions[frame.key & search.impression_mask])
    if impression.check != frame.key >> 32:
        catch_up(search, frame)
        impression.check = frame.key >> 32
        impression.score = evaluate(search.weights, cython.address(frame.board), cython.address(frame.sums))
    return impression.score
