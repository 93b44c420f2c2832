"""The two sides."""

from enum import StrEnum


class Color(StrEnum):
    """Black is the darker side, even where its pieces are red."""

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> "Color":
        return Color.WHITE if self is Color.BLACK else Color.BLACK
