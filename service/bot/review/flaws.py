"""Why a move was bad. A reason is read off the lines that the review gives, never guessed from the score."""

from dataclasses import dataclass
from enum import StrEnum

from service.bot.analysis import Line, Verdict
from service.bot.review.variation import Exchange, Variation
from service.draughts import Color, Position
from service.engine.record import Goal

_MAX_PLIES_QUOTED = 7
_NEAR_PLIES = 14
_EARLY_PLIES = 5
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class FlawCode(StrEnum):
    LOSES_PIECE = "loses_piece"
    WALKS_INTO_SHOT = "walks_into_shot"
    PIECE_TRAPPED = "piece_trapped"
    OPENS_BACK_ROW = "opens_back_row"
    ALLOWS_KING = "allows_king"
    MISSES_SHOT = "misses_shot"
    MISSES_PIECE = "misses_piece"
    WIN_TO_DRAW = "win_to_draw"
    MISSES_WIN = "misses_win"
    ALLOWS_WIN = "allows_win"


@dataclass(frozen=True)
class Flaw:
    code: FlawCode
    detail: str


def flaw_in(position: Position, best: Line, played: Line) -> Flaw | None:
    """None if the lines show nothing that can be named. What happens in both lines is no reason."""
    mover, move = position.turn, played.move
    if (best.verdict, played.verdict) == (Verdict.WIN, Verdict.DRAW):
        return Flaw(FlawCode.WIN_TO_DRAW, f"{move} turns a proven win into a draw; {best.move} wins.")
    better, actual = Variation(position, best.moves), Variation(position, played.moves)
    if position.rules.record.goal is Goal.GIVEAWAY:
        return _proven(position, best, played, actual)  # losing pieces, or letting a king in, may be the plan
    return (
        _material(mover, played, better, actual)
        or _proven(position, best, played, actual)
        # Far down a line, the winner may give a piece back for some other gain.
        or _material(mover, played, *(Variation(position, one.moves[:_NEAR_PLIES]) for one in (best, played)))
        or _king_let_in(mover, better, actual)
    )


def early_loss(position: Position, best: Line, played: Line) -> Flaw | None:
    """Pieces that the move gives up at once. In a lost game the best line gives up as many, but later."""
    if position.rules.record.goal is Goal.GIVEAWAY:
        return None
    lines = (Variation(position, one.moves[:_EARLY_PLIES]) for one in (best, played))
    return _material(position.turn, played, *lines)


def _material(mover: Color, played: Line, better: Variation, actual: Variation) -> Flaw | None:
    if actual.deficit(mover) <= better.deficit(mover):
        return None
    loss, gain = actual.losing_exchange(mover), better.losing_exchange(mover.opponent)
    # Where the move both drops a piece and misses one, the nearer of the two is the lesson.
    if loss and not (gain and gain.end < loss.end):
        return _loss(actual, loss)
    return _missed_gain(played, better, gain) if gain else None


def _loss(actual: Variation, exchange: Exchange) -> Flaw:
    move, how = actual.plies[0].move, _how(actual, 1, exchange.end)
    if move.huffed:
        huffed = _pieces(actual.plies[0].losses(actual.plies[0].before.turn))
        return Flaw(FlawCode.LOSES_PIECE, f"{move} passes up a capture, and loses {huffed} to the huff.")
    if exchange.taken:
        return Flaw(FlawCode.WALKS_INTO_SHOT, f"{move} walks into {_shot(exchange)}{how}.")
    if trapped := _trapped_piece(actual, exchange):
        return Flaw(FlawCode.PIECE_TRAPPED, f"{move} gets {trapped} trapped, and it is lost{how}.")
    return Flaw(FlawCode.LOSES_PIECE, f"{move} loses {_pieces(exchange.lost)}{how}.")


