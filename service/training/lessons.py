"""Samples of the smallest endings, labelled by the endgame tables.

A game of self-play is over once the tables know its result, so it teaches the evaluation nothing of these
endings. Yet a search without tables, as under a house rule, must know which of them to steer for.
"""

import random

from service.draughts import Position
from service.draughts.board import set_of, squares_in
from service.engine.endgames import DRAW, Endgames
from service.engine.record import PlainBoard

# A win far off counts for a little less, so that the winner makes progress.
_PATIENCE = 0.9985
_WALK_PLIES = 6


def chance_in(plies: int) -> float:
    """The mover's, when the game ends in this many plies of best play: an odd number is a win."""
    return 0.5 + (0.5 if plies % 2 else -0.5) * _PATIENCE**plies


def known_chance(tables: Endgames, position: Position) -> float | None:
    plies = tables.distance(position.plain)
    return None if plies is None else 0.5 if plies == DRAW else chance_in(plies)


def lessons_from(tables: Endgames, position: Position, dice: random.Random) -> list[tuple[PlainBoard, float]]:
    """Thin a position out until the tables hold it, and label the quiet positions of a short random walk."""
    lessons = []
    if position.piece_count > tables.pieces:
        position = _thinned(position, tables.pieces - (dice.random() < 0.4), dice)
    for _ in range(_WALK_PLIES):
        moves, chance = position.legal_moves, known_chance(tables, position)
        if not moves or chance is None:
            break
        if not moves[0].captures:
            lessons.append((position.plain, chance))
        position = position.play(dice.choice(moves))
    return lessons


def _thinned(position: Position, pieces: int, dice: random.Random) -> Position:
    """Pieces go from the side that has more, since lopsided endings need no teaching."""
    black, white, kings, white_to_move = position.plain
    sides = [squares_in(black), squares_in(white)]
    while len(sides[0]) + len(sides[1]) > pieces:
        larger = max(sides, key=lambda side: len(side) + dice.random())
        larger.pop(dice.randrange(len(larger)))
    black, white = map(set_of, sides)
    return Position(position.rules, (black, white, kings & (black | white), white_to_move))
