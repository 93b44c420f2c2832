cimport cython

from service.engine.bits cimport DIRECTIONS, DOWN_LEFT, UP, UP_LEFT, Bitboard, bit, has, lowest
from service.engine.board cimport (
    WHITE, Board, Move, MoveList, Rules, add_king_steps, add_move, is_backward, resting_king, shifted, vacant
)
from service.engine.captures cimport add_captures, capturers
from service.engine.constants cimport BREAKTHROUGH
from service.engine.structs cimport Memo
from service.engine.visited cimport begin_memo, release_memo

cdef bint can_step(const Rules* rules, const Board* board) noexcept nogil
cdef Bitboard steps_of(const Rules* rules, Bitboard pieces, Bitboard kings, long turn, long direction) noexcept nogil
cdef void add_man_steps(MoveList* found, Bitboard ends, long stride, Bitboard crownhead) noexcept nogil
cdef void add_steps(const Rules* rules, const Board* board, MoveList* found) noexcept nogil
cdef void add_orthogonal_steps(const Rules* rules, const Board* board, MoveList* found) noexcept nogil
cdef void huff(MoveList* found, int first, Bitboard able) noexcept nogil
cdef void list_moves(
    const Rules* rules, const Board* board, Bitboard able, MoveList* found, Memo* memo
) noexcept nogil
cdef void generate(const Rules* rules, const Board* board, MoveList* found) noexcept nogil
