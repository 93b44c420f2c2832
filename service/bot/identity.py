"""The engine's name: its release and its data. Under one name, a request and its seed give one move."""

import hashlib
from functools import cache

from service import __version__
from service.bot.book import book_for
from service.bot.tables import installed_tables
from service.bot.weight_files import evaluator_for, weights_path
from service.draughts import VARIANTS, Variant


def search_digest(variant: Variant) -> str:
    """Changes with the variant's weights and tables."""
    evaluator_for(variant)
    weights = weights_path(variant).read_bytes() if weights_path(variant).exists() else b""
    return _digest(weights + "".join([variant.name, *installed_tables(variant)[1]]).encode())


@cache
def engine_name() -> str:
    """This loads all the data, so a server calls it before its first request."""
    data = [(search_digest(variant), book_for(variant)) for variant in VARIANTS.values()]
    return f"crownhead {__version__}+{_digest(repr(data).encode())}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]
