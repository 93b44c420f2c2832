"""A bounded set of mid-capture states. Millions of routes can share a few thousand of them."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import Bitboard, fold, high, low, lowest
    from service.engine.constants import FIRST_CAPACITY, MAX_STATES
    from service.engine.memory import calloc, free
    from service.engine.structs import Memo, Progress, Visited


def state_of(start: int, square: int, taken: Bitboard, king: bool, progress: Progress) -> Bitboard:
    """All that decides how a capture can go on, and what it is worth. No board has a bit above 77."""
    barred = lowest(~progress.directions)
    rest = start | square << 7 | barred << 14 | king << 18 | cython.cast(cython.long, progress.order) << 19
    state: Bitboard = taken | cython.cast(Bitboard, rest) << 78
    return state


def begin(visited: Visited) -> None:
    visited.slots = cython.NULL
    visited.capacity = 0
    visited.length = 0
    visited.full = False


def release(visited: Visited) -> None:
    """Free its memory, and leave it empty."""
    free(visited.slots)
    begin(visited)


def begin_memo(memo: Memo) -> None:
    begin(cython.address(memo.seen))
    begin(cython.address(memo.best))


def release_memo(memo: Memo) -> None:
    release(cython.address(memo.seen))
    release(cython.address(memo.best))


def slot_for(visited: Visited, state: Bitboard) -> int:
    slot = fold(low(state), high(state)) & (visited.capacity - 1)
    while visited.slots[slot] != 0 and visited.slots[slot] != state:
        slot = (slot + 1) & (visited.capacity - 1)
    return slot


def contains(visited: Visited, state: Bitboard) -> bool:
    return visited.length > 0 and visited.slots[slot_for(visited, state)] != 0


def grow(visited: Visited) -> bool:
    old, old_capacity = visited.slots, visited.capacity
    capacity = 2 * old_capacity if old_capacity else FIRST_CAPACITY
    slots = cython.cast("Bitboard*", calloc(capacity, cython.sizeof(Bitboard)))
    if not slots:
        return False
    visited.slots, visited.capacity = slots, capacity
    for slot in range(old_capacity):
        if old[slot] != 0:
            slots[slot_for(visited, old[slot])] = old[slot]
    free(old)
    return True


def visit(visited: Visited, state: Bitboard) -> bool:
    """Add a state, and say whether it is new. A full set says so in `full`, and calls nothing new."""
    if visited.length >= MAX_STATES or (5 * visited.length >= 4 * visited.capacity and not grow(visited)):
        visited.full = True
        return False
    slot = slot_for(visited, state)
    if visited.slots[slot] != 0:
        return False
    visited.slots[slot] = state
    visited.length += 1
    return True
