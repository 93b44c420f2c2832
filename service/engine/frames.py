"""A position on the search's path: entering it, paying for it, and what can be said without searching."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import fold, has
    from service.engine.board import MAX_MOVES, Move, key_of, play
    from service.engine.clock import microseconds
    from service.engine.constants import (
        CHECK_EVERY,
        FADING_PLIES,
        LIKELY_WIN,
        LINE_LENGTH,
        MAX_PAST,
        MOST_EVALUATION,
        NO_SCORE,
        ROOM,
        WIN,
    )
    from service.engine.draws import advance, events_of
    from service.engine.endgames import distance_of
    from service.engine.impressions import impression_of
    from service.engine.memory import prefetch
    from service.engine.moves import can_step, capturers, list_moves
    from service.engine.structs import Frame, Search


def charge(search: Search, nodes: int) -> None:
    search.nodes += nodes
    if search.nodes >= search.next_check:
        search.next_check = min(search.nodes + CHECK_EVERY, search.node_limit)
        late = search.deadline != 0 and microseconds(search.thread_time) >= search.deadline
        search.stopped = late or search.nodes >= search.node_limit


def descend(search: Search, frame: Frame, move: Move) -> Frame:
    child = cython.address(search.frames[frame.ply + 1])
    board, after = cython.address(frame.board), cython.address(child.board)
    play(board, move, after)
    child.key = key_of(after)
    prefetch(cython.address(search.table.entries[child.key & search.table.mask]))
    prefetch(cython.address(search.impressions[child.key & search.impression_mask]))
    child.ply, child.line_length = frame.ply + 1, 0
    child.reversible = frame.reversible + 1 if move.removed == 0 and has(board.kings, move.start) else 0
    child.room_used = frame.room_used + frame.found.length
    search.keys[MAX_PAST + child.ply] = child.key
    advance(
        search.rules, cython.address(frame.tally), events_of(board, move), after, cython.address(child.tally)
    )
    child.is_summed, child.last_move = False, move
    charge(search, 1)
    return child


def occurrences(search: Search, frame: Frame, since: int) -> int:
    """Earlier visits to this position: those of the game count once, those from ply `since` on twice."""
    visits = 0
    for back in range(4, frame.reversible + 1, 2):
        if search.keys[MAX_PAST + frame.ply - back] == frame.key:
            if frame.ply - back >= since:
                visits += 2
            elif frame.ply - back <= 0:
                visits += 1
    return visits


def result_of(search: Search, frame: Frame, since: int) -> int:
    """The score of a finished game, or NO_SCORE. A position met again since ply `since` counts as drawn."""
    board = cython.address(frame.board)
    if board.pieces[1 - board.turn] == 0:
        return WIN - frame.ply
    frame.able = capturers(search.rules, board)
    if frame.able == 0 and not can_step(search.rules, board):
        return frame.ply - WIN
    if frame.tally.left <= 0 or (search.rules.repetition_draws and occurrences(search, frame, since) >= 2):
        return 0
    return NO_SCORE


def expand(search: Search, frame: Frame) -> bool:
    """List the moves, at a charge. False if they are too many: the position is then an unproven leaf."""
    found = cython.address(frame.found)
    if frame.room_used > ROOM - MAX_MOVES:
        return False
    found.moves = cython.cast("Move*", cython.address(search.room[frame.room_used]))
    list_moves(search.rules, cython.address(frame.board), frame.able, found, cython.NULL)
    if found.effort + found.length > 64:
        charge(search, (found.effort + found.length) // 8)
    if found.too_complex and frame.ply == 1:
        search.deadline = search.early_deadline  # the answer may have to list this position in full
    return not found.too_complex


def guess(search: Search, frame: Frame) -> int:
    board = cython.address(frame.board)
    plies = distance_of(search.rules, search.slices, board) if search.slices else -1
    # A win in the tables that gets this far is too long to be sure of beating the draw counts.
    sign = 1 if plies % 2 else -1
    score = sign * (LIKELY_WIN - plies) if plies >= 0 else impression_of(search, frame)
    if search.haze:
        score += cython.cast(cython.int, fold(frame.key, search.seed) % (2 * search.haze + 1)) - search.haze
    if frame.tally.left < FADING_PLIES:
        # An advantage fades as a draw count runs out, so the stronger side looks for progress in time.
        score = score * frame.tally.left // FADING_PLIES
    return max(-MOST_EVALUATION, min(score, MOST_EVALUATION))


def extend_line(frame: Frame, move: Move, child: Frame) -> None:
    frame.line[0] = move.number
    frame.line_length = min(child.line_length + 1, LINE_LENGTH)
    for index in range(1, frame.line_length):
        frame.line[index] = child.line[index - 1]
