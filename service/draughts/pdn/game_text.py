"""One game as it is written, before any move is tried on a board."""

from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from service.draughts.pdn.record import BadGame, Comment, Glyph, Remark
from service.draughts.pdn.tokens import PLAIN_MOVES


class Tag(NamedTuple):
    name: str
    value: str
    offset: int


class MoveNumber(NamedTuple):
    """`ply` is the place in its line of the move that it stands before. `12...` is the `second_half`."""

    ply: int
    number: int
    second_half: bool


@dataclass(slots=True)
class Line:
    """The main line, or a variation. Each note comes with the number of moves that are written before it."""

    offset: int
    moves: list[str] = field(default_factory=list)
    notes: "list[tuple[int, Comment | Glyph | Line]]" = field(default_factory=list)
    setup: Tag | None = None
    """The FEN that it starts from, if it has one of its own."""
    first_number: MoveNumber | None = None
    runs: list[tuple[int, int]] = field(default_factory=list)
    """The first ply and the offset of each token that holds moves."""

    def offset_of(self, ply: int, source: str) -> int:
        first, offset = self.runs[bisect_right(self.runs, (ply, len(source))) - 1]
        if ply == first:
            return offset
        return next(islice(PLAIN_MOVES.finditer(source, offset), ply - first, None)).start()


@dataclass(slots=True)
class GameText:
    """`tags` is keyed in lower case. With a `fault`, the rest is incomplete."""

    index: int
    offset: int
    line: int
    source: str = field(repr=False)
    main_line: Line
    tags: dict[str, Tag] = field(default_factory=dict)
    closing: str | None = None
    fault: BadGame | None = None

    def tag(self, name: str) -> str:
        return self.tags[name].value.strip() if name in self.tags else ""

    @property
    def is_lettered(self) -> bool:
        moves = self.main_line.moves
        return bool(moves) and moves[0][0].isalpha()

    def remark(self, offset: int, code: str, detail: str) -> Remark:
        return Remark(self.index, self.line + self.source.count("\n", self.offset, offset), code, detail)
