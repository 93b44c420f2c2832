# The numbers of move generation and the draw counts. constants.pyi names them for mypy.

# record.Goal
cdef enum:
    NORMAL = 0
    GIVEAWAY = 1
    BREAKTHROUGH = 2

# captures
cdef enum:
    MAX_PIECES = 31  # of one side
    QUICK_EFFORT = 3000  # hops tried before a search gives a position up
    FULL_EFFORT = 4_000_000  # and before anyone does

# routes
cdef enum:
    INDEX_SLOTS = 4096  # twice MAX_MOVES

# visited
cdef enum:
    FIRST_CAPACITY = 256
    MAX_STATES = 400_000

# draws
cdef enum:
    CAPTURE = 1  # these three are record.Event
    CROWNING = 2
    MAN_MOVE = 4
    NOT_RUNNING = -1
    NEVER = 1000  # plies left when no count is running
