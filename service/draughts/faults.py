"""Why a move cannot be played, in a sentence that a front end can show to a player."""

from collections.abc import Sequence
from itertools import pairwise

from service.draughts.color import Color
from service.draughts.errors import IllegalMove, MoveFault, PositionTooComplex
from service.draughts.move import Move
from service.draughts.outcome import Outcome, Reason
from service.draughts.position import Position
from service.draughts.precedence import broken_criterion, explain
from service.engine.record import Criterion, Directions, FarRow, Goal, KingLanding, Precedence
from service.engine.referee import Referee

Path = tuple[int, ...]
Fault = tuple[MoveFault, str]

_ENDINGS = {
    Reason.NO_PIECES: "{stuck} has no pieces",
    Reason.BLOCKED: "{stuck} cannot move",
    Reason.BREAKTHROUGH: "it was the first to crown a man",
    Reason.REPETITION: "the position has stood three times",
    Reason.MOVE_LIMIT: "too many moves have passed without progress",
    Reason.ENDGAME_LIMIT: "this ending was not won in the moves allowed",
}
_LINES = {
    Directions.DIAGONAL: "pieces move along the diagonals",
    Directions.ORTHOGONAL: "pieces move along rows and columns, never diagonally",
    Directions.EIGHT_WAYS: "pieces move along the diagonals, and along rows and columns only to capture",
}


def game_over(outcome: Outcome, goal: Goal = Goal.NORMAL) -> IllegalMove:
    result = f"{outcome.winner.title()} has won" if outcome.winner else "it is a draw"
    cause = _ENDINGS[outcome.reason].format(stuck="it" if goal is Goal.GIVEAWAY else "the other side")
    return IllegalMove(MoveFault.GAME_OVER, f"The game is over: {result}, as {cause}.", ())


def ambiguous(position: Position, moves: Sequence[Move]) -> IllegalMove:
    ends = position.rules.variant.write_route((moves[0].start, moves[0].end), True)
    detail = f"{ends} could be {_either(moves)}. Name every landing square."
    return IllegalMove(MoveFault.AMBIGUOUS, detail, position.legal_moves, tuple(moves))


def fault_in(position: Position, path: Path) -> IllegalMove:
    """The most basic fault in a route that is not a legal move."""
    reason, detail = (
        _wrong_piece(position, path[0])
        or _wrong_capture(position, path)
        or _taken_square(position, path)
        or _wrong_way(position, path)
        or _long_king_run(position, path[0])
        or _capture_skipped(position)
    )
    return IllegalMove(reason, detail, position.legal_moves)


def _either(moves: Sequence[Move]) -> str:
    names = [move.notation for move in moves[:3]]
    if len(moves) > 3:
        names.append(f"one of {len(moves) - 3} more")
    return " or ".join([", ".join(names[:-1]), names[-1]] if len(names) > 1 else names)


def _name(position: Position, square: int) -> str:
    return position.rules.variant.square_names[square]


def _where(position: Position, switch: str = "") -> str:
    """Whose rule it is: the variant's, unless a caller set this switch."""
    rules = position.rules
    return "under these rules" if switch in rules.switches else f"in {rules.variant.title}"


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _heading(position: Position, start: int, end: int) -> tuple[int, int]:
    """The signs of the rows advanced and of the columns crossed."""
    board = position.rules.variant.board
    down, right = board.row(end) - board.row(start), board.column(end) - board.column(start)
    ahead = -down if position.turn is Color.WHITE else down
    return (ahead > 0) - (ahead < 0), (right > 0) - (right < 0)


def _is_backward(position: Position, start: int, end: int) -> bool:
    return _heading(position, start, end)[0] < 0


def _victims(position: Position, path: Path) -> list[int]:
    return position.rules.referee.follow(position.plain, list(path))[0]


def _wrong_piece(position: Position, start: int) -> Fault | None:
    owner, name = position.owner(start), _name(position, start)
    if owner is None:
        return MoveFault.NO_PIECE, f"There is no piece on {name}."
    if owner is not position.turn:
        return (
            MoveFault.NOT_YOUR_PIECE,
            f"The piece on {name} is {owner.title()}'s; it is {position.turn.title()}'s turn.",
        )
    return None


