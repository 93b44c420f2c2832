"""What no window can see: a small neural network over the whole board.

Its first layer is the `view` that the evaluation keeps up to date, move by move. The loops have fixed
lengths and narrow integers so that the compiler turns them into vector instructions.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.constants import JUDGES, LOUDEST, NEURON_BITS, NEURONS, SYNAPSE_BITS
    from service.engine.structs import Cues, Network, Signals, Totals, Worth

SHAPE = (NEURONS, JUDGES)
"""The size of the first hidden layer, and the most that the second may have."""
NEURON_UNIT = 1 << NEURON_BITS
SYNAPSE_UNIT = 1 << SYNAPSE_BITS
LOUDEST_SIGNAL = LOUDEST
"""A neuron's signal is capped, and so is a synapse, so that no sum overflows."""
STRONGEST_SYNAPSE = 4 * SYNAPSE_UNIT


def add_opinion(network: Network, view: list[int], cues: Cues, worth: Worth) -> None:
    signals = cython.declare(Signals)
    for neuron in range(NEURONS):
        signal = view[neuron] + network.biases[neuron]
        signal = max(signal, 0)
        signals.of[neuron] = min(signal, LOUDEST)
    heard = cython.declare(Totals)
    for judge in range(network.judges):
        total = 0
        for neuron in range(NEURONS):
            total += signals.of[neuron] * network.synapses[judge][neuron]
        heard.by[judge] = total
    opening, ending = 0, 0
    for judge in range(network.judges):
        total = max(((heard.by[judge] + network.leanings[judge]) >> SYNAPSE_BITS) + cues.to[judge], 0)
        opening += cython.cast(cython.long, total) * network.says[judge].opening
        ending += cython.cast(cython.long, total) * network.says[judge].ending
    worth.opening += opening >> NEURON_BITS
    worth.ending += ending >> NEURON_BITS
