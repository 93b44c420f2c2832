"""A position in words, for those who cannot see its picture."""

from service.draughts.color import Color
from service.draughts.history import History
from service.draughts.move import Move
from service.draughts.variant import Variant


def title_of(history: History) -> str:
    position, outcome = history.position, history.outcome
    title = position.rules.variant.title
    game = title if title.endswith("draughts") else f"{title} draughts"
    if outcome is None:
        state = f"{position.turn.title()} to move"
    else:
        state = f"{outcome.winner.title()} has won" if outcome.winner else "drawn"
    return f"{game}, {state}"


def description_of(history: History, last_move: Move | None) -> str:
    position = history.position
    variant, sentences = position.rules.variant, []
    for color in Color:
        kinds = ("a man", "men", position.men(color)), ("a king", "kings", position.kings(color))
        pieces = [
            f"{one if len(squares) == 1 else many} on {_listed(variant, squares)}"
            for one, many, squares in kinds
            if squares
        ]
        sentences.append(f"{color.title()} has {', and '.join(pieces) or 'no pieces'}.")
    if last_move:
        effects = (("taking", last_move.captures), ("losing to the huff", last_move.huffed))
        clauses = [f", {effect} {_listed(variant, list(squares))}" for effect, squares in effects if squares]
        sentences.append(f"The last move was {last_move}{''.join(clauses)}.")
    return " ".join(sentences)


def _listed(variant: Variant, squares: list[int]) -> str:
    return ", ".join(variant.square_names[square] for square in squares)
