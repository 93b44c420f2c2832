"""A sentence for the player about any move, whatever its judgement."""

from service.bot.analysis import Line, Verdict
from service.bot.review.chances import Judgement, is_decisive
from service.bot.review.flaws import Flaw
from service.draughts import Color


def explain(mover: Color, judgement: Judgement, best: Line, played: Line, flaw: Flaw | None) -> str:
    """`flaw` may be given for a good move too: in a decided game, losing a piece costs few chances."""
    move, side = played.move, mover.title()
    if judgement is Judgement.FORCED:
        return f"{move} is the only legal move."
    if judgement.is_error:
        return flaw.detail if flaw else f"{move} weakens {side}'s position; {best.move} is better."
    if best.score < 0 and is_decisive(best.score):
        lost = f"The game was already {'lost' if best.verdict is Verdict.LOSS else 'as good as lost'}, and"
        if judgement is Judgement.BEST:
            return f"{lost} {move} is the best defence."
        return f"{lost} {flaw.detail}" if flaw else f"{lost} {best.move} resists better than {move}."
    if judgement is Judgement.BEST:
        return f"{move} is the best move{', and wins by force' if played.verdict is Verdict.WIN else ''}."
    if played.score > 0 and is_decisive(played.score):
        cost = flaw.detail if flaw else f"{best.move} is stronger than {move}."
        return f"{cost} {side} is still winning."
    return flaw.detail if flaw else f"{move} is nearly as good as the best move, {best.move}."
