# The move generator's working state. structs.pyi repeats it for mypy.

from service.engine.bits cimport Bitboard
from service.engine.board cimport MoveList, Rules

cdef struct Visited:
    Bitboard* slots
    size_t capacity
    size_t length
    bint full

# One piece's captures being followed. Its victims stay out of `empty` until the move ends.
cdef struct Walk:
    const Rules* rules
    MoveList* found
    Visited* visited
    Bitboard empty
    Bitboard prey
    long effort_limit
    int turn
    int start
    int most
    bint started_as_man
    bint overflowed

cdef struct Jumps:
    int victim[4]
    Bitboard landings[4]
