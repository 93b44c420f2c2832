"""The squares of a board: their places, written numbers and algebraic names.

Inside the service a square is an integer from 1, counted from Black's side as on an American board. That
is not always the number that a variant writes, so text goes through `Board.names` and `Board.find`.
"""

from collections.abc import Iterable
from enum import StrEnum


class Corner(StrEnum):
    """Where the written numbers begin, with White at the bottom. They run along that row first."""

    TOP_LEFT = "top_left"
    BOTTOM_RIGHT = "bottom_right"
    BOTTOM_LEFT = "bottom_left"


class Board:
    """Rows and columns are as drawn, with White at the bottom.

    A `mirrored` board has its playable bottom corner on the right. Rank 1 is the bottom row, except that
    a board numbered from the bottom left is lettered from Black's side too.
    """

    def __init__(
        self,
        width: int = 8,
        height: int = 8,
        *,
        all_squares: bool = False,
        mirrored: bool = False,
        first_square: Corner = Corner.TOP_LEFT,
        algebraic_names: bool = False,
    ) -> None:
        self.width, self.height = width, height
        self.all_squares, self.mirrored = all_squares, mirrored
        self.first_square, self.algebraic_names = first_square, algebraic_names
        places = [
            (row, width - 1 - column if mirrored else column)
            for row in range(height)
            for column in range(width)
            if all_squares or (row + column) % 2
        ]
        self.squares = range(1, len(places) + 1)
        self._places = dict(enumerate(places, 1))
        self._at = {place: square for square, place in self._places.items()}
        down = 1 if first_square is Corner.TOP_LEFT else -1
        right = -1 if first_square is Corner.BOTTOM_RIGHT else 1
        self.by_number = tuple(
            sorted(self.squares, key=lambda s: (down * self.row(s), right * self.column(s)))
        )
        """The squares in the order of their written numbers."""
        self.is_renumbered = self.by_number != tuple(self.squares)
        self._numbers = {square: number for number, square in enumerate(self.by_number, 1)}
        self._by_text = {str(number): square for square, number in self._numbers.items()}
        self._by_text |= {self.algebraic(square): square for square in self.squares}
        self.names = (
            "",
            *(self.algebraic(s) if algebraic_names else str(self.number(s)) for s in self.squares),
        )
        """How each square is written, indexed by square."""

    def row(self, square: int) -> int:
        """From 0 at the top, Black's side."""
        return self._places[square][0]

    def column(self, square: int) -> int:
        """From 0 at the left."""
        return self._places[square][1]

    def square_at(self, row: int, column: int) -> int | None:
        """None for a square that is not played on, and off the board."""
        return self._at.get((row, column))

    def number(self, square: int) -> int:
        """The number that the variant writes."""
        return self._numbers[square]

    def algebraic(self, square: int) -> str:
        row, column = self._places[square]
        rank = row + 1 if self.first_square is Corner.BOTTOM_LEFT else self.height - row
        return f"{chr(ord('a') + column)}{rank}"

    def find(self, text: str) -> int | None:
        """The square with this written number or lower-case algebraic name."""
        return self._by_text.get(text) or self._by_text.get(text.lstrip("0"))

    def in_order(self, members: int) -> list[int]:
        """The squares of a `set_of`, in the order of their written numbers."""
        squares = squares_in(members)
        return sorted(squares, key=self._numbers.__getitem__) if self.is_renumbered else squares

    def between(self, start: int, end: int) -> list[int] | None:
        """The playable squares strictly between two, from `start`; None unless a line joins the two.

        A line is a diagonal, or on a board of `all_squares` a row or a column.
        """
        is_straight = self.row(start) == self.row(end) or self.column(start) == self.column(end)
        return self.crossed(start, end) if is_straight == self.all_squares else None

    def crossed(self, start: int, end: int) -> list[int] | None:
        """As `between`, along any row, column or diagonal."""
        rows, columns = self.row(end) - self.row(start), self.column(end) - self.column(start)
        distance = max(abs(rows), abs(columns))
        if distance == 0 or (rows and columns and abs(rows) != abs(columns)):
            return None
        places = (
            (self.row(start) + step * rows // distance, self.column(start) + step * columns // distance)
            for step in range(1, distance)
        )
        return [square for place in places if (square := self.square_at(*place))]


def set_of(squares: Iterable[int]) -> int:
    """Squares as one integer, with bit n set for square n."""
    members = 0
    for square in squares:
        members |= 1 << square
    return members


_BYTES = [
    [tuple(8 * place + bit for bit in range(8) if byte >> bit & 1) for byte in range(256)]
    for place in range(10)
]


def squares_in(members: int) -> list[int]:
    """The squares of a `set_of`, ascending."""
    squares: list[int] = []
    for table in _BYTES:
        if not members:
            break
        squares += table[members & 255]
        members >>= 8
    return squares
