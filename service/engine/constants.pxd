# The move generator's and the draw rules' constants. constants.pyi names them for mypy.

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
