"""The routes of captures. The generator keeps only a move's ends and victims; people need its hops.

A capture's standard route names each square where the piece turns, or else the one just behind the victim.
Of several such routes, it is the one with the lowest squares.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from service.engine.bits import DIRECTIONS, Bitboard, bit, count, fold, has, high, low, lowest
    from service.engine.board import Board, MoveList, Rules
    from service.engine.constants import MAX_PIECES
    from service.engine.moves import (
        is_king_on,
        jumps_from,
        landings,
        lift,
        note_jump,
        rank_of,
        targets_of,
        victim_of,
    )
    from service.engine.structs import Jumps, Progress, Route, RouteSearch, Visited
    from service.engine.visited import begin, contains, release, state_of, visit


def open_jumps(
    rules: Rules, board: Board, square: int, taken: Bitboard, king: bool, progress: Progress
) -> int:
    """The directions in which a capture can go on from this square, as a set of bits."""
    targets = targets_of(rules, board, king) & ~taken
    return jumps_from(rules, square, king, board.turn, progress.empty, targets) & progress.directions


def is_finished(
    rules: Rules, board: Board, squares: Bitboard, taken: Bitboard, king: bool, progress: Progress
) -> bool:
    """Whether none of a jump's landing squares lets the piece go on."""
    while squares != 0:
        square = lowest(squares)
        squares &= squares - 1
        if open_jumps(rules, board, square, taken, is_king_on(rules, square, king, board.turn), progress):
            return False
    return True


def slot_of(search: RouteSearch, start: int, end: int, taken: Bitboard) -> int:
    """This capture's slot in the index, or the empty one where it would go."""
    slot = fold(low(taken), high(taken) << 16 | start << 8 | end) & search.index_mask
    while search.index[slot] != 0:
        move = cython.address(search.found.moves[search.index[slot] - 1])
        if move.removed == taken and move.start == start and move.end == end:
            break
        slot = (slot + 1) & search.index_mask
    return slot


def find_routes(
    rules: Rules, board: Board, found: MoveList, best: Visited, spare_routes: int, routes: list[Route]
) -> int:
    """Fill `routes`, and say how many there are: one for each move, and at most `spare_routes` others.

    A move's standard route is at the move's own index. A step's has no length. `best` is from the
    `Memo` with which the moves were found.
    """
    search = cython.declare(RouteSearch)
    search.rules, search.board, search.found, search.routes = rules, board, found, routes
    search.route_count, search.spare_routes, search.fewest_victims = found.length, spare_routes, MAX_PIECES
    search.best, search.index_mask = best, 1
    while search.index_mask + 1 < cython.cast(cython.size_t, 2 * found.length):
        search.index_mask = 2 * search.index_mask + 1
    for slot in range(search.index_mask + 1):
        search.index[slot] = 0
    starts = cython.cast(Bitboard, 0)
    for number in range(found.length):
        move = cython.address(found.moves[number])
        routes[number].move, routes[number].length = number, 0
        if move.removed & board.pieces[1 - board.turn] != 0:
            search.index[slot_of(cython.address(search), move.start, move.end, move.removed)] = number + 1
            search.fewest_victims = min(search.fewest_victims, count(move.removed))
            starts |= bit(move.start)
    progress = cython.declare(Progress)
    for sweep in range(2):
        search.standard = sweep == 0
        begin(cython.address(search.visited))
        rest = starts
        while rest != 0:
            search.current.path[0] = start = lowest(rest)
            rest &= rest - 1
            lift(rules, board, start, cython.address(progress))
            extend(cython.address(search), 0, 0, has(board.kings, start), cython.address(progress), -1)
        release(cython.address(search.visited))
    return search.route_count


