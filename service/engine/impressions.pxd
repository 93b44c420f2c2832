from service.engine.evaluation cimport evaluate, stage_of, sum_up, update
from service.engine.structs cimport Frame, Search, Weights

cdef void catch_up(Search* search, Frame* frame, const Weights* weights) noexcept nogil
cdef int impression_of(Search* search, Frame* frame) noexcept nogil
