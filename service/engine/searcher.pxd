cimport cython

from service.engine.bits cimport Key
from service.engine.board cimport MAX_MOVES, Board, Move, MoveList, key_of, play
from service.engine.clock cimport microseconds
from service.engine.constants cimport BUCKET, CACHE_LINE, MAX_PAST, MAYBE, PROVEN, ROOM, WIN, YES
from service.engine.endgames cimport Endgames, distance_of
from service.engine.evaluation cimport Evaluator
from service.engine.frames cimport descend
from service.engine.memory cimport calloc, free, malloc
from service.engine.moves cimport generate
from service.engine.proof cimport can_win
from service.engine.referee cimport Referee
from service.engine.root cimport iterate
from service.engine.structs cimport Candidate, Entry, Frame, Impression, Search

@cython.final
cdef class Searcher:
    cdef Search* search
    cdef Referee referee
    cdef Evaluator evaluator
    cdef Endgames endgames
    cdef int fresh

    @cython.locals(entries=size_t, first_line=size_t)
    cdef void allow(self, object budget) except *
    cdef void recall_game(self, tuple past) except *
    cdef list line_of(self, const Candidate* candidate)
    @cython.locals(winner=int)
    cpdef object wins_after(self, tuple plain_move, bint mover)
