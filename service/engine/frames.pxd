cimport cython

from service.engine.bits cimport Key, fold, has
from service.engine.board cimport MAX_MOVES, Board, Move, key_of, play
from service.engine.clock cimport microseconds
from service.engine.constants cimport CHECK_EVERY, FADING_PLIES, LIKELY_WIN, LINE_LENGTH, MAX_PAST, MOST_EVALUATION, NO_SCORE, ROOM, WIN
from service.engine.draws cimport advance, events_of
from service.engine.endgames cimport distance_of
from service.engine.impressions cimport impression_of
from service.engine.memory cimport prefetch
from service.engine.moves cimport can_step, capturers, list_moves
from service.engine.structs cimport Frame, Search

@cython.locals(late=bint)
cdef void charge(Search* search, long nodes) noexcept nogil
cdef Frame* descend(Search* search, const Frame* frame, const Move* move) noexcept nogil
cdef int occurrences(const Search* search, const Frame* frame, int since) noexcept nogil
cdef int result_of(Search* search, Frame* frame, int since) noexcept nogil
cdef bint expand(Search* search, Frame* frame) noexcept nogil
cdef int guess(Search* search, Frame* frame) noexcept nogil
cdef void extend_line(Frame* frame, const Move* move, const Frame* child) noexcept nogil
