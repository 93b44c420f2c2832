"""The engine's name: its release and its data. Under one name, a request and its seed give one move."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

from service import __version__
from service.bot.book import book_for
from service.bot.rule_keys import CACHED_RULES
from service.bot.tables import table_checksums
from service.bot.weight_choice import evaluator_for, weights_file_for
from service.draughts import VARIANTS, Rules
from service.draughts.catalogue import AMERICAN, BRAZILIAN, CANADIAN, INTERNATIONAL, RUSSIAN

ORIGINAL_VARIANTS = (AMERICAN, INTERNATIONAL, RUSSIAN, BRAZILIAN, CANADIAN)
"""These were released under one engine name and one bench signature, and keep both. Never add to them."""


def load_data() -> None:
    """Read every variant's weights, tables and book, so that no timed search waits for them."""
    for variant in VARIANTS.values():
        evaluator_for(Rules.of(variant))
        engine_name(Rules.of(variant))


@lru_cache(CACHED_RULES)
def engine_name(rules: Rules) -> str:
    """It changes with the data that these rules are played by, and not when a variant is added."""
    if rules.switches:
        digest = search_digest(rules)
    else:
        variants = ORIGINAL_VARIANTS if rules.variant in ORIGINAL_VARIANTS else (rules.variant,)
        digest = _digest(repr([(search_digest(Rules.of(one)), book_for(one)) for one in variants]).encode())
    return f"crownhead {__version__}+{digest}"


def search_digest(rules: Rules) -> str:
    """Changes with the weights and the tables."""
    return _file_digest(weights_file_for(rules), "".join([rules.variant.name, *table_checksums(rules)]))


@cache
def _file_digest(path: Path | None, suffix: str) -> str:
    return _digest((path.read_bytes() if path else b"") + suffix.encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]
