# The moves that capture nothing. They are inlined into each module that uses them; steps.pyi is for mypy.

from service.engine.bits cimport DIRECTIONS, DOWN_LEFT, UP, UP_LEFT, Bitboard, bit, has, lowest
from service.engine.board cimport (
    WHITE, Board, Move, MoveList, Rules, add_king_steps, add_move, is_backward, resting_king, shifted, vacant
)
from service.engine.constants cimport BREAKTHROUGH

cdef inline Bitboard steps_of(const Rules* rules, Bitboard pieces, Bitboard kings, long turn, long direction) noexcept nogil:
    return shifted(rules, pieces & kings if is_backward(turn, direction) else pieces, direction)

cdef inline bint can_step(const Rules* rules, const Board* board) noexcept nogil:
    # False too if a crowning has ended the game.
    if rules.goal == BREAKTHROUGH and board.kings != 0:
        return False
    cdef Bitboard mine = board.pieces[board.turn] & ~resting_king(board), empty = vacant(rules, board)
    cdef long direction
    if rules.orthogonal_steps:
        for direction in range(UP, DIRECTIONS):
            if steps_of(rules, mine, board.kings, board.turn, direction) & empty != 0:
                return True
        return False
    for direction in range(UP):
        if steps_of(rules, mine, board.kings, board.turn, direction) & empty != 0:
            return True
    return False

cdef inline void add_man_steps(MoveList* found, Bitboard ends, long stride, Bitboard crownhead) noexcept nogil:
    cdef long end
    while ends != 0:
        end = lowest(ends)
        ends &= ends - 1
        add_move(found, end - stride, end, 0, has(crownhead, end))

cdef inline void add_orthogonal_steps(const Rules* rules, const Board* board, MoveList* found) noexcept nogil:
    cdef Bitboard mine = board.pieces[board.turn] & ~resting_king(board), empty = vacant(rules, board), ends
    cdef long direction
    for direction in range(UP, DIRECTIONS):
        if not is_backward(board.turn, direction):
            ends = shifted(rules, mine & ~board.kings, direction) & empty
            add_man_steps(found, ends, rules.strides[direction], rules.crownhead[board.turn])
        add_king_steps(rules, found, mine & board.kings, direction, empty)

cdef inline void add_steps(const Rules* rules, const Board* board, MoveList* found) noexcept nogil:
    if rules.orthogonal_steps:
        add_orthogonal_steps(rules, board, found)
        return
    cdef Bitboard mine = board.pieces[board.turn], empty = vacant(rules, board)
    cdef Bitboard men = mine & ~board.kings, kings = mine & board.kings, crownhead = rules.crownhead[board.turn]
    cdef long direction
    if board.turn == WHITE:
        for direction in range(UP_LEFT, DOWN_LEFT):
            add_man_steps(found, shifted(rules, men, direction) & empty, rules.strides[direction], crownhead)
    else:
        for direction in range(DOWN_LEFT, UP):
            add_man_steps(found, shifted(rules, men, direction) & empty, rules.strides[direction], crownhead)
    if kings != 0:
        kings &= ~resting_king(board)
        for direction in range(UP):
            add_king_steps(rules, found, kings, direction, empty)

cdef inline void huff(MoveList* found, int first, Bitboard able) noexcept nogil:
    # Makes the steps from index `first` on cost the mover every piece that could have captured.
    cdef Move* move
    cdef int index
    for index in range(first, found.length):
        move = &found.moves[index]
        move.removed = able
        if has(able, move.start):
            move.removed ^= bit(move.start) | bit(move.end)
            move.crowns = False
