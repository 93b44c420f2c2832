cimport cython

from service.engine.bits cimport count, has, lowest
from service.engine.board cimport BLACK, WHITE, Board, Move
from service.engine.constants cimport JUDGES, KING_COUNTS, LANES, MATERIAL_CELLS, MEN_COUNTS, NEURONS, SQUARE_LANES, UNIT
from service.engine.memory cimport address_of, memcpy
from service.engine.network cimport add_opinion
from service.engine.referee cimport Referee
from service.engine.structs cimport Cell, Cues, Network, Sums, Weights, Worth

cdef const Weights* stage_of(const Weights* weights, const Board* board) noexcept nogil
cdef void shift(const Sums* before, const Sums* lifted, const Sums* placed, Sums* after) noexcept nogil
cdef void sum_up(const Weights* weights, const Board* board, Sums* sums) noexcept nogil
cdef void update(const Weights* weights, const Board* board, const Move* move, const Sums* before, Sums* after) noexcept nogil
cdef int material_of(const Board* board, int side) noexcept nogil
@cython.locals(heard=Cues)
cdef Cues cues_for(const Weights* weights, int material, const int* bases, int sign, const Sums* sums) noexcept nogil
cdef int evaluate(const Weights* weights, const Board* board, const Sums* sums) noexcept nogil

@cython.final
cdef class Evaluator:
    cdef Weights weights
    cdef Referee referee
    cdef Evaluator sequel
    cdef object buffers
