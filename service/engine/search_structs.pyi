from service.engine.bits import Bitboard, Key
from service.engine.board import Board, DrawCounts, Move, MoveList, Rules

class Accumulator:
    lanes: list[int]
    perspectives: list[int]

class TaperedWeight:
    opening: int
    ending: int

class TaperedScore:
    opening: int
    ending: int

class Activations:
    units: list[int]

class HiddenSums:
    units: list[int]

class Embedding:
    units: list[int]

class Network:
    input_biases: list[int]
    hidden_weights: list[list[int]]
    hidden_biases: list[int]
    output_weights: list[TaperedWeight]
    hidden_units: int

class Weights:
    features: list[list[list[Accumulator]]]
    zero: Accumulator
    offsets: list[list[int]]
    table: list[TaperedWeight]
    embeddings: list[Embedding]
    network: Network
    lanes_used: int
    starting_pieces: int
    min_pieces: int
    next_stage: Weights

class Slices:
    values: list[list[list[list[list[int]]]]]
    binomials: list[list[int]]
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

class CachedEval:
    check: int
    score: int

class Frame:
    board: Board
    accumulator: Accumulator
    is_accumulated: bool
    last_move: Move
    move_list: MoveList
    capturers: Bitboard
    key: Key
    draw_counts: DrawCounts
    ply: int
    moves_used: int
    reversible: int
    pv_length: int
    pv: list[int]

class RootMove:
    move: Move
    score: int
    pv_length: int
    pv: list[int]

class Search:
    rules: Rules
    weights: Weights
    slices: Slices
    table: Transpositions
    eval_cache: list[CachedEval]
    eval_cache_mask: int
    move_stack: list[Move]
    root_moves: list[RootMove]
    root_move_count: int
    multi_pv: int
    depth: int
    nodes: int
    node_limit: int
    next_check: int
    deadline: int
    early_deadline: int
    thread_time: bool
    stop_flag: list[int]
    stopped: bool
    depth_limit: int
    max_ply: int
    noise: int
    seed: Key
    use_history: int
    reductions: int
    probcut: int
    probcut_floor: int
    probcut_gate: int
    single_reply: int
    keys: list[Key]
    history: list[list[list[int]]]
    frames: list[Frame]
