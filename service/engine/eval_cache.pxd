from service.engine.evaluation cimport evaluate, refresh, stage_of, update
from service.engine.search_structs cimport Frame, Search, Weights

cdef void update_accumulator(Search* search, Frame* frame, const Weights* weights) noexcept nogil
cdef int cached_evaluation(Search* search, Frame* frame) noexcept nogil