def _wrong_capture(position: Position, path: Path) -> Fault | None:
    """The fault in a valid jump: it stops too soon, or another capture has precedence."""
    victims, finished = position.rules.referee.follow(position.plain, list(path))
    captures = [move for move in position.legal_moves if move.captures]
    if len(victims) < len(path) - 1:
        if len(path) > 2:
            return None
        # Start and end alone may stand for a longer route.
        passing = [move for move in captures if move.start == path[0] and path[1] in _landings(move)]
        if passing:
            return _unfinished(passing)
        whole = _if_free(position, path)
        return _outranked(position, captures, whole.start, whole.captures) if whole else None
    if not finished:
        continuing = [m for m in captures if m.start == path[0] and set(victims) < set(m.captures)]
        if continuing:
            return _unfinished(continuing)
        if _would_end_but_for_last_king(position, path):
            rule = "a king whose last victim is a king must stop directly behind it"
            return MoveFault.UNREACHABLE, _sentence(f"{_where(position)} {rule}")
    return _outranked(position, captures, path[0], victims)


def _landings(move: Move) -> set[int]:
    return {square for route in (move.path, *move.other_paths) for square in route[1:-1]}


def _if_free(position: Position, path: Path) -> Move | None:
    """A whole capture with these ends, which only precedence forbids."""
    rules = position.rules
    if rules.record.precedence is Precedence.FREE:
        return None
    try:
        moves = Position(rules.replace(precedence=Precedence.FREE), position.plain).moves_between(*path)
    except PositionTooComplex:
        return None
    return max((move for move in moves if move.captures), key=lambda move: len(move.captures), default=None)


def _would_end_but_for_last_king(position: Position, path: Path) -> bool:
    record = position.rules.record
    if record.king_landing is not KingLanding.NEXT_AFTER_LAST_KING:
        return False
    return Referee(record._replace(king_landing=KingLanding.ANY)).follow(position.plain, list(path))[1]


def _unfinished(moves: Sequence[Move]) -> Fault:
    return MoveFault.CAPTURE_UNFINISHED, f"A capture goes on while the piece can jump: play {_either(moves)}."


def _outranked(position: Position, captures: Sequence[Move], start: int, victims: Sequence[int]) -> Fault:
    criterion = broken_criterion(position, start, victims, captures[0])
    if criterion is None:
        return _unfinished(captures)
    is_shorter = criterion is Criterion.MOST_PIECES
    rule = explain(position, criterion, captures[0], _either(captures))
    return (
        MoveFault.LONGER_CAPTURE_REQUIRED if is_shorter else MoveFault.OTHER_CAPTURE_REQUIRED,
        _sentence(f"{_where(position, 'precedence')} {rule}"),
    )


def _vacated(position: Position, path: Path) -> set[int]:
    """The squares that the route's valid jumps leave empty."""
    return {path[0], *(_victims(position, path) if position.rules.record.victims_leave_at_once else ())}


def _taken_square(position: Position, path: Path) -> Fault | None:
    vacated = _vacated(position, path)
    for square in path[1:]:
        if square not in vacated and position.owner(square):
            return MoveFault.OCCUPIED, f"There is already a piece on {_name(position, square)}."
    return None


def _wrong_way(position: Position, path: Path) -> Fault | None:
    """What is wrong with the first hop that is not a jump. None for a step along a free line."""
    record, board = position.rules.record, position.rules.variant.board
    jumps, vacated = len(_victims(position, path)), _vacated(position, path)
    start, end = list(pairwise(path))[jumps]
    hop = f"from {_name(position, start)} to {_name(position, end)}"
    between = board.between(start, end)
    if between is None and record.directions is Directions.EIGHT_WAYS:
        crossed = board.crossed(start, end) or []
        between = crossed if any(position.owner(s) for s in crossed if s not in vacated) else None
    if between is None:
        return MoveFault.UNREACHABLE, f"No move leads {hop}: {_LINES[record.directions]}."
    passed = [square for square in between if square not in vacated and position.owner(square)]
    far_row = position.rules.variant.crownhead[position.turn]
    king = position.is_king(path[0]) or (
        record.far_row_in_mid_capture is FarRow.GOES_ON_AS_KING
        and any(far_row >> square & 1 for square in path[: jumps + 1])
    )
    if not king and (fault := _wrong_for_a_man(position, path, jumps, between, passed)):
        return fault
    turns_back = jumps and _heading(position, start, end) == _heading(position, start, path[jumps - 1])
    if turns_back and record.victims_leave_at_once and not record.may_turn_back:
        return MoveFault.WRONG_DIRECTION, _sentence(
            f"{_where(position)} a capture may not turn straight back"
        )
    obstacle = _obstacle(position, between, passed, len(path) > 2, king)
    return (MoveFault.UNREACHABLE, f"The piece cannot go {hop}: {obstacle}.") if obstacle else None


