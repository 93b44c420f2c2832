"""Principal-variation search below the root. Once `search.stopped` is set, no score means anything.

There is no null move: in draughts, having to move is too often the whole trouble.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import Key, count, fold
    from service.engine.board import Move
    from service.engine.constants import (
        BEST_RECORD,
        COUNTED_PLIES,
        DRAWN,
        EXACT,
        EXPLOSION,
        LOWER,
        MAX_PLY,
        NO_MOVE,
        NO_SCORE,
        PROVEN,
        UPPER,
        WIN,
    )
    from service.engine.endgames import distance_of, safe_plies
    from service.engine.frames import descend, expand, extend_line, guess, result_of
    from service.engine.moves import capturers
    from service.engine.structs import Entry, Frame, Search
    from service.engine.transpositions import find, store


def settle(search: Search, frame: Frame) -> int:
    """The score if the rules, the tables or the horizon leave nothing to search; else NO_SCORE."""
    score = result_of(search, frame, 0)
    if score != NO_SCORE:
        return score
    if search.slices:
        plies = distance_of(search.rules, search.slices, cython.address(frame.board))
        if plies == DRAWN:
            return 0
        if 0 <= plies <= safe_plies(search.rules, cython.address(frame.tally)):
            return (WIN - frame.ply - plies) * (1 if plies % 2 else -1)
    return guess(search, frame) if frame.ply >= min(search.horizon, MAX_PLY) else NO_SCORE


def quiesce(search: Search, frame: Frame, alpha: int, beta: int) -> int:
    """Play out the captures."""
    best = -WIN
    if frame.able == 0 or not search.rules.must_capture:
        best = guess(search, frame)
        if frame.able == 0 or best >= beta:
            return best
    if not expand(search, frame):
        return guess(search, frame) + EXPLOSION
    rate_moves(search, frame, NO_MOVE)
    for tried in range(frame.found.length):
        move = next_move(frame, tried)
        if move.removed & frame.board.pieces[1 - frame.board.turn] == 0:
            continue
        child = descend(search, frame, move)
        score = settle(search, child)
        if score == NO_SCORE:
            score = quiesce(search, child, -beta, -max(alpha, best))
        if -score > best:
            best = -score
            if best >= beta:
                break
            if best > alpha:
                extend_line(frame, move, child)
        if search.stopped:
            break
    return best


def table_key(frame: Frame) -> Key:
    """Close to a draw by count, the same board with more plies left is another position."""
    return fold(frame.key, frame.tally.left) if frame.tally.left < COUNTED_PLIES else frame.key


def recall(search: Search, frame: Frame, entry: Entry, depth: int, alpha: int, beta: int) -> int:
    score = cython.cast(cython.int, entry.score)
    if score > PROVEN or score < -PROVEN:
        if WIN - max(score, -score) > safe_plies(search.rules, cython.address(frame.tally)):
            return NO_SCORE  # it was found with more plies left on the draw counts
        score += -frame.ply if score > 0 else frame.ply
    decides = (entry.bound_and_move & LOWER and score >= beta) or (
        entry.bound_and_move & UPPER and score <= alpha
    )
    # A proof holds at any depth. Searching again could only lose it, to a pruning that hides the shot.
    is_proof = score > PROVEN if score >= beta else score < -PROVEN
    return score if decides and (entry.depth >= depth or is_proof) else NO_SCORE


def probcut(search: Search, frame: Frame, depth: int, beta: int) -> int:
    """A score of at least beta if a shallow search clears it by a wide margin; else NO_SCORE."""
    least_depth = 2 if search.probcut_gate else 3
    if not search.probcut or depth < least_depth or not -PROVEN // 2 < beta < PROVEN // 2:
        return NO_SCORE
    if search.probcut_gate and frame.able == 0 and guess(search, frame) < beta:
        return NO_SCORE
    margin = search.probcut_floor + search.probcut * depth
    if depth == 2:
        score = quiesce(search, frame, beta + margin - 1, beta + margin)
    else:
        # Cut upon cut would end in that look at the captures alone, which misses a double sacrifice.
        may_cut = not search.probcut_gate
        score = deepen(search, frame, depth * 2 // 5, beta + margin - 1, beta + margin, may_cut)
    if score < beta + margin:
        return NO_SCORE
    return score if score > PROVEN else score - margin


def rate_moves(search: Search, frame: Frame, first: int) -> None:
    prey = frame.board.pieces[1 - frame.board.turn]
    for index in range(frame.found.length):
        move = cython.address(frame.found.moves[index])
        move.promise = search.record[frame.board.turn][move.start][move.end]
        if move.removed != 0:
            move.promise += 200 * count(move.removed & prey) + (
                2 * BEST_RECORD if move.removed & prey != 0 else 0
            )
        if move.crowns:
            move.promise += BEST_RECORD // 2
    if first != NO_MOVE and first < frame.found.length:
        frame.found.moves[first].promise = 7 * BEST_RECORD


def next_move(frame: Frame, tried: int) -> Move:
    """Bring the most promising untried move forward. Most nodes need only one, so nothing is sorted."""
    moves = frame.found.moves
    # Promise and place make one number, whose maximum needs no branch. Ties go to the earlier move.
    most = moves[tried].promise * 64 + 63
    for ahead in range(1, min(frame.found.length - tried, 64)):
        most = max(most, moves[tried + ahead].promise * 64 + 63 - ahead)
    best = tried + 63 - (most & 63)
    moves[tried], moves[best] = moves[best], moves[tried]
    return cython.address(moves[tried])


def learn(search: Search, frame: Frame, best: int) -> None:
    """Raise the record of the move that worked, and lower those of the moves tried before it."""
    record = search.record[frame.board.turn]
    for index in range(best + 1):
        move = cython.address(frame.found.moves[index])
        target = BEST_RECORD if index == best else -BEST_RECORD
        record[move.start][move.end] += (target - record[move.start][move.end]) // 32


def reduction(search: Search, move: Move, child: Frame, depth: int, tried: int, principal: bool) -> int:
    """A move that offers a capture may begin a shot, and a shot looks bad until its last ply."""
    if (
        not search.reductions
        or depth < 3
        or tried < (4 if principal else 2)
        or move.removed != 0
        or move.crowns
    ):
        return 0
    if capturers(search.rules, cython.address(child.board)) != 0:
        return 0
    return min(1 if principal or tried < 5 or depth < 6 else 2, search.reductions)


def try_move(
    search: Search, child: Frame, depth: int, reduced_by: int, first: bool, alpha: int, beta: int
) -> int:
    """Any move but the first must beat alpha in a narrow window before it earns a full search."""
    if not first:
        score = -negamax(search, child, depth - reduced_by, -alpha - 1, -alpha)
        if score > alpha and reduced_by:
            score = -negamax(search, child, depth, -alpha - 1, -alpha)
        if score <= alpha or score >= beta:
            return score
    return -negamax(search, child, depth, -beta, -alpha)


def try_moves(search: Search, frame: Frame, depth: int, alpha: int, beta: int) -> int:
    best, best_at, principal = -WIN, -1, beta - alpha > 1
    # A forced reply costs no depth, or ProbCut would dismiss a long run of sacrifices halfway through.
    child_depth = depth if frame.found.length == 1 and search.single_reply else depth - 1
    for tried in range(frame.found.length):
        move = next_move(frame, tried)
        child = descend(search, frame, move)
        reduced_by = reduction(search, move, child, depth, tried, principal)
        score = try_move(search, child, child_depth, reduced_by, tried == 0, max(alpha, best), beta)
        if search.stopped:
            return 0
        if score > best:
            best = score
            if best > alpha:
                best_at = tried
                if principal:
                    extend_line(frame, move, child)
                if best >= beta:
                    break
    if best_at >= 0 and search.history and frame.able == 0 and frame.found.length > 1:
        learn(search, frame, best_at)
    bound = LOWER if best >= beta else EXACT if best > alpha else UPPER
    # A win is stored by its distance from here, not from the root.
    stored = best + (frame.ply if best > PROVEN else -frame.ply if best < -PROVEN else 0)
    number = frame.found.moves[best_at].number if best_at >= 0 else NO_MOVE
    store(cython.address(search.table), table_key(frame), depth, stored, bound, number)
    return best


def deepen(search: Search, frame: Frame, depth: int, alpha: int, beta: int, may_cut: bool) -> int:
    """Search a position that is known not to be settled."""
    narrow = beta - alpha == 1
    entry = find(cython.address(search.table), table_key(frame))
    if narrow:
        score = recall(search, frame, entry, depth, alpha, beta) if entry else NO_SCORE
        if score == NO_SCORE and may_cut:
            score = probcut(search, frame, depth, beta)
        if score != NO_SCORE:
            return score
        if depth >= 3:
            entry = find(cython.address(search.table), table_key(frame))
    if not expand(search, frame):
        return guess(search, frame) + EXPLOSION
    rate_moves(search, frame, entry.bound_and_move >> 2 if entry else NO_MOVE)
    return try_moves(search, frame, depth, alpha, beta)


def negamax(search: Search, frame: Frame, depth: int, alpha: int, beta: int) -> int:
    frame.line_length = 0
    score = settle(search, frame)
    if score != NO_SCORE or search.stopped:
        return score
    if depth <= 0:
        return quiesce(search, frame, alpha, beta)
    # Nothing here can be better than winning with the next move, or worse than losing with it.
    if WIN - frame.ply - 1 <= alpha:
        return WIN - frame.ply - 1
    if frame.ply + 1 - WIN >= beta:
        return frame.ply + 1 - WIN
    return deepen(search, frame, depth, alpha, beta, True)
