# The state of the search, the evaluation and the endgame tables. search_structs.pyi repeats it for mypy.

from service.engine.bits cimport Bitboard, Key
from service.engine.board cimport BITS, Board, Move, MoveList, Rules, DrawCounts
from service.engine.search_constants cimport ACCUMULATOR_UNITS, HIDDEN_UNITS, LANES, MAX_PAST, MAX_PLY, MAX_PV, MAX_TABLE_PIECES

cdef struct Accumulator:
    int lanes[LANES]  # the piece-square sums, then each window's pattern index
    short perspectives[2 * ACCUMULATOR_UNITS]  # the network's first layer, from Black's side and then White's

cdef struct TaperedWeight:
    short opening
    short ending

cdef struct TaperedScore:
    long opening
    long ending

cdef struct Activations:
    short units[ACCUMULATOR_UNITS]

cdef struct HiddenSums:
    int units[HIDDEN_UNITS]

cdef struct Embedding:
    short units[HIDDEN_UNITS]

cdef struct Network:
    short input_biases[ACCUMULATOR_UNITS]
    short hidden_weights[HIDDEN_UNITS][ACCUMULATOR_UNITS]
    int hidden_biases[HIDDEN_UNITS]
    TaperedWeight output_weights[HIDDEN_UNITS]
    int hidden_units

cdef struct Weights:
    Accumulator features[2][2][BITS]  # what a piece adds, by colour, king and square
    Accumulator zero
    int offsets[2][LANES]  # of each window's empty pattern in the table, by side to move
    const TaperedWeight* table
    const Embedding* embeddings  # or NULL
    const Network* network  # or NULL
    int lanes_used
    int starting_pieces
    int min_pieces  # that this stage evaluates
    const Weights* next_stage  # for fewer

cdef struct Slices:
    # By the mover's men and kings, then the other side's.
    unsigned char* values[MAX_TABLE_PIECES][MAX_TABLE_PIECES][MAX_TABLE_PIECES][MAX_TABLE_PIECES]
    long long binomials[BITS][MAX_TABLE_PIECES]
    int pieces
    int man_squares

cdef struct Entry:
    unsigned int check
    short score
    unsigned char depth
    unsigned char bound_and_move

cdef struct Transpositions:
    void* block
    Entry* entries  # from the first cache line that begins in the block
    size_t mask

cdef struct CachedEval:
    unsigned int check
    int score

# One ply of the search stack.
cdef struct Frame:
    Board board
    Accumulator accumulator
    bint is_accumulated
    const Move* last_move
    MoveList move_list
    Bitboard capturers  # the mover's pieces that can capture
    Key key
    DrawCounts draw_counts
    int ply
    int moves_used  # of the move stack, by the earlier plies
    int reversible  # plies since a move that cannot be undone
    int pv_length
    short pv[MAX_PV]

cdef struct RootMove:
    Move move
    int score
    int pv_length
    short pv[MAX_PV]

cdef struct Search:
    const Rules* rules
    const Weights* weights
    const Slices* slices
    Transpositions table
    CachedEval* eval_cache
    size_t eval_cache_mask
    Move* move_stack
    RootMove* root_moves
    int root_move_count
    int multi_pv
    int depth
    long long nodes
    long long node_limit
    long long next_check
    long long deadline
    long long early_deadline
    bint thread_time
    const unsigned char* stop_flag  # or NULL
    bint stopped
    int depth_limit
    int max_ply
    int noise
    Key seed
    int use_history
    int reductions
    int probcut
    int probcut_floor
    int probcut_gate
    int single_reply
    Key keys[MAX_PAST + MAX_PLY + 1]
    short history[2][BITS][BITS]  # the history table, by side, start and end
    Frame frames[MAX_PLY + 1]
