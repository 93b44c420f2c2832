cimport cython

from service.engine.bits cimport Key, count, fold
from service.engine.board cimport Move
from service.engine.constants cimport BEST_RECORD, COUNTED_PLIES, DRAWN, EXACT, EXPLOSION, LOWER, MAX_PLY, NO_MOVE, NO_SCORE, PROVEN, UPPER, WIN
from service.engine.endgames cimport distance_of, safe_plies
from service.engine.frames cimport descend, expand, extend_line, guess, result_of
from service.engine.moves cimport capturers
from service.engine.structs cimport Entry, Frame, Search
from service.engine.transpositions cimport find, store

cdef int settle(Search* search, Frame* frame) noexcept nogil
cdef int quiesce(Search* search, Frame* frame, int alpha, int beta) noexcept nogil
cdef Key table_key(const Frame* frame) noexcept nogil
@cython.locals(decides=bint, is_proof=bint)
cdef int recall(const Search* search, const Frame* frame, const Entry* entry, int depth, int alpha, int beta) noexcept nogil
@cython.locals(may_cut=bint)
cdef int probcut(Search* search, Frame* frame, int depth, int beta) noexcept nogil
cdef void rate_moves(const Search* search, Frame* frame, int first) noexcept nogil
cdef Move* next_move(Frame* frame, long tried) noexcept nogil
cdef void learn(Search* search, Frame* frame, long best) noexcept nogil
cdef int reduction(const Search* search, const Move* move, const Frame* child, int depth, long tried, bint principal) noexcept nogil
cdef int try_move(Search* search, Frame* child, int depth, int reduced_by, bint first, int alpha, int beta) noexcept nogil
@cython.locals(principal=bint)
cdef int try_moves(Search* search, Frame* frame, int depth, int alpha, int beta) noexcept nogil
cdef int negamax(Search* search, Frame* frame, int depth, int alpha, int beta) noexcept nogil
@cython.locals(narrow=bint)
cdef int deepen(Search* search, Frame* frame, int depth, int alpha, int beta, bint may_cut) noexcept nogil
