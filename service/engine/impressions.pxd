from service.engine.evaluation cimport evaluate, update
from service.engine.structs cimport Frame, Search

cdef void catch_up(Search* search, Frame* frame) noexcept nogil
cdef int impression_of(Search* search, Frame* frame) noexcept nogil
