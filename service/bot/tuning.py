"""How selectively the search prunes under each set of rules."""

from functools import lru_cache

from service.bot.rule_keys import CACHED_RULES, data_key
from service.draughts import Rules
from service.draughts.catalogue import AMERICAN
from service.engine.options import Tuning

# Each entry has won a match against the defaults, under these rules and with their weights.
_TUNED = {data_key(Rules.of(AMERICAN)): Tuning(probcut=5, probcut_floor=12, probcut_gate=1)}


@lru_cache(CACHED_RULES)
def tuning_for(rules: Rules) -> Tuning:
    return _TUNED.get(data_key(rules), Tuning())
