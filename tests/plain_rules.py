"""The rules once more, square by square and with no thought for speed, to hold the engine against.

It shares nothing with the service. A board is {number: letter}, with each variant's own numbers: b and w
for men, B and W for kings.
"""

from functools import cache
from typing import NamedTuple


class Game(NamedTuple):
    width: int = 8
    height: int = 8
    men: int = 12
    corner: str = "left"  # the playable one at the bottom, or "both"
    one: str = "top left"  # where the numbers begin
    lines: str = "diagonal"
    men_capture_backward: bool = False
    men_capture_kings: bool = True
    kings_fly: bool = True
    lands: str = "anywhere"
    lifts_at_once: bool = False
    turns_back: bool = False
    precedence: str = "free"
    far_row_in_mid_capture: str = "crowned_and_stops"
    goal: str = "normal"

    @property
    def squares(self):
        return range(1, len(places(self)) + 1)


_POOL = Game(men_capture_backward=True, far_row_in_mid_capture="stays_a_man")
_RUSSIAN = _POOL._replace(far_row_in_mid_capture="goes_on_as_king")
_INTERNATIONAL = _POOL._replace(width=10, height=10, men=20, precedence="most")
_SPANISH = Game(corner="right", one="bottom right", precedence="most_then_kings")
_FRISIAN = _INTERNATIONAL._replace(lines="eight ways", precedence="frisian")
GAMES = {
    "american": Game(kings_fly=False),
    "international": _INTERNATIONAL,
    "russian": _RUSSIAN,
    "brazilian": _POOL._replace(precedence="most"),
    "canadian": _INTERNATIONAL._replace(width=12, height=12, men=30),
    "italian": Game(corner="right", men_capture_kings=False, kings_fly=False, precedence="italian"),
    "spanish": _SPANISH,
    "portuguese": _SPANISH,
    "turkish": Game(
        men=16,
        corner="both",
        lines="straight",
        lifts_at_once=True,
        precedence="most",
        far_row_in_mid_capture="stays_a_man",
    ),
    "pool": _POOL,
    "jamaican": _POOL._replace(corner="right", one="bottom left"),
    "frisian": _FRISIAN,
    "frysk": _FRISIAN._replace(men=5),
    "czech": Game(precedence="king_first"),
    "german": Game(),
    "thai": Game(men=8, one="bottom right", lands="behind", lifts_at_once=True, turns_back=True),
    "spantsiretti": _RUSSIAN._replace(width=10, men=15),
    "killer": _INTERNATIONAL._replace(lands="behind a last king"),
    "breakthrough": _INTERNATIONAL._replace(goal="breakthrough"),
    "antidraughts": _INTERNATIONAL._replace(goal="giveaway"),
}
DIAGONALS = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
STRAIGHTS = [(-1, 0), (0, -1), (0, 1), (1, 0)]


@cache
def places(game):
    """Each square's (row, column), by number, with White at the bottom."""
    rows = range(game.height)[:: 1 if "top" in game.one else -1]
    columns = range(game.width)[:: 1 if "left" in game.one else -1]
    parities = {"left": [1], "right": [0], "both": [0, 1]}[game.corner]
    return dict(enumerate([(row, c) for row in rows for c in columns if (row + c) % 2 in parities], 1))


@cache
def ray(game, square, direction):
    """The playable squares from here to the edge."""
    numbers = {place: number for number, place in places(game).items()}
    row, column = places(game)[square]
    ahead = [(row + distance * direction[0], column + distance * direction[1]) for distance in range(1, 12)]
    return [numbers[place] for place in ahead if place in numbers]


def on_far_row(game, square, side):
    return places(game)[square][0] == (0 if side == "w" else game.height - 1)


def backward(piece, direction):
    return direction[0] == (1 if piece == "w" else -1)


def leading_empties(board, squares, most):
    empties = []
    for square in squares[:most]:
        if square in board:
            break
        empties.append(square)
    return empties


def jumps(game, board, square, piece, taken):
    """Each jump as (direction, victim, landing squares)."""
    flies = piece.isupper() and game.kings_fly
    if game.lifts_at_once:
        board = {other: letter for other, letter in board.items() if other not in taken}
    for direction in {"diagonal": DIAGONALS, "straight": STRAIGHTS}.get(game.lines, DIAGONALS + STRAIGHTS):
        if piece.islower() and not game.men_capture_backward and backward(piece, direction):
            continue
        ahead = ray(game, square, direction)
        if flies:
            ahead = ahead[len(leading_empties(board, ahead, None)) :]
        if not ahead or board.get(ahead[0], piece).lower() == piece.lower() or ahead[0] in taken:
            continue
        if piece.islower() and board[ahead[0]].isupper() and not game.men_capture_kings:
            continue
        landings = leading_empties(board, ahead[1:], None if flies and game.lands != "behind" else 1)
        if landings:
            yield direction, ahead[0], landings


