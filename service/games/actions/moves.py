"""Moving, resigning and aborting."""

from functools import partial

from service.database import Database, Transaction
from service.database.idempotency import IdempotencyKey, find_result
from service.draughts import Color, History, Move, Outcome, Reason
from service.games.actions.action import (
    Action,
    perform,
    require_active,
    require_present_position,
    require_seen,
    require_unfinished,
)
from service.games.actions.slow_work import SlowWork
from service.games.game import ABORTED, MOST_PLIES, Game
from service.games.scoresheet import Runner, run_here
from service.games.terms import Source
from service.refusals import Conflict

_KEY_DIGITS = 8
_KEYS_KEPT = 2 * MOST_PLIES  # takebacks let a game have more moves than plies


def play_move(database: Database, action: Action, text: str, run: Runner = run_here) -> Game:
    """A move's version key is kept in the game's own row, which costs far less than a row of its own."""
    slow = SlowWork[tuple[Move, History]](run)

    def play(tx: Transaction, game: Game, color: Color) -> None:
        key = action.version_key(color, f"move {text}")
        if key and _is_retry(tx, game, action, key):
            return
        require_active(game)
        require_present_position(game, action.version)
        if color is not game.turn:
            raise Conflict("not_your_turn", f"It is {game.turn}'s turn, and you play {color}.")
        move, after = slow.result(game.position_version, partial(game.sheet.read_move, text))
        game.play(move, after=after)
        if key:
            game.move_keys = f"{game.move_keys} {key.key[:_KEY_DIGITS]}"[-_KEYS_KEPT * (_KEY_DIGITS + 1) :]

    return slow.retry(lambda: perform(database, action, None, play))


def _is_retry(tx: Transaction, game: Game, action: Action, key: IdempotencyKey) -> bool:
    if (action.version or 0) >= game.position_version:
        return False
    # Up to release 0.2, a move's key was stored with all the others.
    return key.key[:_KEY_DIGITS] in game.move_keys or find_result(tx, key) is not None


def resign(database: Database, action: Action) -> Game:
    """Stands even if the opponent has moved since the version that the player saw."""

    def give_up(_tx: Transaction, game: Game, color: Color) -> None:
        require_active(game)
        require_seen(game, action.version, since=0, what="game")
        game.finish(Outcome.win(color.opponent, Reason.RESIGNATION))

    return perform(database, action, "resign", give_up)


def abort(database: Database, action: Action) -> Game:
    """Also withdraws or declines a game that is waiting."""

    def call_off(_tx: Transaction, game: Game, color: Color) -> None:
        require_unfinished(game)
        require_seen(game, action.version, since=0, what="game")
        if game.source is Source.TOURNAMENT:
            raise Conflict("abort_not_allowed", "A tournament game cannot be aborted.")
        if game.is_under_way:
            raise Conflict("abort_not_allowed", "The game is under way. Resign, or offer a draw.")
        game.finish(ABORTED)
        game.aborted_by = color

    return perform(database, action, "abort", call_off)
