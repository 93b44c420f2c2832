"""The moves of a stored game, kept so that the next move costs the same however many came before."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from service.bot.openings import opening_name
from service.draughts import Color, History, Move, Position, Rules, read_fen, read_history

_MOVES_SHOWN = 2

_Result = TypeVar("_Result")


class Runner(Protocol):
    """Runs work that replays or lists moves, which can be slow. The work uses no database."""

    def __call__(self, work: Callable[[], _Result], /) -> _Result: ...


def run_here(work: Callable[[], _Result], /) -> _Result:
    """The `Runner` for a caller with no event loop to protect."""
    return work()


@dataclass(frozen=True, slots=True)
class PlayedMove:
    """`fen` is the position after it."""

    move: Move
    fen: str


@dataclass(slots=True)
class Scoresheet:
    """`recent_fens` ends with the present position, after those that the last two moves were played in.

    `times` says when each move was played, in milliseconds after the game was created. Moves that were not
    played here, such as a set opening, come first and have none.
    """

    rules: Rules
    initial_fen: str
    moves: list[str]
    times: list[int]
    recent_fens: list[str]
    history_token: str
    opening: str | None = None
    _history: History | None = field(default=None, repr=False, compare=False)

    @classmethod
    def begin(cls, position: Position) -> "Scoresheet":
        history = History.begin(position)
        return cls(position.rules, position.fen, [], [], [position.fen], history.token, None, history)

    @property
    def ply(self) -> int:
        return len(self.moves)

    @property
    def fen(self) -> str:
        return self.recent_fens[-1]

    @property
    def turn(self) -> Color:
        return Color.BLACK if self.fen.startswith("B") else Color.WHITE

    @property
    def history(self) -> History:
        if self._history is None:
            self._history = read_history(read_fen(self.rules, self.fen), self.history_token)
        return self._history

    @property
    def initial_position(self) -> Position:
        return read_fen(self.rules, self.initial_fen)

    @property
    def has_standard_start(self) -> bool:
        return self.initial_fen == self.rules.variant.start_fen

    def write(self, move: Move, time_ms: int | None = None) -> None:
        before, self._history = self.history.position, self.history.play(move)
        if opening_name([self._history.position]):
            self.opening = opening_name([before, self._history.position])
        self.moves.append(move.notation)
        if time_ms is not None:
            self.times.append(time_ms)
        self.recent_fens = [*self.recent_fens[-_MOVES_SHOWN:], self._history.position.fen]
        self.history_token = self._history.token

    def up_to(self, ply: int) -> "Scoresheet":
        sheet = Scoresheet.begin(self.initial_position)
        for notation in self.moves[:ply]:
            sheet.write(sheet.history.read_move(notation))
        sheet.times = self.times[: max(0, ply - self.ply + len(self.times))]
        return sheet

    def last_moves(self) -> list[PlayedMove]:
        steps = zip(self.moves[-_MOVES_SHOWN:], self.recent_fens, self.recent_fens[1:], strict=False)
        return [
            PlayedMove(History.begin(read_fen(self.rules, before)).read_move(notation), after)
            for notation, before, after in steps
        ]

    def replay(self) -> Iterator[tuple[Color, PlayedMove]]:
        history = History.begin(self.initial_position)
        for notation in self.moves:
            color, move = history.position.turn, history.read_move(notation)
            history = history.play(move)
            yield color, PlayedMove(move, history.position.fen)
