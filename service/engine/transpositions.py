"""The transposition table: the bounds and best moves of positions already searched."""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import Key
    from service.engine.search_constants import BUCKET, EXACT, NO_MOVE
    from service.engine.search_structs import Entry, Transpositions


def probe(table: Transpositions, key: Key) -> Entry:
    """The entry for a key, or NULL. Its last byte is a bound plus four times a move's number."""
    for slot in range(BUCKET):
        entry = cython.address(table.entries[(key & table.mask) + slot])
        if entry.check == key >> 32 and entry.bound_and_move != 0:
            return entry
    missing: Entry = cython.cast("Entry*", cython.NULL)
    return missing


def store(table: Transpositions, key: Key, depth: int, score: int, bound: int, move: int) -> None:
    move = min(move, NO_MOVE)
    entry = probe(table, key)
    if entry:
        if entry.depth > depth + 1 and bound != EXACT:
            return
        if move == NO_MOVE:
            move = entry.bound_and_move >> 2
    else:
        entry = cython.address(table.entries[key & table.mask])
        for slot in range(1, BUCKET):
            other = cython.address(table.entries[(key & table.mask) + slot])
            if other.depth < entry.depth:
                entry = other
    entry.check, entry.score, entry.depth = key >> 32, score, depth
    entry.bound_and_move = bound | move << 2
