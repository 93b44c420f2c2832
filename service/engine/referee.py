"""Python's way in to the rules. It trusts its caller for positions that can stand on a board."""

from __future__ import annotations

import cython

from service.engine.record import KingRun, PlainBoard, PlainMove

if not cython.compiled:
    from typing import TypeAlias

    from service.engine.bits import count, has
    from service.engine.board import (
        BLACK,
        MAX_MOVES,
        RUN_BITS,
        WHITE,
        Board,
        DrawCounts,
        Move,
        MoveList,
        Rules,
        add_run,
        play,
        run_length,
        run_square,
    )
    from service.engine.constants import MAX_PIECES, NEVER, QUICK_EFFORT
    from service.engine.draws import advance, events_of, stop_all
    from service.engine.layout import compile_rules, to_bitboard, to_numbers
    from service.engine.memory import free, malloc
    from service.engine.moves import capturers, generate, list_moves
    from service.engine.record import Counts, RulesRecord
    from service.engine.routes import find_routes, follow_route
    from service.engine.steps import add_steps, can_step, huff
    from service.engine.structs import Memo, Route, Visited
    from service.engine.visited import begin_memo, release, release_memo

    PlainRoute: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
    """The squares that a piece stands on, and its victims in order."""

MOST_MOVES = MAX_MOVES
MOST_PIECES_A_SIDE = MAX_PIECES

# A named tuple's own constructor is a Python function, which would cost more than the move.
_named = tuple.__new__


class TooComplex(Exception):
    """The position has more moves, or more ways to look for them, than the engine will list."""


def count_replies(rules: Rules, board: Board, stack: list[Move]) -> int:
    """Perft's last ply, where nearly all its time goes. Unlike a recursive call, this can be inlined."""
    found = cython.declare(MoveList)
    found.moves = stack
    generate(rules, board, cython.address(found))
    return -1 if found.too_complex else found.length


def count_leaves(rules: Rules, board: Board, depth: int, stack: list[Move]) -> int:
    """Perft, or -1 if the tree holds a position that is too complex."""
    found = cython.declare(MoveList)
    found.moves = stack
    generate(rules, board, cython.address(found))
    if found.too_complex:
        return -1
    if depth == 1:
        return found.length
    after = cython.declare(Board)
    total = 0
    for index in range(found.length):
        play(board, cython.address(stack[index]), cython.address(after))
        rest = cython.cast("Move*", cython.address(stack[found.length]))
        if depth > 2:
            leaves = count_leaves(rules, cython.address(after), depth - 1, rest)
        else:
            leaves = count_replies(rules, cython.address(after), rest)
        if leaves < 0:
            return -1
        total += leaves
    return total


def keep_between(found: MoveList, start: int, end: int) -> None:
    kept = 0
    for index in range(found.length):
        if found.moves[index].start == start and found.moves[index].end == end:
            found.moves[kept] = found.moves[index]
            kept += 1
    found.length = kept