def extend(
    search: RouteSearch, depth: int, taken: Bitboard, king: bool, progress: Progress, barred: int
) -> bool:
    """Try every hop, lowest square first, and say whether any leads to a legal move.

    The first route to reach a state is the smallest, so the search for standard routes enters no state
    twice. The search for the others skips only states known to lead nowhere.
    """
    rules, square = search.rules, search.current.path[depth]
    directions = open_jumps(rules, search.board, square, taken, king, progress)
    if barred >= 0:
        directions &= ~(1 << barred)
    if directions == 0 or not (search.standard or search.spare_routes):
        return False
    state = state_of(search.current.path[0], square, taken, king, progress)
    if search.best.length and not contains(search.best, state):
        return False
    if contains(cython.address(search.visited), state):
        return False
    jumps = cython.declare(Jumps)
    squares = cython.cast(Bitboard, 0)
    for direction in range(DIRECTIONS):
        jumps.landings[direction] = 0
        if directions >> direction & 1:
            jumps.victim[direction] = victim = victim_of(rules, square, direction, king, progress.empty)
            jumps.landings[direction] = landings(rules, victim, direction, king, progress.empty)
            squares |= jumps.landings[direction]
    succeeds = False
    while squares != 0:
        landing, direction = lowest(squares), 0
        squares &= squares - 1
        while not has(jumps.landings[direction], landing):
            direction += 1
        search.current.path[depth + 1], search.current.victims[depth] = landing, jumps.victim[direction]
        succeeds |= hop(search, depth + 1, direction, jumps.landings[direction], taken, king, progress)
    if search.standard or not succeeds:
        visit(cython.address(search.visited), state)
    return succeeds


def hop(
    search: RouteSearch,
    depth: int,
    direction: int,
    choices: Bitboard,
    taken: Bitboard,
    king: bool,
    before: Progress,
) -> bool:
    rules, board = search.rules, search.board
    landing, victim = search.current.path[depth], search.current.victims[depth - 1]
    progress = cython.declare(Progress)
    progress.empty, progress.stops = before.empty, before.stops
    progress.order, progress.directions = before.order, before.directions
    note_jump(rules, board, victim, direction, king, cython.address(progress))
    taken |= bit(victim)
    if depth >= search.fewest_victims and is_finished(
        rules, board, choices, taken, king, cython.address(progress)
    ):
        return arrive(search, depth, taken, king, cython.address(progress))
    must_turn = search.standard and landing != victim + rules.strides[direction]
    crowned = is_king_on(rules, landing, king, board.turn)
    return extend(search, depth, taken, crowned, cython.address(progress), direction if must_turn else -1)


def arrive(search: RouteSearch, depth: int, taken: Bitboard, king: bool, progress: Progress) -> bool:
    """Keep the current route if it is a legal one."""
    rules, board, route = search.rules, search.board, cython.address(search.current)
    start, end = route.path[0], route.path[depth]
    number = search.index[slot_of(search, start, end, taken)] - 1
    if number < 0 or not has(progress.stops, end):
        return False
    crowns = not has(board.kings, start) and (king or has(rules.crownhead[board.turn], end))
    if crowns != search.found.moves[number].crowns:
        return False
    if rank_of(rules, board, start, taken, progress.order) != search.found.rank:
        return False
    route.move, route.length = number, depth
    if search.routes[number].length == 0:
        search.routes[number] = search.current
    elif (
        not search.standard
        and search.spare_routes
        and not is_same(route, cython.address(search.routes[number]))
    ):
        search.routes[search.route_count] = search.current
        search.route_count += 1
        search.spare_routes -= 1
    return True


def is_same(route: Route, other: Route) -> bool:
    index = route.length
    while index > 0 and route.path[index] == other.path[index]:
        index -= 1
    return index == 0


def follow_route(rules: Rules, board: Board, route: Route) -> bool:
    """Fill in a path's victims, and cut it at the first hop that is no jump. True for a whole capture."""
    progress = cython.declare(Progress)
    lift(rules, board, route.path[0], cython.address(progress))
    king, taken, finished = has(board.kings, route.path[0]), cython.cast(Bitboard, 0), False
    for depth in range(route.length):
        square, landing = route.path[depth], route.path[depth + 1]
        directions = open_jumps(rules, board, square, taken, king, cython.address(progress))
        choices, direction, victim = 0, 0, 0
        while directions != 0 and not has(choices, landing):
            direction = lowest(directions)
            directions &= directions - 1
            victim = victim_of(rules, square, direction, king, progress.empty)
            choices = landings(rules, victim, direction, king, progress.empty)
        if not has(choices, landing):
            route.length = depth
            return False
        route.victims[depth] = victim
        taken |= bit(victim)
        note_jump(rules, board, victim, direction, king, cython.address(progress))
        finished = has(progress.stops, landing) and is_finished(
            rules, board, choices, taken, king, cython.address(progress)
        )
        king = is_king_on(rules, landing, king, board.turn)
    return finished
