cimport cython

from service.engine.bits cimport count, lowest
from service.engine.board cimport Board, MoveList, play
from service.engine.memory cimport free
from service.engine.moves cimport capturers, list_moves
from service.engine.referee cimport Referee, keep_between

@cython.locals(ply=Py_ssize_t, path=tuple, key=int, victim=int)
cpdef dict play_line(
    Referee referee, object plain, list paths, list moves, object build, dict built, int most_effort,
    int spare_routes, int early_plies, int late_plies
)
