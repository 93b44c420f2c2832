cimport cython

from service.engine.bits cimport Key
from service.engine.board cimport MAX_MOVES, Board, Move, MoveList, key_of, play
from service.engine.clock cimport microseconds
from service.engine.endgames cimport Endgames, distance_of
from service.engine.evaluation cimport Evaluator
from service.engine.memory cimport address_of, calloc, free, malloc
from service.engine.moves cimport generate
from service.engine.proof cimport can_win
from service.engine.referee cimport Referee
from service.engine.root cimport iterative_deepening
from service.engine.search_constants cimport BUCKET, CACHE_LINE, MAX_PAST, MAYBE, MOVE_STACK_SIZE, PROVEN, WIN, YES
from service.engine.search_structs cimport CachedEval, Entry, Frame, RootMove, Search
from service.engine.stack cimport make_move

@cython.final
cdef class Searcher:
    cdef Search* search
    cdef Referee referee
    cdef Evaluator evaluator
    cdef Endgames endgames
    cdef object stop_flag
    cdef int repetition_free

    @cython.locals(entries=size_t, first_line=size_t)
    cdef void set_limits(self, object budget) except *
    cdef void load_past(self, tuple past) except *
    cdef list pv_of(self, const RootMove* root_move)
    @cython.locals(winner=int)
    cpdef object wins_after(self, object plain_move, bint mover)
