"""Reading a square's name, for FENs and moves alike."""

import re
import unicodedata

from service.draughts.variant import VARIANTS, Variant
from service.refusals import quoted

SQUARE = r"[a-z]?[0-9]{1,4}"

# Word processors and phones curl quotes and lengthen dashes; Russian keyboards give Cyrillic lookalikes.
_LOOKALIKES = str.maketrans("‐‑‒–—―−×хасек“”„‘’", '-------xxacek"""\'\'', "\ufeff\u200b\u200e\u200f")


def plain_text(text: str) -> str:
    """Lower case, with typographic characters put back to the ones that were meant."""
    return (
        text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).lower().translate(_LOOKALIKES)
    )


def why_no_square(variant: Variant, text: str) -> str:
    """A sentence on why `variant.board.find` does not know this text."""
    board = variant.board
    if not re.fullmatch(SQUARE, text):
        return f"{quoted(text)} is not a square."
    is_lettered = text[0].isalpha()
    if is_lettered and ord(text[0]) - ord("a") < board.width and 1 <= int(text[1:]) <= board.height:
        if board.all_squares:
            return f"{quoted(text)} is not a square."
        return f"{text} is a light square; pieces stand only on dark ones."
    last = f"{chr(ord('a') + board.width - 1)}{board.height}"
    extent = f"a1 to {last}" if is_lettered else f"1 to {len(board.squares)}"
    sentence = f"Square {text} is off the {variant.title} board, which runs from {extent}"
    # One variant for each size of board is hint enough.
    others = {
        other.board.width: other.name for other in reversed(VARIANTS.values()) if other.board.find(text)
    }
    if names := [name for size, name in sorted(others.items()) if size > board.width]:
        sentence += f"; it is on the board of variant {' or '.join(names)}"
    return sentence + "."
