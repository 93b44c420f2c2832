"""How a file names squares and colours, which the attributes of its `GameType` tag describe."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from service.draughts.color import Color
from service.draughts.squares import plain_text
from service.draughts.variant import Variant

_NAME_PART = re.compile(r"([a-jl])([0-9]{1,2})?|([0-9]{1,4})")
_RANGE = re.compile(r"(k?)([0-9]{1,2})-k?([0-9]{1,2})")
_SIDE = re.compile(r"(?:^|(?<=:))([\s\"']*)([wb?])([^:]*)")
_OTHER_SIDE = {"w": "b", "b": "w", "?": "?"}


class Notation(NamedTuple):
    """A `GameType` tag's naming of squares, seen from the side that moves first."""

    algebraic: bool
    corner: int
    """Where square 1 or a1 is: 0 bottom left, 1 bottom right, 2 top left, 3 top right."""
    inverted: bool
    """The bottom left corner is not played on."""


@dataclass(frozen=True)
class Layout:
    """Turns a file's names into the variant's. The default changes nothing."""

    swaps_colors: bool = False
    numbers: dict[int, str] = field(default_factory=dict)
    letters: dict[str, str] = field(default_factory=dict)
    ranks: dict[str, str] = field(default_factory=dict)

    @property
    def renames_squares(self) -> bool:
        return bool(self.numbers or self.letters)

    def move(self, text: str) -> str:
        return _NAME_PART.sub(self._rename, plain_text(text))

    def fen(self, text: str) -> str:
        if not (self.swaps_colors or self.renames_squares):
            return text
        return _SIDE.sub(self._side, plain_text(text))

    def _side(self, part: re.Match[str]) -> str:
        side, pieces = _OTHER_SIDE[part[2]] if self.swaps_colors else part[2], part[3]
        if self.renames_squares:
            pieces = self.move(_RANGE.sub(_spelled_out, pieces))
        return part[1] + side + pieces

    def _rename(self, name: re.Match[str]) -> str:
        letter, rank, number = name.groups("")
        if number:
            return self.numbers.get(int(number), number)
        return self.letters.get(letter, letter) + self.ranks.get(rank, rank)


@lru_cache(maxsize=256)
def layout_of(variant: Variant, first: Color, notation: Notation) -> Layout:
    """For a file in which `first` is the name of the side that starts."""
    swaps_colors = first is not variant.first
    if notation == own_notation(variant):
        return Layout(swaps_colors)
    places = _places(variant, notation)
    if not notation.algebraic:
        in_order = sorted(places, key=places.__getitem__)
        numbers = {number: variant.square_names[square] for number, square in enumerate(in_order, start=1)}
        return Layout(swaps_colors, numbers)
    ours = {place: variant.board.algebraic(square) for square, place in places.items()}
    letters = {chr(ord("a") + file): name[0] for (_, file), name in ours.items()}
    return Layout(swaps_colors, {}, letters, {str(rank + 1): name[1:] for (rank, _), name in ours.items()})


@lru_cache(maxsize=256)
def own_notation(variant: Variant) -> Notation:
    """The notation that matches the variant's own square names."""
    for corner in range(4):
        notation = Notation(variant.algebraic, corner, variant.board.mirrored)
        places = _places(variant, notation)
        in_order = sorted(places, key=places.__getitem__)
        names = [
            f"{chr(ord('a') + places[square][1])}{places[square][0] + 1}"
            if variant.algebraic
            else str(number)
            for number, square in enumerate(in_order, start=1)
        ]
        if names == [variant.square_names[square] for square in in_order]:
            return notation
    raise ValueError(f"PDN cannot describe the square names of {variant.name}.")


def _places(variant: Variant, notation: Notation) -> dict[int, tuple[int, int]]:
    """Each square's rank and file, from 0, counted from the notation's corner."""
    board = variant.board
    is_turned = variant.first is Color.BLACK
    # A board with the other corner in play is the mirror image, and a mirror changes no rule.
    from_right = is_turned ^ (notation.corner in (1, 3)) ^ (notation.inverted != board.mirrored)
    from_top = is_turned ^ (notation.corner in (2, 3))
    return {
        square: (
            board.row(square) if from_top else board.height - 1 - board.row(square),
            board.width - 1 - board.column(square) if from_right else board.column(square),
        )
        for square in board.squares
    }


def _spelled_out(found: re.Match[str]) -> str:
    squares = range(int(found[2]), int(found[3]) + 1)
    return ",".join(f"{found[1]}{square}" for square in squares) or found[0]
