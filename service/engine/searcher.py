"""The search's Python interface."""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Sequence

    from service.engine.board import MAX_MOVES, Board, Move, MoveList, key_of, play
    from service.engine.clock import microseconds
    from service.engine.endgames import Endgames, distance_of
    from service.engine.evaluation import Evaluator
    from service.engine.memory import address_of, calloc, free, malloc
    from service.engine.moves import generate
    from service.engine.options import Budget, Handicap, Tuning
    from service.engine.proof import can_win
    from service.engine.record import Counts, PlainBoard, PlainMove
    from service.engine.referee import Referee
    from service.engine.root import iterative_deepening
    from service.engine.search_constants import (
        BUCKET,
        CACHE_LINE,
        MAX_PAST,
        MAYBE,
        MOVE_STACK_SIZE,
        PROVEN,
        WIN,
        YES,
    )
    from service.engine.search_structs import CachedEval, Entry, RootMove, Search
    from service.engine.stack import make_move

WIN_SCORE = WIN
"""The score of a win, less the plies to it."""
PROVEN_SCORE = PROVEN
"""Scores beyond this are wins and losses."""

_MAX_ENTRIES = 1 << 20  # 8 MB
_MAX_CACHED_EVALS = 1 << 16  # half a megabyte
_NODES_PER_MS = 4000
_TOO_COMPLEX_MS = 300


