# The numbers of the compiled modules. constants.pyi names them for mypy.

# moves
cdef enum:
    QUICK_EFFORT = 3000  # hops tried before a search gives a position up
    FULL_EFFORT = 4_000_000  # and before anyone does

# visited
cdef enum:
    FIRST_CAPACITY = 256
    MAX_STATES = 400_000  # twice what the worst position known needs

# draws
cdef enum:
    CAPTURE = 1  # these three are record.Event
    CROWNING = 2
    MAN_MOVE = 4
    NOT_RUNNING = -1
    NEVER = 1000  # plies left when no count is running

# evaluation
cdef enum:
    SQUARE_LANES = 2
    UNIT = 16  # parts of a hundredth of a man
    MEN_COUNTS = 6
    KING_COUNTS = 5
    MATERIAL_CELLS = 900

# network
cdef enum:
    NEURONS = 128
    JUDGES = 32  # at most
    NEURON_BITS = 8  # after the binary point
    SYNAPSE_BITS = 10
    LOUDEST = 2047

# endgames
cdef enum:
    DRAWN = -1
    UNKNOWN = -2

# retrograde
cdef enum:
    LONGEST = 254  # plies; a byte holds no more

# transpositions
cdef enum:
    LOWER = 1
    UPPER = 2
    EXACT = 3
    NO_MOVE = 63
    BUCKET = 4
    CACHE_LINE = 64

# frames
cdef enum:
    CHECK_EVERY = 512  # nodes between looks at the clock
    FADING_PLIES = 32
    LIKELY_WIN = 400  # less the plies to it
    MOST_EVALUATION = 9000

# search
cdef enum:
    COUNTED_PLIES = 16
    EXPLOSION = 300  # for the side with more captures than can be listed
    BEST_RECORD = 4096  # of a step that always refutes

# proof
cdef enum:
    NO = 0
    MAYBE = 1
    YES = 2

# Sizes and scores that several modules share
cdef enum:
    LANES = 32
    MAX_TABLE_PIECES = 6
    MAX_PLY = 128
    MAX_PAST = 120
    LINE_LENGTH = 64
    ROOM = 16384
    WIN = 30000      # less the plies to it
    PROVEN = 29000   # scores beyond this are wins and losses
    NO_SCORE = 32000
