"""Positions for tests: from a FEN, from a drawing, or at random."""

import random

from service.draughts import History, Position, Rules, read_fen
from service.refusals import Invalid
from tests import plain_rules

# Found by hill-climbing: 407 moves; 43 moves by 7.6 million routes; 5,151 moves.
MANY_MOVES = "international", "W:WK4,K5,K16,K24,K26,K35,K36,K46:B7,8,11,13,19,20,21,29,30,31,33,38,41,42"
MANY_ROUTES = (
    "canadian",
    "W:WK4,K6,K7,K30,K31,K56,K72:B1,8,10,11,12,14,15,21,24,26,27,32,34,36,37,40,41,49,50,52,53,58,60,61,62,63,66,K67",
)
TOO_MANY_MOVES = (
    "canadian",
    "W:WK1,K5,K6,K7,K18,K29,K31,K42,K54,K55,K57,K66,K67,K68,K71,K72:B8,9,10,16,20,23,24,25,35,36,37,40,44,46,50,51,62,63",
)
FRISIAN_MAZE = "frisian", "W:WK1,K26:B3,7,K15,16,18,20,K21,K22,24,27,33,35,36,K37,38,39,K40,44,K47"
TURKISH_MAZE = "turkish", "W:WKg8,Kh7,Kh6,Kg2:BKd8,Ke7,a6,c6,Kf6,e5,g5,Kb4,Kd4,f4,c3,Ka2,d2,h2,Kc1,Kg1"


def history_of(variant="american", fen=None, moves="", *, capture=None, draws=None, **switches):
    rules = Rules.of(variant, capture, draws, **switches)
    return History.begin(read_fen(rules, fen) if fen else Position.start(rules)).play_all(moves.split())


def drawn(variant, turn, drawing, **house_rules):
    """A board with White at the bottom: b and w for men, B and W for kings, a dot for an empty square."""
    places = plain_rules.places(plain_rules.GAMES[variant])
    pieces = zip(sorted(places, key=places.get), drawing.split(), strict=True)
    board = {number: piece for number, piece in pieces if piece != "."}
    return history_of(variant, plain_rules.fen_of(board, turn[0]), **house_rules)


def notations(history):
    return [move.notation for move in history.legal_moves]


def scattered(variant, dice, letters):
    """A board for `plain_rules` with these pieces on random squares, men on the far row crowned."""
    game = plain_rules.GAMES[variant]
    squares = dice.sample(game.squares, len(letters))
    return {
        square: piece.upper() if plain_rules.on_far_row(game, square, piece.lower()) else piece
        for square, piece in zip(squares, letters, strict=True)
    }


SETTINGS = {
    "goal": ["normal", "giveaway", "breakthrough"],
    "men_capture_backward": [True, False],
    "kings_fly": [True, False],
    "men_capture_kings": [True, False],
    "precedence": ["free", "most", "most_then_kings", "king_first", "italian", "frisian"],
    "far_row_in_mid_capture": ["crowned_and_stops", "stays_a_man", "goes_on_as_king"],
}


def random_rules(variant, dice):
    """Keywords for `history_of` that this variant accepts. Half the time they hold no switch."""
    while True:
        names = dice.sample(list(SETTINGS), dice.randint(1, 4)) if dice.random() < 0.5 else []
        chosen = {name: dice.choice(SETTINGS[name]) for name in names}
        chosen["capture"] = dice.choice(["mandatory", "mandatory", "optional", "huff"])
        try:
            Rules.of(variant, **chosen)
        except Invalid:
            continue
        return chosen


def random_board(variant, dice, letters, house_rules):
    """`scattered`, with no more pieces than a side may have, and with no king where one ends the game."""
    game = plain_rules.GAMES[variant]
    sides = [[letter for letter in letters if letter.lower() == side][: game.men] for side in "bw"]
    board = scattered(variant, dice, sides[0] + sides[1])
    if house_rules.get("goal", game.goal) != "breakthrough":
        return board
    men = {
        s: piece.lower() for s, piece in board.items() if not plain_rules.on_far_row(game, s, piece.lower())
    }
    return men or random_board(variant, dice, letters, house_rules)


def written(position, squares):
    """Squares by the numbers that their variant writes, as `plain_rules` has them."""
    return tuple(map(position.rules.variant.board.number, squares))


def random_game(history, plies, seed):
    """The notations of up to `plies` random moves, and the history after them."""
    dice, played = random.Random(seed), []
    while len(played) < plies and history.legal_moves:
        move = dice.choice(history.legal_moves)
        played.append(move.notation)
        history = history.play(move)
    return played, history


def with_plies_left(history, left):
    """The same position with every running draw count this close to its limit."""
    limits = zip(history.position.rules.limits, history.counts, strict=True)
    return History(
        history.position, tuple(limit.plies - left if run >= 0 else run for limit, run in limits), left
    )
