cimport cython

from service.engine.bits cimport count, has, lowest
from service.engine.board cimport BLACK, WHITE, Board, Move
from service.engine.memory cimport address_of, memcpy
from service.engine.network cimport forward
from service.engine.referee cimport Referee
from service.engine.search_constants cimport ACCUMULATOR_UNITS, HIDDEN_UNITS, KING_COUNTS, LANES, MATERIAL_ENTRIES, MEN_COUNTS, SQUARE_LANES, UNIT
from service.engine.search_structs cimport Accumulator, Embedding, Network, TaperedScore, TaperedWeight, Weights

cdef const Weights* stage_of(const Weights* weights, const Board* board) noexcept nogil
cdef void move_feature(const Accumulator* before, const Accumulator* lifted, const Accumulator* placed, Accumulator* after) noexcept nogil
cdef void refresh(const Weights* weights, const Board* board, Accumulator* accumulator) noexcept nogil
cdef void update(const Weights* weights, const Board* board, const Move* move, const Accumulator* before, Accumulator* after) noexcept nogil
cdef int material_index(const Board* board, int side) noexcept nogil
@cython.locals(total=Embedding)
cdef Embedding sum_embeddings(const Weights* weights, int material, const int* offsets, int sign, const Accumulator* accumulator) noexcept nogil
cdef int evaluate(const Weights* weights, const Board* board, const Accumulator* accumulator) noexcept nogil

@cython.final
cdef class Evaluator:
    cdef Weights weights
    cdef Referee referee
    cdef Evaluator next_stage
    cdef object buffers
