cimport cython

from service.engine.bits cimport Bitboard, count, has
from service.engine.board cimport (
    BLACK, MAX_MOVES, RUN_BITS, WHITE, Board, DrawCounts, Move, MoveList, Rules, add_run, play, run_length, run_square
)
from service.engine.constants cimport MAX_PIECES, NEVER, QUICK_EFFORT
from service.engine.draws cimport advance, events_of, stop_all
from service.engine.layout cimport compile_rules, to_bitboard, to_numbers
from service.engine.memory cimport free, malloc
from service.engine.moves cimport capturers, generate, list_moves
from service.engine.steps cimport add_steps, can_step, huff
from service.engine.routes cimport find_routes, follow_route
from service.engine.structs cimport Memo, Route, Visited
from service.engine.visited cimport begin_memo, release, release_memo

cdef long long count_replies(const Rules* rules, const Board* board, Move* stack) noexcept nogil
cdef long long count_leaves(const Rules* rules, const Board* board, int depth, Move* stack) noexcept nogil
cdef void keep_between(MoveList* found, int start, int end) noexcept

@cython.final
cdef class Referee:
    cdef Rules rules

    cdef void read_board(self, object plain, Board* board) except *
    cdef object write_board(self, const Board* board)
    cdef void read_move(self, object plain, Move* move) except *
    cdef object write_move(self, const Move* move)
    cdef void read_counts(self, tuple plies, DrawCounts* counts) except *
    cdef tuple write_counts(self, const DrawCounts* counts)
    cdef int bit_of(self, int number) except -1
    cdef Move* allocate_moves(self, int lists) except NULL
    @cython.locals(route_count=int)
    cdef list routes_of(self, const Board* board, const MoveList* found, const Visited* best, int spare_routes)
    cpdef object perft(self, object plain, int depth)
