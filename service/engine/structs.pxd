# The working state of move generation. structs.pyi repeats it for mypy.

from service.engine.bits cimport DIRECTIONS, Bitboard
from service.engine.board cimport Board, MoveList, Rules
from service.engine.constants cimport INDEX_SLOTS, MAX_PIECES

cdef struct Visited:
    Bitboard* slots
    size_t capacity
    size_t length
    bint full

# What a search for captures remembers, when there are too many routes to follow them all.
cdef struct Memo:
    Visited seen
    Visited best  # the states that lead to a capture of the highest rank so far; empty without precedence

# What the jumps so far leave to the next one.
cdef struct Progress:
    Bitboard empty
    Bitboard stops      # where the capture may end
    unsigned int order  # a bit for each victim, set for a king, the first highest; 0 if order does not rank
    int directions      # in which the next jump may go, as a set of bits

# The depth-first search for one side's captures.
cdef struct CaptureSearch:
    Progress progress
    Bitboard targets[2]  # what a man may take, and what a king may
    const Rules* rules
    const Board* board
    MoveList* found
    Memo* memo           # or NULL
    long effort_limit
    long best_reached    # how often a route has led to a capture of the highest rank so far
    int turn
    int start
    bint started_as_man
    bint overflowed

cdef struct Jumps:
    int victim[DIRECTIONS]
    Bitboard landings[DIRECTIONS]

cdef struct Route:
    int move  # its index in the list of moves
    int length
    unsigned char path[MAX_PIECES + 1]
    unsigned char victims[MAX_PIECES]

# The search for the routes of captures that are known to be legal.
cdef struct RouteSearch:
    const Rules* rules
    const Board* board
    const MoveList* found
    const Visited* best  # unless it is empty, no other states lead to a legal move
    Visited visited
    Route current
    Route* routes  # each capture's standard route at its own index, then the other routes
    int route_count
    int spare_routes
    int fewest_victims
    bint standard
    size_t index_mask
    short index[INDEX_SLOTS]  # a hash table of the captures: one more than each one's place in `found`