class Referee:
    """One set of rules. It keeps no position, so threads may share it."""

    if not cython.compiled:
        rules: Rules

    def __init__(self, record: RulesRecord) -> None:
        compile_rules(record, cython.address(self.rules))

    def read_board(self, plain: PlainBoard, board: Board) -> None:
        rules = cython.address(self.rules)
        board.pieces[BLACK] = to_bitboard(rules, plain.black)
        board.pieces[WHITE] = to_bitboard(rules, plain.white)
        board.kings, board.turn = to_bitboard(rules, plain.kings), WHITE if plain.white_to_move else BLACK
        if count(board.pieces[BLACK]) > MAX_PIECES or count(board.pieces[WHITE]) > MAX_PIECES:
            raise ValueError(f"A side may have {MAX_PIECES} pieces.")
        board.king_runs = rules.king_run_limit << 2 * RUN_BITS
        if rules.king_run_limit:
            for run in plain.king_runs:
                square = self.bit_of(run.square)
                add_run(board, has(board.pieces[WHITE], square), square, run.moves)

    def write_board(self, board: Board) -> PlainBoard:
        rules = cython.address(self.rules)
        runs: tuple[KingRun, ...] = ()
        for side in range(2):
            if run_length(board, side):
                runs += (KingRun(rules.number_of[run_square(board, side)], run_length(board, side)),)
        black, white = to_numbers(rules, board.pieces[BLACK]), to_numbers(rules, board.pieces[WHITE])
        return _named(PlainBoard, (black, white, to_numbers(rules, board.kings), board.turn == WHITE, runs))

    def read_move(self, plain: PlainMove, move: Move) -> None:
        move.start, move.end = self.bit_of(plain.start), self.bit_of(plain.end)
        move.removed, move.crowns = to_bitboard(cython.address(self.rules), plain.removed), plain.crowns

    def write_move(self, move: Move) -> PlainMove:
        start, end = self.rules.number_of[move.start], self.rules.number_of[move.end]
        removed = to_numbers(cython.address(self.rules), move.removed)
        return _named(PlainMove, (start, end, removed, move.crowns))

    def read_counts(self, plies: Counts, counts: DrawCounts) -> None:
        stop_all(counts)
        for index in range(min(len(plies), self.rules.limit_count)):
            counts.plies[index] = plies[index]
            if counts.plies[index] >= 0:
                counts.left = min(counts.left, self.rules.limits[index].plies - counts.plies[index])

    def write_counts(self, counts: DrawCounts) -> tuple[Counts, int | None]:
        plies = tuple([counts.plies[index] for index in range(self.rules.limit_count)])
        return plies, None if counts.left == NEVER else counts.left

    def bit_of(self, number: int) -> int:
        if not 1 <= number <= self.rules.square_count:
            raise ValueError(f"There is no square {number}.")
        return self.rules.bit_of[number]

    def allocate_moves(self, lists: int) -> list[Move]:
        """Memory for this many full move lists, which the caller frees."""
        moves: list[Move] = cython.cast("Move*", malloc(lists * MAX_MOVES * cython.sizeof(Move)))
        if not moves:
            raise MemoryError
        return moves

    def can_move(self, plain: PlainBoard) -> bool:
        """As quick for an explosive position as for any other."""
        board, rules = cython.declare(Board), cython.address(self.rules)
        self.read_board(plain, cython.address(board))
        return capturers(rules, cython.address(board)) != 0 or can_step(rules, cython.address(board))

    def count_moves(self, plain: PlainBoard) -> tuple[int, int] | None:
        """The number of legal moves and the hops tried; None if that would take more than a moment."""
        board, found, rules = cython.declare(Board), cython.declare(MoveList), cython.address(self.rules)
        self.read_board(plain, cython.address(board))
        found.moves = self.allocate_moves(1)
        able = capturers(rules, cython.address(board))
        list_moves(rules, cython.address(board), able, cython.address(found), cython.NULL)
        free(found.moves)
        return None if found.too_complex else (found.length, found.effort)

    def moves(
        self, plain: PlainBoard, spare_routes: int, ends: tuple[int, int] | None = None
    ) -> tuple[list[PlainMove], list[list[PlainRoute]], int, int]:
        """The legal moves, or those with these `ends`; their routes if any is a capture, the standard one
        first; the number of all legal moves; and the hops tried. Other threads run if it takes long.
        """
        board, found, rules = cython.declare(Board), cython.declare(MoveList), cython.address(self.rules)
        self.read_board(plain, cython.address(board))
        memo = cython.declare(Memo)
        found.moves = self.allocate_moves(1)
        begin_memo(cython.address(memo))
        try:
            able = capturers(rules, cython.address(board))
            list_moves(rules, cython.address(board), able, cython.address(found), cython.NULL)
            if found.too_complex:
                with cython.nogil:
                    list_moves(
                        rules, cython.address(board), able, cython.address(found), cython.address(memo)
                    )
                    release(cython.address(memo.seen))
                if found.too_complex:
                    raise TooComplex
            total = found.length
            if ends is not None:
                keep_between(cython.address(found), self.bit_of(ends[0]), self.bit_of(ends[1]))
            moves = [self.write_move(cython.address(found.moves[index])) for index in range(found.length)]
            if able == 0 or not moves:
                return moves, [], total, found.effort
            best = cython.address(memo.best)
            routes = self.routes_of(cython.address(board), cython.address(found), best, spare_routes)
            return moves, routes, total, found.effort
        finally:
            release_memo(cython.address(memo))
            free(found.moves)

    def routes_of(
        self, board: Board, found: MoveList, best: Visited, spare_routes: int
    ) -> list[list[PlainRoute]]:
        rules = cython.address(self.rules)
        routes = cython.cast("Route*", malloc((found.length + spare_routes + 1) * cython.sizeof(Route)))
        if not routes:
            raise MemoryError
        try:
            if found.effort > QUICK_EFFORT // 10:
                with cython.nogil:
                    route_count = find_routes(rules, board, found, best, spare_routes, routes)
            else:
                route_count = find_routes(rules, board, found, best, spare_routes, routes)
            by_move: list[list[PlainRoute]] = [[] for _ in range(found.length)]
            for index in range(route_count):
                route = cython.address(routes[index])
                if route.length:
                    path = tuple([rules.number_of[route.path[hop]] for hop in range(route.length + 1)])
                    victims = tuple([rules.number_of[route.victims[hop]] for hop in range(route.length)])
                    by_move[route.move].append((path, victims))
            return by_move
        finally:
            free(routes)

    def step(self, plain: PlainBoard, start: int, end: int) -> PlainMove | None:
        """The step with these ends, if there is one. It may be illegal because a capture is due."""
        board, found, rules = cython.declare(Board), cython.declare(MoveList), cython.address(self.rules)
        self.read_board(plain, cython.address(board))
        found.moves, found.length = self.allocate_moves(1), 0
        try:
            add_steps(rules, cython.address(board), cython.address(found))
            keep_between(cython.address(found), self.bit_of(start), self.bit_of(end))
            if rules.huff:
                huff(cython.address(found), 0, capturers(rules, cython.address(board)))
            return self.write_move(cython.address(found.moves[0])) if found.length else None
        finally:
            free(found.moves)

    def follow(self, plain: PlainBoard, path: list[int]) -> tuple[list[int], bool]:
        """The victims of a route's hops, as far as they are jumps, and whether the piece may stop there."""
        board, route = cython.declare(Board), cython.declare(Route)
        self.read_board(plain, cython.address(board))
        route.length = min(len(path) - 1, MAX_PIECES)
        for hop in range(route.length + 1):
            route.path[hop] = self.bit_of(path[hop])
        finished = follow_route(cython.address(self.rules), cython.address(board), cython.address(route))
        victims = [self.rules.number_of[route.victims[hop]] for hop in range(route.length)]
        return victims, finished and route.length == len(path) - 1

    def after(self, plain: PlainBoard, plain_move: PlainMove) -> PlainBoard:
        board, move, after = cython.declare(Board), cython.declare(Move), cython.declare(Board)
        self.read_board(plain, cython.address(board))
        self.read_move(plain_move, cython.address(move))
        play(cython.address(board), cython.address(move), cython.address(after))
        return self.write_board(cython.address(after))

    def first_counts(self, plain: PlainBoard) -> tuple[Counts, int | None]:
        """The draw counts of a position with no past, and the least that any has left."""
        board, before, counts = cython.declare(Board), cython.declare(DrawCounts), cython.declare(DrawCounts)
        self.read_board(plain, cython.address(board))
        stop_all(cython.address(before))
        rules = cython.address(self.rules)
        advance(rules, cython.address(before), 0, cython.address(board), cython.address(counts))
        return self.write_counts(cython.address(counts))

    def after_with_counts(
        self, plain: PlainBoard, plain_move: PlainMove, plies: Counts
    ) -> tuple[PlainBoard, tuple[Counts, int | None]]:
        """The position after a move, and its draw counts as `first_counts` gives them."""
        board, after, move = cython.declare(Board), cython.declare(Board), cython.declare(Move)
        before, counts = cython.declare(DrawCounts), cython.declare(DrawCounts)
        self.read_board(plain, cython.address(board))
        self.read_move(plain_move, cython.address(move))
        self.read_counts(plies, cython.address(before))
        play(cython.address(board), cython.address(move), cython.address(after))
        rules, events = cython.address(self.rules), events_of(cython.address(board), cython.address(move))
        advance(rules, cython.address(before), events, cython.address(after), cython.address(counts))
        return self.write_board(cython.address(after)), self.write_counts(cython.address(counts))

    def perft(self, plain: PlainBoard, depth: int) -> int:
        """The number of move sequences of this length. Draw rules play no part."""
        if depth < 1:
            return 1
        board = cython.declare(Board)
        self.read_board(plain, cython.address(board))
        stack = self.allocate_moves(depth)
        with cython.nogil:
            leaves = count_leaves(cython.address(self.rules), cython.address(board), depth, stack)
        free(stack)
        if leaves < 0:
            raise TooComplex
        return leaves
