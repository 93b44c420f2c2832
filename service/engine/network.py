"""The forward pass of a small, efficiently updatable neural network (NNUE) over the whole board.

Its first layer is the accumulator, which the evaluation updates move by move. The loops have fixed lengths
and narrow integers so that the compiler vectorizes them.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.search_constants import (
        ACCUMULATOR_UNITS,
        ACTIVATION_BITS,
        ACTIVATION_CLIP,
        HIDDEN_UNITS,
        WEIGHT_BITS,
    )
    from service.engine.search_structs import Activations, Embedding, HiddenSums, Network, TaperedScore

SHAPE = (ACCUMULATOR_UNITS, HIDDEN_UNITS)
"""The size of the first layer, and the largest size of the hidden layer."""
ACTIVATION_SCALE = 1 << ACTIVATION_BITS
WEIGHT_SCALE = 1 << WEIGHT_BITS
MAX_ACTIVATION = ACTIVATION_CLIP
"""Activations and hidden weights are both clipped, so that no sum overflows."""
MAX_HIDDEN_WEIGHT = 4 * WEIGHT_SCALE


def forward(network: Network, perspective: list[int], embedding: Embedding, score: TaperedScore) -> None:
    """Add the network's output to `score`."""
    activations = cython.declare(Activations)
    for unit in range(ACCUMULATOR_UNITS):
        activation = perspective[unit] + network.input_biases[unit]
        activation = max(activation, 0)
        activations.units[unit] = min(activation, ACTIVATION_CLIP)
    sums = cython.declare(HiddenSums)
    for hidden in range(network.hidden_units):
        total = 0
        for unit in range(ACCUMULATOR_UNITS):
            total += activations.units[unit] * network.hidden_weights[hidden][unit]
        sums.units[hidden] = total
    opening, ending = 0, 0
    for hidden in range(network.hidden_units):
        total = (sums.units[hidden] + network.hidden_biases[hidden]) >> WEIGHT_BITS
        total = max(total + embedding.units[hidden], 0)
        opening += cython.cast(cython.long, total) * network.output_weights[hidden].opening
        ending += cython.cast(cython.long, total) * network.output_weights[hidden].ending
    score.opening += opening >> ACTIVATION_BITS
    score.ending += ending >> ACTIVATION_BITS
