cimport cython

from service.engine.bits cimport Bitboard, bit
from service.engine.board cimport BLACK, WHITE, Board, Move, MoveList, Rules, play
from service.engine.draws cimport is_one_each_draw
from service.engine.endgames cimport Endgames, distance_of, entry_of
from service.engine.memory cimport free
from service.engine.moves cimport capturers, generate
from service.engine.steps cimport add_steps
from service.engine.search_constants cimport MAX_DISTANCE
from service.engine.search_structs cimport Slices

@cython.final
cdef class Solver:
    cdef Endgames endgames
    cdef const Rules* rules
    cdef const Slices* slices
    cdef MoveList forward
    cdef MoveList backward
    cdef int groups[4]
    cdef unsigned char* values
    cdef long long size
    cdef readonly int longest

    cdef void choose_slice(self, tuple material) except *
    cdef bint set_up(self, long long index, Board* board) noexcept
    @cython.locals(leaves=bint, all_lose=bint)
    cdef int distance_by_moves(self, const Board* board, int settled) except -2
    cdef void store(self, unsigned char* entry, int plies) except *
    cdef void update_predecessors(self, const Board* board, int plies) except *
    @cython.locals(index=cython.longlong)
    cpdef void initialize(self, tuple material) except *
    @cython.locals(index=cython.longlong)
    cpdef void propagate(self, tuple material, int plies) except *
