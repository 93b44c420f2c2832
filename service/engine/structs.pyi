from service.engine.bits import Bitboard
from service.engine.board import Board, MoveList, Rules

class Visited:
    slots: list[Bitboard]
    capacity: int
    length: int
    full: bool

class Memo:
    seen: Visited
    best: Visited

class Progress:
    empty: Bitboard
    stops: Bitboard
    order: int
    directions: int

class CaptureSearch:
    progress: Progress
    targets: list[Bitboard]
    rules: Rules
    board: Board
    found: MoveList
    memo: Memo
    effort_limit: int
    best_reached: int
    turn: int
    start: int
    started_as_man: bool
    overflowed: bool

class Jumps:
    victim: list[int]
    landings: list[Bitboard]

class Route:
    move: int
    length: int
    path: list[int]
    victims: list[int]

class RouteSearch:
    rules: Rules
    board: Board
    found: MoveList
    best: Visited
    visited: Visited
    current: Route
    routes: list[Route]
    route_count: int
    spare_routes: int
    fewest_victims: int
    standard: bool
    index_mask: int
    index: list[int]
