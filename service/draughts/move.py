"""A legal move."""

from dataclasses import dataclass, field
from functools import lru_cache

from service.draughts.variant import Variant
from service.engine.record import PlainMove


@dataclass(frozen=True, slots=True)
class Move:
    """Routes with the same start, end and victims are one move. `variant.square_names` writes its squares."""

    variant: Variant = field(repr=False)
    plain: PlainMove = field(repr=False)
    notation: str = field(compare=False)
    """Names every landing square, so it is never ambiguous."""
    path: tuple[int, ...] = field(compare=False, repr=False)
    other_paths: tuple[tuple[int, ...], ...] = field(default=(), compare=False, repr=False)
    captures: tuple[int, ...] = field(default=(), compare=False, repr=False)
    """In the order of `path`."""
    huffed: tuple[int, ...] = field(default=(), compare=False, repr=False)

    @property
    def start(self) -> int:
        return self.plain.start

    @property
    def end(self) -> int:
        return self.plain.end

    @property
    def crowns(self) -> bool:
        return self.plain.crowns

    def __str__(self) -> str:
        return self.notation


@lru_cache(maxsize=8192)
def step(variant: Variant, plain: PlainMove) -> Move:
    path, huffed = (plain.start, plain.end), tuple(variant.board.in_order(plain.removed))
    return Move(variant, plain, variant.write_route(path, False), path, huffed=huffed)


def capture(
    variant: Variant, plain: PlainMove, routes: list[tuple[tuple[int, ...], tuple[int, ...]]]
) -> Move:
    (path, victims), *others = routes
    other_paths = tuple([other for other, _ in others])
    return Move(variant, plain, variant.write_route(path, True), path, other_paths, victims)
