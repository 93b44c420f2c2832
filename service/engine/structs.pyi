from service.engine.bits import Bitboard, Key
from service.engine.board import Board, Move, MoveList, Rules, Tally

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

class Sums:
    lanes: list[int]
    views: list[int]

class Cell:
    opening: int
    ending: int

class Worth:
    opening: int
    ending: int

class Signals:
    of: list[int]

class Totals:
    by: list[int]

class Cues:
    to: list[int]

class Network:
    biases: list[int]
    synapses: list[list[int]]
    leanings: list[int]
    says: list[Cell]
    judges: int

class Weights:
    shares: list[list[list[Sums]]]
    nothing: Sums
    bases: list[list[int]]
    cells: list[Cell]
    cues: list[Cues]
    network: Network
    lanes_used: int
    full_board: int
    fewest_pieces: int
    sequel: Weights

class Slices:
    values: list[list[list[list[list[int]]]]]
    choose: list[list[int]]
    pieces: int
    man_squares: int

class Entry:
    check: int
    score: int
    depth: int
    bound_and_move: int

class Transpositions:
    block: int
    entries: list[Entry]
    mask: int

class Impression:
    check: int
    score: int

class Frame:
    board: Board
    sums: Sums
    is_summed: bool
    last_move: Move
    found: MoveList
    able: Bitboard
    key: Key
    tally: Tally
    ply: int
    room_used: int
    reversible: int
    line_length: int
    line: list[int]

class Candidate:
    move: Move
    score: int
    line_length: int
    line: list[int]

class Search:
    rules: Rules
    weights: Weights
    slices: Slices
    table: Transpositions
    impressions: list[Impression]
    impression_mask: int
    room: list[Move]
    candidates: list[Candidate]
    candidate_count: int
    lines: int
    depth: int
    nodes: int
    node_limit: int
    next_check: int
    deadline: int
    early_deadline: int
    thread_time: bool
    stopped: bool
    depth_limit: int
    horizon: int
    haze: int
    seed: Key
    history: int
    reductions: int
    probcut: int
    probcut_floor: int
    probcut_gate: int
    single_reply: int
    keys: list[Key]
    record: list[list[list[int]]]
    frames: list[Frame]
