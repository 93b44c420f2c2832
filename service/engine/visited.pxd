cimport cython

from service.engine.bits cimport Bitboard, fold, high, low, lowest
from service.engine.constants cimport FIRST_CAPACITY, MAX_STATES
from service.engine.memory cimport calloc, free
from service.engine.structs cimport Memo, Progress, Visited

@cython.locals(rest=cython.long)
cdef Bitboard state_of(long start, long square, Bitboard taken, bint king, const Progress* progress) noexcept nogil
cdef void begin(Visited* visited) noexcept nogil
cdef void release(Visited* visited) noexcept nogil
cdef void begin_memo(Memo* memo) noexcept nogil
cdef void release_memo(Memo* memo) noexcept nogil
cdef size_t slot_for(const Visited* visited, Bitboard state) noexcept nogil
cdef bint contains(const Visited* visited, Bitboard state) noexcept nogil
@cython.locals(capacity=size_t)
cdef bint grow(Visited* visited) noexcept nogil
cdef bint visit(Visited* visited, Bitboard state) noexcept nogil
