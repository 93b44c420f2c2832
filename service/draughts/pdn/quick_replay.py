"""Playing the ordinary moves of a line in compiled code, and making only the positions that are asked for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import overload

from service.draughts.move import Move, capture, step
from service.draughts.notation import parse_move
from service.draughts.position import MAX_OTHER_PATHS, Position
from service.draughts.variant import Variant
from service.engine.lines import play_line
from service.engine.record import PlainMove
from service.refusals import Invalid

ORDINARY_EFFORT = 100

# Whoever stores a game wants these positions: the early ones name its opening.
OPENING_PLIES = 12
_LATE_PLIES = 3

_Route = tuple[tuple[int, ...], tuple[int, ...]]


class Positions(Sequence[Position]):
    """The position before each of a line's moves, and the last. An index always gives the same object."""

    def __init__(self, start: Position) -> None:
        self.moves: list[Move] = []
        self.rival_plies: set[int] = set()
        """Every other move is known to be the only legal one with its two ends."""
        self._known = {0: start}

    def __len__(self) -> int:
        return len(self.moves) + 1

    @overload
    def __getitem__(self, index: int) -> Position: ...
    @overload
    def __getitem__(self, index: slice) -> list[Position]: ...
    def __getitem__(self, index: int | slice) -> Position | list[Position]:
        known = self._known
        if isinstance(index, int) and index in known:
            return known[index]
        plies = range(len(self.moves) + 1)[index]
        if isinstance(plies, int):
            return known.get(plies) or self._play_up_to(plies)
        return [known.get(ply) or self._play_up_to(ply) for ply in plies]

    def append(self, move: Move, after: Position) -> None:
        self.rival_plies.add(len(self.moves))
        self.moves.append(move)
        self._known[len(self.moves)] = after

    def play_plain_moves(self, paths: list[tuple[int, ...]]) -> None:
        """Goes on along `paths`, the whole line's, until a move needs more than `play_line` can do."""
        known, rules, first = self._known, self._known[0].rules, len(self.moves)
        cache = move_cache(rules.variant)
        limits = ORDINARY_EFFORT, MAX_OTHER_PATHS, OPENING_PLIES, _LATE_PLIES
        boards = play_line(
            rules.referee, known[first].plain, paths, self.moves, cache.build, cache.built, *limits
        )
        for ply, board in boards.items():
            if ply != first:
                known[ply] = Position(rules, board)

    def _play_up_to(self, ply: int) -> Position:
        known = self._known
        nearest = next(earlier for earlier in range(ply, -1, -1) if earlier in known)
        for earlier in range(nearest, ply):
            known[earlier + 1] = known[earlier].play(self.moves[earlier])
        return known[ply]


class _MoveCache:
    """A variant has only so many steps and single captures, so each is parsed and built once."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.built: dict[int, Move] = {}
        self.path_of = lru_cache(maxsize=4096)(self._path_of)
        """The squares that a move's text names in full; none if it does not."""

    def build(self, plain: PlainMove, routes: list[_Route]) -> Move:
        if len(routes) == 1:
            return _capture_by(self._variant, plain, routes[0])
        return capture(self._variant, plain, routes) if routes else step(self._variant, plain)

    def _path_of(self, text: str) -> tuple[int, ...]:
        try:
            return parse_move(self._variant, text).path
        except Invalid:
            return ()


@lru_cache(maxsize=4096)
def _capture_by(variant: Variant, plain: PlainMove, route: _Route) -> Move:
    return capture(variant, plain, [route])


move_cache = lru_cache(maxsize=64)(_MoveCache)
