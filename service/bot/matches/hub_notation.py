"""Lines, positions and moves in the Hub 2 protocol of Fabien Letouzey's Scan, on a board of any size."""

import re
from collections.abc import Mapping

from service.draughts import History, Move
from service.draughts.board import set_of, squares_in
from service.engine.record import PlainBoard

_ARGUMENT = re.compile(r'([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|(\S*)))?')
_MOVE = re.compile(r"[0-9]{1,2}(?:[-x][0-9]{1,2})+")


def write_line(command: str, arguments: Mapping[str, object]) -> str:
    def value(text: str) -> str:
        return text if re.fullmatch(r"[^\s=]+", text) else f'"{text}"'

    return " ".join([command, *(f"{name}={value(str(text))}" for name, text in arguments.items())])


def read_line(line: str) -> tuple[str, dict[str, str]]:
    """A command and its arguments. A flag has the empty string as its value."""
    command, *rest = line.split(maxsplit=1) or [""]
    return command, {name: quoted or bare for name, quoted, bare in _ARGUMENT.findall("".join(rest))}


def write_position(history: History) -> dict[str, str]:
    """The arguments of `pos`: with the latest run of quiet king moves, so that a repetition can be seen."""
    board, moves = history.position.plain, []
    for before, (start, end, removed, _) in zip(history.boards[::-1], history.moves[::-1], strict=True):
        if removed or not before[2] >> start & 1:
            break
        board = before
        moves.append(f"{start}-{end}")
    position = {"pos": _write_board(board, history.position.rules.variant.board.squares)}
    return position | {"moves": " ".join(reversed(moves))} if moves else position


def write_move(move: Move) -> str:
    """A capture names its ends and then its victims, never its route."""
    if move.captures:
        return "x".join(map(str, (move.start, move.end, *squares_in(set_of(move.captures)))))
    return f"{move.start}-{move.end}"


def read_move(history: History, text: str) -> Move | None:
    """None unless it is one legal move. Victims come in any order, or not at all if that is unambiguous."""
    if not _MOVE.fullmatch(text):
        return None
    start, end, *victims = map(int, re.split("[-x]", text))
    same_ends = [move for move in history.legal_moves if (move.start, move.end) == (start, end)]
    exact = [move for move in same_ends if sorted(move.captures) == sorted(victims)]
    readings = exact if exact or victims else same_ends
    return readings[0] if len(readings) == 1 else None


def _write_board(board: PlainBoard, squares: range) -> str:
    black, white, kings, white_moves, _ = board

    def letter(square: int) -> str:
        man = "b" if black >> square & 1 else "w" if white >> square & 1 else "e"
        return man.upper() if kings >> square & 1 else man

    return ("W" if white_moves else "B") + "".join(map(letter, squares))
