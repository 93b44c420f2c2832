cimport cython

from service.engine.search_constants cimport ACCUMULATOR_UNITS, ACTIVATION_BITS, ACTIVATION_CLIP, HIDDEN_UNITS, WEIGHT_BITS
from service.engine.search_structs cimport Activations, Embedding, HiddenSums, Network, TaperedScore

@cython.locals(activation=short, total=int)
cdef void forward(const Network* network, const short* perspective, const Embedding* embedding, TaperedScore* score) noexcept nogil
