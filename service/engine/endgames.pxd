cimport cython

from service.engine.bits cimport Bitboard, bit, count, highest, lowest
from service.engine.board cimport BITS, BLACK, WHITE, Board, Rules, DrawCounts
from service.engine.memory cimport address_of
from service.engine.referee cimport Referee
from service.engine.search_constants cimport DRAWN, MAX_TABLE_PIECES, UNKNOWN
from service.engine.search_structs cimport Slices

cdef long long rank_of(const Rules* rules, const Slices* slices, Bitboard pieces, int side) noexcept nogil
cdef unsigned char* entry_of(const Rules* rules, const Slices* slices, const Board* board) noexcept nogil
cdef int distance_of(const Rules* rules, const Slices* slices, const Board* board) noexcept nogil
cdef int safe_plies(const Rules* rules, const DrawCounts* draw_counts) noexcept nogil

@cython.final
cdef class Endgames:
    cdef Slices slices
    cdef Referee referee
    cdef list views
