"""The rules of a game: a variant, its house rules, and any switches that override it."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from types import MappingProxyType
from weakref import WeakValueDictionary

from service.draughts.draw_limits import FORTY_MOVES
from service.draughts.switches import (
    Setting,
    check_combination,
    choose,
    overrides_of,
    read_switches,
    write_setting,
)
from service.draughts.variant import Draws, Variant, variant_named
from service.engine.record import Directions, Goal, Limit, Precedence, RulesRecord
from service.engine.referee import Referee


class Capture(StrEnum):
    MANDATORY = "mandatory"
    OPTIONAL = "optional"
    HUFF = "huff"


@dataclass(frozen=True, eq=False)
class Rules:
    """Immutable. Get them from `Rules.of`, which gives one object for each combination.

    Callers can compose tens of thousands, so no unbounded cache may be keyed on them.
    """

    variant: Variant
    capture: Capture
    draws: Draws
    switches: Mapping[str, Setting]
    """Only those that differ from the variant's."""
    record: RulesRecord
    """What all of these come to."""

    @staticmethod
    def of(
        variant: Variant | str = "american",
        capture: str | None = None,
        draws: str | None = None,
        **switches: Setting | None,
    ) -> "Rules":
        """None means the default. Raises `Invalid` for an unknown name or a senseless combination."""
        if isinstance(variant, str):
            variant = variant_named(variant)
        return _rules(variant, capture, draws, *switches.items())

    @staticmethod
    def from_key(key: str) -> "Rules":
        name, _, settings = key.partition(" ")
        return Rules.of(name, **read_switches(settings))

    def replace(self, capture: str | None = None, draws: str | None = None, **switches: Setting) -> "Rules":
        """The same rules but for what is given."""
        return Rules.of(
            self.variant, capture or self.capture, draws or self.draws, **{**self.switches, **switches}
        )

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Rules.from_key, (self.key,)

    def __repr__(self) -> str:
        return f"<Rules {self.key}>"

    @cached_property
    def key(self) -> str:
        """The variant's name, then what is not at its default: `russian capture=huff kings_fly=false`.

        `history` strings depend on it, so a later release must give the same rules the same key.
        """
        parts = [self.variant.name]
        if self.capture is not Capture.MANDATORY:
            parts.append(f"capture={self.capture}")
        if self.draws is not _default_draws(self.variant, self.switches):
            parts.append(f"draws={self.draws}")
        return " ".join([*parts, self.switches_text]).strip()

    @cached_property
    def switches_text(self) -> str:
        """Empty if there are none. `read_switches` reads it."""
        return " ".join(f"{name}={write_setting(setting)}" for name, setting in self.switches.items())

    @property
    def are_default(self) -> bool:
        return self.key == self.variant.name

    @property
    def limits(self) -> tuple[Limit, ...]:
        return self.record.limits

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.record)


_IN_USE: WeakValueDictionary[tuple[Variant, str], Rules] = WeakValueDictionary()
_IN_USE_LOCK = threading.Lock()


@lru_cache(maxsize=512)
def _rules(
    variant: Variant, capture: str | None, draws: str | None, *switches: tuple[str, Setting | None]
) -> Rules:
    overrides = overrides_of(variant.record, dict(switches))
    capture_rule = choose("capture", capture or Capture.MANDATORY, Capture)
    draw_rule = choose("draws", draws or _default_draws(variant, overrides), Draws)
    record = _record(variant, capture_rule, draw_rule, overrides)
    check_combination(record, overrides)
    rules = Rules(variant, capture_rule, draw_rule, MappingProxyType(overrides), record)
    key = variant, rules.key
    with _IN_USE_LOCK:
        return _IN_USE.setdefault(key, rules)


def _default_draws(variant: Variant, overrides: Mapping[str, Setting]) -> Draws:
    return Draws.FORTY_MOVE if overrides.get("goal") is Goal.GIVEAWAY else variant.default_draws


def _record(
    variant: Variant, capture: Capture, draws: Draws, overrides: Mapping[str, Setting]
) -> RulesRecord:
    record = variant.record._replace(**overrides)  # type: ignore[arg-type]
    if capture is not Capture.MANDATORY:
        record = record._replace(must_capture=False, huff=capture is Capture.HUFF, precedence=Precedence.FREE)
    # Without kings or sideways steps, no move can be undone and every game ends.
    always_ends = record.goal is Goal.BREAKTHROUGH and record.directions is not Directions.ORTHOGONAL
    if draws is Draws.NONE or always_ends:
        return record._replace(one_each_draws=False, repetition_draws=False, limits=())
    if draws is Draws.FORTY_MOVE:
        return record._replace(one_each_draws=False, repetition_draws=True, limits=(FORTY_MOVES,))
    if record.goal is not Goal.NORMAL or "kings_fly" in overrides:
        # A federation's limits for endings rest on what its own kings can win.
        general = tuple(limit for limit in record.limits if not limit.fewest_kings)
        return record._replace(one_each_draws=False, limits=general)
    return record
