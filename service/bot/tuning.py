"""How selectively each variant is searched."""

from service.draughts import Variant
from service.engine.options import Tuning

# Where kings only step, a small edge lasts, so the evaluation can be trusted within a narrow margin.
_STEPPING_KINGS = Tuning(probcut=5, probcut_floor=12, probcut_gate=1)


def tuning_for(variant: Variant) -> Tuning:
    return Tuning() if variant.kings_fly else _STEPPING_KINGS
