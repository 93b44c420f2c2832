"""The bot's data files are keyed on the rules that they were made for, not on a variant's name."""

from service.draughts import Capture, Rules
from service.engine.record import RulesRecord

CACHED_RULES = 512
"""The size of a cache by `Rules`. Callers can compose tens of thousands, so it must have a limit."""


def data_key(rules: Rules) -> RulesRecord:
    """The board, the moves and the goal, with captures mandatory and no draw counts.

    A file stores the key's `identity`, which a new rule at its default does not change.
    """
    return rules.replace(capture=Capture.MANDATORY).record.without_draws()