class Route(NamedTuple):
    path: tuple
    victims: tuple
    last_piece: str
    is_standard: bool


def routes(game, board, path, piece, taken, came_by=None, must_turn=False):
    """Each way to finish a capture."""
    for direction, victim, landings in jumps(game, board, path[-1], piece, taken):
        if came_by == (-direction[0], -direction[1]) and not game.turns_back:
            continue
        victims, onward, stops = (*taken, victim), [], []
        for landing in landings:
            crowned = piece.islower() and on_far_row(game, landing, piece)
            rule = game.far_row_in_mid_capture if crowned else None
            if rule != "crowned_and_stops":
                next_piece = piece.upper() if rule == "goes_on_as_king" else piece
                so_far = (*path, landing)
                onward += routes(game, board, so_far, next_piece, victims, direction, landing != landings[0])
            stops.append(Route((*path, landing), victims, piece.upper() if crowned else piece, True))
        if game.lands == "behind a last king" and board[victim].isupper():
            stops = stops[:1]
        for route in onward or stops:
            yield route._replace(is_standard=route.is_standard and not (must_turn and direction == came_by))


def merit(game, board, route):
    kings = [board[victim].isupper() for victim in route.victims]
    by_king = board[route.path[0]].isupper()
    return {
        "free": (),
        "most": len(kings),
        "most_then_kings": (len(kings), sum(kings)),
        "king_first": by_king,
        "italian": (len(kings), by_king, sum(kings), kings),
        "frisian": (sum(199 if king else 100 for king in kings), by_king),
    }[game.precedence]


class PlainMove(NamedTuple):
    path: tuple
    all_paths: set
    captures: tuple
    crowns: bool
    huffed: tuple
    after: dict


def captures(game, board, side):
    found = []
    for start, piece in board.items():
        if piece.lower() == side:
            lifted = {square: other for square, other in board.items() if square != start}
            found += routes(game, lifted, (start,), piece, ())
    best, merged = max((merit(game, board, route) for route in found), default=None), {}
    for route in found:
        if merit(game, board, route) == best:
            merged.setdefault((route.path[0], route.path[-1], frozenset(route.victims)), []).append(route)

    def reading_order(route):
        squares = [places(game)[square] for square in route.path]
        return [(row, -column if game.corner == "right" else column) for row, column in squares]

    for (start, end, victims), alike in merged.items():
        alike = [route for route in alike if route.last_piece.isupper()] or alike
        path, order, piece, _ = min((route for route in alike if route.is_standard), key=reading_order)
        after = {square: other for square, other in board.items() if square not in (start, *victims)}
        all_paths = {route.path for route in alike}
        yield PlainMove(path, all_paths, order, piece != board[start], (), after | {end: piece})


def steps(game, board, side, huffable):
    for start, piece in board.items():
        for direction in STRAIGHTS if game.lines == "straight" else DIAGONALS:
            if piece.lower() != side or (piece.islower() and backward(piece, direction)):
                continue
            reach = None if piece.isupper() and game.kings_fly else 1
            for end in leading_empties(board, ray(game, start, direction), reach):
                huffed = tuple(sorted(end if square == start else square for square in huffable))
                crowns = piece.islower() and on_far_row(game, end, side) and end not in huffed
                after = {**board, end: piece.upper() if crowns else piece}
                after = {square: other for square, other in after.items() if square not in (start, *huffed)}
                yield PlainMove((start, end), {(start, end)}, (), crowns, huffed, after)


def legal_moves(variant, capture, board, side, **switches):
    """Frisian's limit on a king's moves in a row is left to the caller, who knows the game's past."""
    game = GAMES[variant]._replace(**switches)
    if game.goal == "breakthrough" and any(piece.isupper() for piece in board.values()):
        return []
    found = list(captures(game if capture == "mandatory" else game._replace(precedence="free"), board, side))
    if capture != "mandatory" or not found:
        found += list(steps(game, board, side, {move.path[0] for move in found} if capture == "huff" else ()))
    return sorted(found, key=lambda move: move.path)


def fen_of(board, side):
    def listed(color):
        return ",".join(
            f"{'K' * piece.isupper()}{square}" for square, piece in board.items() if piece.lower() == color
        )

    return f"{side.upper()}:W{listed('w')}:B{listed('b')}"
