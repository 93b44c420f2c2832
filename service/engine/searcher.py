"""Python's way in to the search."""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Sequence

    from service.engine.board import MAX_MOVES, Board, Move, MoveList, key_of, play
    from service.engine.clock import microseconds
    from service.engine.constants import BUCKET, CACHE_LINE, MAX_PAST, MAYBE, PROVEN, ROOM, WIN, YES
    from service.engine.endgames import Endgames, distance_of
    from service.engine.evaluation import Evaluator
    from service.engine.frames import descend
    from service.engine.memory import calloc, free, malloc
    from service.engine.moves import generate
    from service.engine.proof import can_win
    from service.engine.record import Budget, Counts, PlainBoard, PlainMove, Sight, Tuning
    from service.engine.referee import Referee
    from service.engine.root import iterate
    from service.engine.structs import Candidate, Entry, Impression, Search

WIN_SCORE = WIN
"""The score of a win, less the plies to it."""
PROVEN_SCORE = PROVEN
"""Scores beyond this are wins and losses."""

_MOST_ENTRIES = 1 << 20  # 8 MB
_MOST_IMPRESSIONS = 1 << 16  # half a megabyte
_NODES_PER_MS = 4000
_EXPLOSION_MS = 300


class Searcher:
    """One look at one position, with an empty table of its own. Use it to `rank` or for `wins_after`."""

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
        self.allow(budget)
        root = cython.address(search.frames[0])
        self.referee.read_board(plain, cython.address(root.board))
        self.referee.read_counts(counts, cython.address(root.tally))
        root.key = search.keys[MAX_PAST] = key_of(cython.address(root.board))
        self.recall_game((*past[-MAX_PAST:], plain))

    def __dealloc__(self) -> None:
        if self.search:
            free(self.search.table.block)
            free(self.search.impressions)
            free(self.search.room)
            free(self.search.candidates)
            free(self.search)

    def allow(self, budget: Budget) -> None:
        search, nodes = self.search, budget.nodes
        search.node_limit, search.depth_limit, search.thread_time = nodes, budget.depth, budget.thread_time
        if budget.time_ms is not None:
            search.deadline = microseconds(search.thread_time) + int(1000 * budget.time_ms)
            search.early_deadline = search.deadline - int(1000 * min(0.7 * budget.time_ms, _EXPLOSION_MS))
            nodes = min(nodes, int(budget.time_ms * _NODES_PER_MS))
        entries = 256
        while entries < min(nodes // 2, 4**budget.depth * 8, _MOST_ENTRIES):
            entries *= 2
        search.table.mask = entries - BUCKET
        search.table.block = calloc(entries * cython.sizeof(Entry) + CACHE_LINE, 1)
        first_line = cython.cast(cython.size_t, search.table.block) // CACHE_LINE + 1
        search.table.entries = cython.cast("Entry*", first_line * CACHE_LINE)
        entries = min(entries, _MOST_IMPRESSIONS)
        search.impression_mask = entries - 1
        search.impressions = cython.cast("Impression*", calloc(entries, cython.sizeof(Impression)))
        search.room = cython.cast("Move*", malloc(ROOM * cython.sizeof(Move)))
        if not (search.table.block and search.impressions and search.room):
            raise MemoryError

    def recall_game(self, boards: tuple[PlainBoard, ...]) -> None:
        search, board = self.search, cython.declare(Board)
        search.frames[0].reversible = len(boards) - 1
        self.fresh = WIN
        for back in range(cython.cast(cython.int, len(boards))):
            plain = boards[len(boards) - 1 - back]
            self.referee.read_board(plain, cython.address(board))
            search.keys[MAX_PAST - back] = key_of(cython.address(board))
            plies = distance_of(search.rules, search.slices, cython.address(board))
            if plies >= 0 and search.rules.repetition_draws and boards.count(plain) > 1:
                self.fresh = min(self.fresh, plies)

    @property
    def nodes(self) -> int:
        return self.search.nodes

    @property
    def depth(self) -> int:
        """The last iteration that was completed."""
        return self.search.depth

    def rank(
        self, moves: Sequence[PlainMove], lines: int, sight: Sight, tuning: Tuning, seed: int
    ) -> list[tuple[int, list[PlainMove]]]:
        """The best few of these legal moves, each as its score and its line. Ties go to the earlier move."""
        search = self.search
        if search.candidates or not 0 < len(moves) <= MAX_MOVES:
            raise ValueError(f"A searcher ranks 1 to {MAX_MOVES} moves, once.")
        search.candidates = cython.cast("Candidate*", calloc(len(moves), cython.sizeof(Candidate)))
        if not search.candidates:
            raise MemoryError
        search.candidate_count, search.lines = len(moves), max(1, min(lines, len(moves)))
        for index in range(search.candidate_count):
            self.referee.read_move(moves[index], cython.address(search.candidates[index].move))
        search.horizon, search.haze, search.seed = sight.horizon, sight.haze, seed
        search.history, search.reductions, search.probcut = tuning.history, tuning.reductions, tuning.probcut
        search.single_reply = tuning.single_reply
        search.probcut_floor, search.probcut_gate = tuning.probcut_floor, tuning.probcut_gate
        with cython.nogil:
            iterate(search)
        ranked = [
            (search.candidates[place].score, self.line_of(cython.address(search.candidates[place])))
            for place in range(search.lines)
        ]
        ranked.sort(key=_worst_last)
        return ranked

    def line_of(self, candidate: Candidate) -> list[PlainMove]:
        board, after, found = cython.declare(Board), cython.declare(Board), cython.declare(MoveList)
        board, found.moves = self.search.frames[0].board, self.search.room
        move = candidate.move
        line = [self.referee.write_move(cython.address(move))]
        for index in range(candidate.line_length):
            play(cython.address(board), cython.address(move), cython.address(after))
            board = after
            generate(self.search.rules, cython.address(board), cython.address(found))
            move = found.moves[candidate.line[index]]
            line.append(self.referee.write_move(cython.address(move)))
        return line

    def wins_after(self, plain_move: PlainMove, mover: bool) -> bool | None:
        """Whether the mover, or else the other side, can force a win after this move; None if not known."""
        search, move = self.search, cython.declare(Move)
        self.referee.read_move(plain_move, cython.address(move))
        root = cython.address(search.frames[0])
        winner = root.board.turn if mover else 1 - root.board.turn
        with cython.nogil:
            answer = can_win(search, descend(search, root, cython.address(move)), winner, self.fresh)
        return None if answer == MAYBE else answer == YES


def _worst_last(line: tuple[int, list[PlainMove]]) -> int:
    return -line[0]
