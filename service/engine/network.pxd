cimport cython

from service.engine.constants cimport JUDGES, LOUDEST, NEURON_BITS, NEURONS, SYNAPSE_BITS
from service.engine.structs cimport Cues, Network, Signals, Totals, Worth

@cython.locals(signal=short, total=int)
cdef void add_opinion(const Network* network, const short* view, const Cues* cues, Worth* worth) noexcept nogil
