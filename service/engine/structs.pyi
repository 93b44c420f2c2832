from service.engine.bits import Bitboard
from service.engine.board import MoveList, Rules

class Visited:
    slots: list[Bitboard]
    capacity: int
    length: int
    full: bool

class Walk:
    rules: Rules
    found: MoveList
    visited: Visited
    empty: Bitboard
    prey: Bitboard
    effort_limit: int
    turn: int
    start: int
    most: int
    started_as_man: bool
    overflowed: bool

class Jumps:
    victim: list[int]
    landings: list[Bitboard]