class Searcher:
    """One search of one position, with its own empty transposition table. Call `rank` or `wins_after`."""

    def __init__(
        self,
        referee: Referee,
        evaluator: Evaluator,
        endgames: Endgames | None,
        plain: PlainBoard,
        counts: Counts,
        past: tuple[PlainBoard, ...],
        budget: Budget,
    ) -> None:
        """`past` holds the positions before this one, oldest first."""
        self.referee, self.evaluator = referee, evaluator
        self.search: Search = cython.cast("Search*", calloc(1, cython.sizeof(Search)))
        if not self.search:
            raise MemoryError
        search = self.search
        search.rules, search.weights = (
            cython.address(self.referee.rules),
            cython.address(self.evaluator.weights),
        )
        if endgames is not None:
            self.endgames = endgames
            search.slices = cython.address(self.endgames.slices)
        self.set_limits(budget)
        root = cython.address(search.frames[0])
        self.referee.read_board(plain, cython.address(root.board))
        self.referee.read_counts(counts, cython.address(root.draw_counts))
        root.key = search.keys[MAX_PAST] = key_of(cython.address(root.board))
        self.load_past((*past[-MAX_PAST:], plain))

    def __dealloc__(self) -> None:
        if self.search:
            free(self.search.table.block)
            free(self.search.eval_cache)
            free(self.search.move_stack)
            free(self.search.root_moves)
            free(self.search)

    def set_limits(self, budget: Budget) -> None:
        search, nodes = self.search, budget.nodes
        search.node_limit, search.depth_limit, search.thread_time = nodes, budget.depth, budget.thread_time
        if budget.stop is not None:
            self.stop_flag = budget.stop.flag
            search.stop_flag = cython.cast("unsigned char*", address_of(self.stop_flag))
        if budget.time_ms is not None:
            search.deadline = microseconds(search.thread_time) + int(1000 * budget.time_ms)
            search.early_deadline = search.deadline - int(1000 * min(0.7 * budget.time_ms, _TOO_COMPLEX_MS))
            nodes = min(nodes, int(budget.time_ms * _NODES_PER_MS))
        entries = 256
        while entries < min(nodes // 2, 4**budget.depth * 8, _MAX_ENTRIES):
            entries *= 2
        search.table.mask = entries - BUCKET
        search.table.block = calloc(entries * cython.sizeof(Entry) + CACHE_LINE, 1)
        first_line = cython.cast(cython.size_t, search.table.block) // CACHE_LINE + 1
        search.table.entries = cython.cast("Entry*", first_line * CACHE_LINE)
        entries = min(entries, _MAX_CACHED_EVALS)
        search.eval_cache_mask = entries - 1
        search.eval_cache = cython.cast("CachedEval*", calloc(entries, cython.sizeof(CachedEval)))
        search.move_stack = cython.cast("Move*", malloc(MOVE_STACK_SIZE * cython.sizeof(Move)))
        if not (search.table.block and search.eval_cache and search.move_stack):
            raise MemoryError

    def load_past(self, boards: tuple[PlainBoard, ...]) -> None:
        search, board = self.search, cython.declare(Board)
        search.frames[0].reversible = len(boards) - 1
        self.repetition_free = WIN
        for back in range(cython.cast(cython.int, len(boards))):
            plain = boards[len(boards) - 1 - back]
            self.referee.read_board(plain, cython.address(board))
            search.keys[MAX_PAST - back] = key_of(cython.address(board))
            plies = distance_of(search.rules, search.slices, cython.address(board))
            if plies >= 0 and search.rules.repetition_draws and boards.count(plain) > 1:
                self.repetition_free = min(self.repetition_free, plies)

    @property
    def nodes(self) -> int:
        return self.search.nodes

    @property
    def depth(self) -> int:
        """The last iteration that was completed."""
        return self.search.depth

    def rank(
        self, moves: Sequence[PlainMove], lines: int, handicap: Handicap, tuning: Tuning, seed: int
    ) -> list[tuple[int, list[PlainMove]]]:
        """The best few of these legal moves, each as its score and its line. Ties go to the earlier move."""
        search = self.search
        if search.root_moves or not 0 < len(moves) <= MAX_MOVES:
            raise ValueError(f"A searcher ranks 1 to {MAX_MOVES} moves, once.")
        search.root_moves = cython.cast("RootMove*", calloc(len(moves), cython.sizeof(RootMove)))
        if not search.root_moves:
            raise MemoryError
        search.root_move_count, search.multi_pv = len(moves), max(1, min(lines, len(moves)))
        for index in range(search.root_move_count):
            self.referee.read_move(moves[index], cython.address(search.root_moves[index].move))
        search.max_ply, search.noise, search.seed = handicap.max_ply, handicap.noise, seed
        search.use_history, search.reductions, search.probcut = (
            tuning.history,
            tuning.reductions,
            tuning.probcut,
        )
        search.single_reply = tuning.single_reply
        search.probcut_floor, search.probcut_gate = tuning.probcut_floor, tuning.probcut_gate
        with cython.nogil:
            iterative_deepening(search)
        ranked = [
            (search.root_moves[place].score, self.pv_of(cython.address(search.root_moves[place])))
            for place in range(search.multi_pv)
        ]
        ranked.sort(key=_best_first)
        return ranked

    def pv_of(self, root_move: RootMove) -> list[PlainMove]:
        board, after, found = cython.declare(Board), cython.declare(Board), cython.declare(MoveList)
        board, found.moves = self.search.frames[0].board, self.search.move_stack
        move = root_move.move
        line = [self.referee.write_move(cython.address(move))]
        for index in range(root_move.pv_length):
            play(cython.address(board), cython.address(move), cython.address(after))
            board = after
            generate(self.search.rules, cython.address(board), cython.address(found))
            move = found.moves[root_move.pv[index]]
            line.append(self.referee.write_move(cython.address(move)))
        return line

    def wins_after(self, plain_move: PlainMove, mover: bool) -> bool | None:
        """Whether the mover, or else the other side, can force a win after this move; None if not known."""
        search, move = self.search, cython.declare(Move)
        self.referee.read_move(plain_move, cython.address(move))
        root = cython.address(search.frames[0])
        winner = root.board.turn if mover else 1 - root.board.turn
        with cython.nogil:
            answer = can_win(
                search, make_move(search, root, cython.address(move)), winner, self.repetition_free
            )
        return None if answer == MAYBE else answer == YES


def _best_first(line: tuple[int, list[PlainMove]]) -> int:
    return -line[0]
