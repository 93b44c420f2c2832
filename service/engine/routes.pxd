cimport cython

from service.engine.bits cimport DIRECTIONS, Bitboard, bit, count, fold, has, high, low, lowest
from service.engine.board cimport Board, Move, MoveList, Rules
from service.engine.moves cimport (
    is_king_on, jumps_from, landings, lift, note_jump, rank_of, targets_of, victim_of
)
from service.engine.constants cimport MAX_PIECES
from service.engine.structs cimport Jumps, Progress, Route, RouteSearch, Visited
from service.engine.visited cimport begin, contains, release, state_of, visit

cdef int open_jumps(
    const Rules* rules, const Board* board, long square, Bitboard taken, bint king, const Progress* progress
) noexcept nogil
cdef bint is_finished(
    const Rules* rules, const Board* board, Bitboard squares, Bitboard taken, bint king, const Progress* progress
) noexcept nogil
@cython.locals(slot=size_t)
cdef size_t slot_of(const RouteSearch* search, long start, long end, Bitboard taken) noexcept nogil
cdef int find_routes(
    const Rules* rules, const Board* board, const MoveList* found, const Visited* best, int spare_routes, Route* routes
) noexcept nogil
cdef bint extend(RouteSearch* search, int depth, Bitboard taken, bint king, const Progress* progress, long barred) noexcept nogil
@cython.locals(must_turn=bint)
cdef bint hop(
    RouteSearch* search, int depth, long direction, Bitboard choices, Bitboard taken, bint king, const Progress* before
) noexcept nogil
@cython.locals(crowns=bint)
cdef bint arrive(RouteSearch* search, int depth, Bitboard taken, bint king, const Progress* progress) noexcept nogil
cdef bint is_same(const Route* route, const Route* other) noexcept nogil
@cython.locals(choices=Bitboard, finished=bint)
cdef bint follow_route(const Rules* rules, const Board* board, Route* route) noexcept nogil
