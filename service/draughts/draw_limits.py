"""Each federation's move limits, which draw a game. A move is two plies."""

from service.draughts.board import Board, set_of
from service.engine.record import Event, Limit

FORTY_MOVES = Limit(80, restarts_on=Event.CAPTURE | Event.CROWNING)

_SMALL_BOARD = Board(8, 8)
_LONG_DIAGONAL = set_of(s for s in _SMALL_BOARD.squares if _SMALL_BOARD.row(s) + _SMALL_BOARD.column(s) == 7)


def quiet_moves(moves: int) -> Limit:
    """Moves in which nothing is captured and no man moves."""
    return Limit(2 * moves, restarts_on=Event.CAPTURE | Event.MAN_MOVE)


def _against_lone_king(size: int, moves: int, fewest: int, most: int, kings: int = 1) -> Limit:
    """`fewest` to `most` pieces, at least `kings` of them kings, against a lone king."""
    return Limit(
        2 * moves,
        fewest_kings=kings + 1,
        fewest_pieces=fewest + 1,
        most_pieces=most + 1,
        lone_king_squares=set_of(Board(size, size).squares),
    )


def _with_kings_on_both_sides(moves: int, fewest: int, most: int) -> Limit:
    return Limit(2 * moves, Event.CAPTURE | Event.CROWNING, 2, fewest, most)


def fmjd(size: int) -> tuple[Limit, ...]:
    """FMJD rules, article 6."""
    return quiet_moves(25), _against_lone_king(size, 16, 3, 3), _against_lone_king(size, 5, 1, 2)


# FMJD Section 64 rules, article 7.2.
FMJD_64 = (
    quiet_moves(15),
    _against_lone_king(8, 15, 3, 12, kings=3),
    _with_kings_on_both_sides(30, 4, 5),
    _with_kings_on_both_sides(60, 6, 7),
    _against_lone_king(8, 5, 3, 3)._replace(lone_king_squares=_LONG_DIAGONAL, lone_king_alone=True),
    _against_lone_king(8, 5, 1, 2),
)

# The Portuguese federation's rules, article 3.2.
IBERIAN = (quiet_moves(20), _against_lone_king(8, 12, 3, 3, kings=3)._replace(starts_on=_LONG_DIAGONAL))

# The lone king's thirteenth move is the 25th ply from its first.
POOL = (
    quiet_moves(30),
    _against_lone_king(8, 13, 3, 3, kings=3)._replace(plies=25, starts_with_lone_king=True),
)

# The Official Rules of 2011, articles 18 and 21, have no general limit; forty moves is ours.
FRISIAN = (FORTY_MOVES, _against_lone_king(10, 7, 2, 2, kings=2), _against_lone_king(10, 2, 1, 1))
