# The working state of each compiled module. structs.pyi repeats it for mypy.

from service.engine.bits cimport Bitboard, Key
from service.engine.board cimport BITS, Board, Move, MoveList, Rules, Tally
from service.engine.constants cimport JUDGES, LANES, LINE_LENGTH, MAX_PAST, MAX_PLY, MAX_TABLE_PIECES, NEURONS

cdef struct Visited:
    Bitboard* slots
    size_t capacity
    size_t length
    bint full

# One piece's captures being followed. Its victims stay out of `empty` until the move ends.
cdef struct Walk:
    const Rules* rules
    MoveList* found
    Visited* visited
    Bitboard empty
    Bitboard prey
    long effort_limit
    int turn
    int start
    int most
    bint started_as_man
    bint overflowed

cdef struct Jumps:
    int victim[4]
    Bitboard landings[4]

cdef struct Sums:
    int lanes[LANES]
    short views[2 * NEURONS]  # the network's first layer, as Black sees the board and then as White does

cdef struct Cell:
    short opening
    short ending

cdef struct Worth:
    long opening
    long ending

cdef struct Signals:
    short of[NEURONS]

cdef struct Totals:
    int by[JUDGES]

cdef struct Cues:
    short to[JUDGES]

cdef struct Network:
    short biases[NEURONS]
    short synapses[JUDGES][NEURONS]
    int leanings[JUDGES]
    Cell says[JUDGES]
    int judges

cdef struct Weights:
    Sums shares[2][2][BITS]  # by colour, king and square
    Sums nothing
    int bases[2][LANES]      # by side to move
    const Cell* cells
    const Cues* cues         # or NULL
    const Network* network   # or NULL
    int lanes_used
    int full_board
    int fewest_pieces        # that these weights judge
    const Weights* sequel    # for fewer

cdef struct Slices:
    # By the mover's men and kings, then the other side's.
    unsigned char* values[MAX_TABLE_PIECES][MAX_TABLE_PIECES][MAX_TABLE_PIECES][MAX_TABLE_PIECES]
    long long choose[BITS][MAX_TABLE_PIECES]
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

cdef struct Impression:
    unsigned int check
    int score

cdef struct Frame:
    Board board
    Sums sums
    bint is_summed
    const Move* last_move
    MoveList found
    Bitboard able    # the mover's pieces that can capture
    Key key
    Tally tally
    int ply
    int room_used    # by the move lists of the frames above
    int reversible   # plies since a move that cannot be undone
    int line_length
    short line[LINE_LENGTH]

cdef struct Candidate:
    Move move
    int score
    int line_length
    short line[LINE_LENGTH]

cdef struct Search:
    const Rules* rules
    const Weights* weights
    const Slices* slices
    Transpositions table
    Impression* impressions
    size_t impression_mask
    Move* room
    Candidate* candidates
    int candidate_count
    int lines
    int depth
    long long nodes
    long long node_limit
    long long next_check
    long long deadline
    long long early_deadline
    bint thread_time
    bint stopped
    int depth_limit
    int horizon
    int haze
    Key seed
    int history
    int reductions
    int probcut
    int probcut_floor
    int probcut_gate
    int single_reply
    Key keys[MAX_PAST + MAX_PLY + 1]
    short record[2][BITS][BITS]  # how often each step has refuted, by side, start and end
    Frame frames[MAX_PLY + 1]