def _wrong_for_a_man(
    position: Position, path: Path, jumps: int, between: list[int], passed: list[int]
) -> Fault | None:
    record, (start, end) = position.rules.record, path[jumps : jumps + 2]
    is_on_far_row = position.rules.variant.crownhead[position.turn] >> start & 1
    if is_on_far_row and record.far_row_in_mid_capture is FarRow.CROWNED_AND_STOPS:
        return MoveFault.UNREACHABLE, f"A man is crowned on {_name(position, start)}, and that ends its move."
    is_jump = len(between) == 1 and passed == between and position.owner(passed[0]) is not position.turn
    if _is_backward(position, start, end):
        if not between and len(path) == 2:
            return (
                MoveFault.WRONG_DIRECTION,
                f"A man moves only {_forward(position, False)}; it takes a king to move back.",
            )
        if is_jump and not record.men_capture_backward:
            rule = f"a man captures only {_forward(position, True)}"
            return MoveFault.WRONG_DIRECTION, _sentence(f"{_where(position, 'men_capture_backward')} {rule}")
    if is_jump and position.is_king(passed[0]) and not record.men_capture_kings:
        rule = f"a man may not take a king {_where(position, 'men_capture_kings')}"
        return MoveFault.MAN_CANNOT_CAPTURE_KING, _sentence(rule)
    return None


def _forward(position: Position, in_capture: bool) -> str:
    directions = position.rules.record.directions
    sideways = directions is Directions.ORTHOGONAL or (in_capture and directions is Directions.EIGHT_WAYS)
    return "forward or sideways" if sideways else "forward"


def _obstacle(position: Position, between: list[int], passed: list[int], in_capture: bool, king: bool) -> str:
    record = position.rules.record
    if any(position.owner(square) is position.turn for square in passed):
        return "it cannot jump its own side's pieces"
    if len(passed) > 1:
        return "each jump takes one piece, and needs an empty square behind it"
    if not passed and in_capture:
        return "every hop of a capture must jump a piece"
    if len(between) > len(passed) and not (king and record.kings_fly):
        mover = f"{_where(position, 'kings_fly')} a king" if king else "a man"
        return f"{mover} moves one square, or two when it jumps"
    if passed and passed[0] != between[-1] and record.king_landing is KingLanding.NEXT:
        return f"{_where(position)} a king lands directly behind its victim"
    return "a piece is jumped only once" if passed else ""


def _long_king_run(position: Position, start: int) -> Fault | None:
    limit = position.rules.record.king_run_limit
    if (start, limit) not in position.plain.king_runs:
        return None
    rule = f"one king may make only {limit} moves in a row without capturing, while its side has a man"
    return MoveFault.KING_RUN_LIMIT, _sentence(f"{_where(position)} {rule}")


def _capture_skipped(position: Position) -> Fault:
    board, captures = position.rules.variant.board, position.legal_moves
    lesson = "A capture must be taken"
    if all(board.between(*move.path[:2]) is None for move in captures):
        lesson = f"Pieces capture along rows and columns too {_where(position)}"
    elif all(
        not position.is_king(move.start) and _is_backward(position, *move.path[:2]) for move in captures
    ):
        lesson = f"Men capture backward {_where(position, 'men_capture_backward')}"
    elif all(board.crossed(move.start, move.captures[0]) for move in captures):
        lesson = f"Kings capture from a distance {_where(position, 'kings_fly')}"
    return MoveFault.CAPTURE_REQUIRED, f"{lesson}: {_either(captures)} is compulsory."
