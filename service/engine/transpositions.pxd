from service.engine.bits cimport Key
from service.engine.search_constants cimport BUCKET, EXACT, NO_MOVE
from service.engine.search_structs cimport Entry, Transpositions

cdef Entry* probe(const Transpositions* table, Key key) noexcept nogil
cdef void store(Transpositions* table, Key key, int depth, int score, int bound, int move) noexcept nogil
