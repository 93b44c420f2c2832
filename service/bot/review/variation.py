"""What a line shows on the board: who takes what, and who is crowned."""

from dataclasses import dataclass
from typing import NamedTuple

from service.draughts import Color, Move, Position


class Ply(NamedTuple):
    before: Position
    move: Move
    after: Position

    def losses(self, color: Color) -> list[bool]:
        """For each of this side's pieces that leaves the board, whether it is a king."""
        if color is not self.before.turn:
            return [self.before.is_king(square) for square in self.move.captures]
        move = self.move
        return [self.before.is_king(move.start if square == move.end else square) for square in move.huffed]


@dataclass(frozen=True)
class Exchange:
    """A stretch of a line in which the loser has no free move but the first. Pieces are as `Ply.losses`."""

    start: int
    end: int
    """Just past its last capture."""
    lost: list[bool]
    taken: list[bool]


class Variation:
    """A line as far as its last quiet position, since half an exchange shows nothing."""

    def __init__(self, position: Position, moves: tuple[Move, ...]) -> None:
        self.plies: list[Ply] = []
        for move in moves:
            self.plies.append(Ply(position, move, position.play(move)))
            position = self.plies[-1].after
        while self.plies and _is_in_mid_exchange(self.plies[-1].after):
            self.plies.pop()

    def deficit(self, color: Color, plies: int | None = None) -> int:
        """How many more pieces this side loses than it takes."""
        return sum(len(ply.losses(color)) - len(ply.losses(color.opponent)) for ply in self.plies[:plies])

    def losing_exchange(self, color: Color) -> Exchange | None:
        """The exchange after which this side is behind to the end of the line."""
        free_moves = [
            index
            for index, ply in enumerate(self.plies)
            if ply.before.turn is color and not ply.move.captures
        ]
        losing = None
        for start, end in reversed(list(zip([0, *free_moves], [*free_moves, len(self.plies)], strict=True))):
            if self.deficit(color, end) <= 0:
                break
            losing = start, end
        return losing and self._exchange(color, *losing)

    def crownings(self, color: Color) -> list[int]:
        """The plies on which this side makes a king that is still there when the line ends."""
        kings: dict[int, int] = {}
        for index, (before, move, after) in enumerate(self.plies):
            if before.turn is color and (move.crowns or move.start in kings):
                kings[move.end] = kings.pop(move.start, index)
            kings = {square: made for square, made in kings.items() if after.owner(square) is color}
        return sorted(kings.values())

    def _exchange(self, color: Color, start: int, end: int) -> Exchange:
        while not (self.plies[end - 1].move.captures or self.plies[end - 1].move.huffed):
            end -= 1
        lost, taken = (
            [king for ply in self.plies[start:end] for king in ply.losses(side)]
            for side in (color, color.opponent)
        )
        return Exchange(start, end, lost, taken)


def _is_in_mid_exchange(position: Position) -> bool:
    return any(move.captures for move in position.legal_moves)