def _trapped_piece(actual: Variation, exchange: Exchange) -> str | None:
    """A piece that falls although its side had a move in hand, since it had nowhere safe to go."""
    if exchange.start == 0 or len(exchange.lost) > 1 or actual.plies[exchange.start].move.huffed:
        return None
    position, last_try, _ = actual.plies[exchange.start]
    victim = actual.plies[exchange.end - 1].move.captures[0]
    square = last_try.start if victim == last_try.end else victim
    # Its square is named as the player sees it, so it must not have wandered since.
    if any(ply.move.end == square for ply in actual.plies[1 : exchange.start]):
        return None
    flights = [move for move in position.legal_moves if move.start == square]
    if not all(_can_be_taken(position.play(move), move.end) for move in flights):
        return None
    name = position.rules.variant.square_names[square]
    return f"the {'king' if position.is_king(square) else 'man'} on {name}"


def _can_be_taken(position: Position, square: int) -> bool:
    return any(square in move.captures for move in position.legal_moves)


def _missed_gain(played: Line, better: Variation, exchange: Exchange) -> Flaw:
    how = _how(better, 0, exchange.end)
    if exchange.end > _MAX_PLIES_QUOTED:
        how = f", starting with {better.plies[0].move}"
    if exchange.taken:
        return Flaw(FlawCode.MISSES_SHOT, f"{played.move} misses {_shot(exchange)}{how}.")
    return Flaw(FlawCode.MISSES_PIECE, f"{played.move} misses the win of {_pieces(exchange.lost)}{how}.")


def _proven(position: Position, best: Line, played: Line, actual: Variation) -> Flaw | None:
    mover, goal = position.turn, position.rules.record.goal
    if played.verdict is Verdict.LOSS and best.verdict is not Verdict.LOSS:
        end = actual.plies[-1].after if actual.plies else None
        how = _how(actual, 1, len(actual.plies))
        if end and goal is Goal.BREAKTHROUGH and end.plain.kings:
            winner = mover.opponent.title()
            return Flaw(FlawCode.ALLOWS_KING, f"{played.move} lets {winner} crown a man and win{how}.")
        if end and goal is not Goal.GIVEAWAY and not end.legal_moves and (end.men(mover) or end.kings(mover)):
            return Flaw(FlawCode.PIECE_TRAPPED, f"{played.move} leaves {mover.title()} without a move{how}.")
        return Flaw(FlawCode.ALLOWS_WIN, f"{played.move} lets {mover.opponent.title()} force a win.")
    if best.verdict is Verdict.WIN and played.verdict is not Verdict.WIN:
        return Flaw(FlawCode.MISSES_WIN, f"{played.move} misses a forced win, starting with {best.move}.")
    return None


def _king_let_in(mover: Color, better: Variation, actual: Variation) -> Flaw | None:
    opponent = mover.opponent
    crownings = actual.crownings(opponent)
    # A better line that stops sooner may only have stopped short of the same king.
    if len(crownings) <= len(better.crownings(opponent)) or len(better.plies) <= crownings[0]:
        return None
    position, move, _ = actual.plies[0]
    variant, crowning = position.rules.variant, actual.plies[crownings[0]].move
    how = _how(actual, 1, crownings[0] + 1)
    left_guard = variant.crownhead[opponent] >> move.start & 1
    if left_guard and (
        move.start in crowning.path or variant.board.between(move.start, crowning.start) == []
    ):
        return Flaw(
            FlawCode.OPENS_BACK_ROW, f"{move} opens the back row, and {opponent.title()} crowns{how}."
        )
    return Flaw(FlawCode.ALLOWS_KING, f"{move} lets {opponent.title()} through to a king{how}.")


def _how(actual: Variation, start: int, end: int) -> str:
    if end - start > _MAX_PLIES_QUOTED:
        return f" within {(end - start + 1) // 2} moves"
    return " after " + ", ".join(ply.move.notation for ply in actual.plies[start:end]) if end > start else ""


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def _shot(exchange: Exchange) -> str:
    name = f"{_number(len(exchange.lost))}-for-{_number(len(exchange.taken))}"
    return f"{'an' if name.startswith(('eight', '11-', '18-')) else 'a'} {name} shot"


def _pieces(kings: list[bool]) -> str:
    if len(kings) == 1:
        return "a king" if kings[0] else "a man"
    return f"{_number(len(kings))} {'kings' if all(kings) else 'pieces' if any(kings) else 'men'}"
