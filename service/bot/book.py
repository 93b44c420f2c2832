"""The opening book: for a position, the moves that are about as good as its best."""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from service.bot.files import SHIPPED, write_atomically
from service.draughts import Position, Rules, Variant

Book = Mapping[str, Mapping[str, int]]
"""By FEN, each move's notation and its score for the side that plays it."""


def book_path(variant: Variant, folder: Path = SHIPPED) -> Path:
    return folder / f"{variant.name}.book"


def write_book(book: Book, path: Path) -> None:
    write_atomically(path, gzip.compress(json.dumps(book, indent=0, sort_keys=True).encode(), mtime=0))


@cache
def book_for(variant: Variant) -> Book:
    """Empty for a variant that has no book yet."""
    path = book_path(variant)
    book: Book = json.loads(gzip.decompress(path.read_bytes())) if path.exists() else {}
    return book


def book_moves(position: Position) -> Mapping[str, int]:
    """Empty under any rules but the variant's default ones, which the book was made for."""
    variant = position.rules.variant
    return book_for(variant).get(position.fen, {}) if position.rules == Rules.of(variant) else {}
