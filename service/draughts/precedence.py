"""Which rule of precedence a capture breaks, and that rule in words. The engine decides what is legal."""

from collections.abc import Sequence

from service.draughts.move import Move
from service.draughts.position import Position
from service.engine.record import Criterion


def broken_criterion(position: Position, start: int, victims: Sequence[int], legal: Move) -> Criterion | None:
    """The first criterion on which this capture falls short of a legal one."""
    given, best = _merits(position, start, victims), _merits(position, legal.start, legal.captures)
    return next(
        (each for each in position.rules.record.precedence.criteria if given[each] < best[each]), None
    )


def _merits(position: Position, start: int, victims: Sequence[int]) -> dict[Criterion, list[int]]:
    kings = [int(position.is_king(square)) for square in victims]
    return {
        Criterion.MOST_PIECES: [len(victims)],
        Criterion.HIGHEST_VALUE: [len(victims) + sum(kings), -sum(kings)],
        Criterion.BY_KING: [position.is_king(start)],
        Criterion.MOST_KINGS: [sum(kings)],
        Criterion.KINGS_EARLIEST: kings,
    }


def explain(position: Position, criterion: Criterion, legal: Move, choices: str) -> str:
    """`choices` names the legal captures, and `legal` is one of them."""
    kings = sum(map(position.is_king, legal.captures))
    men = len(legal.captures) - kings
    match criterion:
        case Criterion.MOST_PIECES:
            return f"you must take the most pieces: {choices} takes {men + kings}"
        case Criterion.HIGHEST_VALUE:
            taken = " and ".join(filter(None, [_some(kings, "king", "kings"), _some(men, "man", "men")]))
            return f"you must take the highest value (a king is just under two men): {choices} takes {taken}"
        case Criterion.BY_KING if position.rules.record.precedence.criteria[0] is criterion:
            return f"a king must capture whenever one can: play {choices}"
        case Criterion.BY_KING:
            return f"a king must capture when it takes as much as a man would: play {choices}"
        case Criterion.MOST_KINGS:
            return f"you must take the most kings when captures are equally long: {choices} takes {kings}"
        case Criterion.KINGS_EARLIEST:
            return f"you must take kings earliest when captures are otherwise equal: play {choices}"


def _some(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}" if count else ""
