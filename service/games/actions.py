"""Moving, resigning and aborting, and what makes every action in a game safe to retry."""

from collections.abc import Callable
from dataclasses import dataclass

from service.database import Database, Transaction
from service.database.idempotency import IdempotencyKey, claim
from service.database.ids import digest
from service.draughts import Color, Outcome, Reason
from service.games.game import ABORTED, Game
from service.games.replies import undertake_reply
from service.games.store import change_game
from service.games.terms import Source, Status
from service.refusals import Conflict, Forbidden
from service.users.user import User


@dataclass(frozen=True)
class Action:
    """Who acts, and in which game. `version` is the one they saw, and `key` their Idempotency-Key."""

    user: User
    game_id: str
    version: int | None = None
    key: IdempotencyKey | None = None


def perform(
    database: Database, action: Action, name: str, change: Callable[[Transaction, Game, Color], None]
) -> Game:
    """Applies `change` for one of the players, unless this is a retry of the action called `name`."""

    def once(tx: Transaction, game: Game) -> None:
        color = own_color(game, action.user)
        if not is_retry(tx, action, color, name):
            change(tx, game, color)
            undertake_reply(game)

    return change_game(database, action.game_id, once)


def is_retry(tx: Transaction, action: Action, color: Color, name: str) -> bool:
    """Whether this action was done before, with its key or at its version. If not, it is recorded now."""
    at_version = (
        None
        if action.version is None
        else IdempotencyKey(digest(action.game_id, color, action.version, name))
    )
    return bool(claim(tx, action.key, action.game_id) or claim(tx, at_version, action.game_id))


def play_move(database: Database, action: Action, text: str) -> Game:
    def play(_tx: Transaction, game: Game, color: Color) -> None:
        require_active(game, action.version)
        if color is not game.turn:
            raise Conflict("not_your_turn", f"It is {game.turn}'s turn, and you play {color}.")
        game.play(game.sheet.history.read_move(text))

    return perform(database, action, f"move {text}", play)


def resign(database: Database, action: Action) -> Game:
    def give_up(_tx: Transaction, game: Game, color: Color) -> None:
        require_active(game, action.version)
        game.finish(Outcome.win(color.opponent, Reason.RESIGNATION))

    return perform(database, action, "resign", give_up)


def abort(database: Database, action: Action) -> Game:
    """Also withdraws or declines a game that is waiting."""

    def call_off(_tx: Transaction, game: Game, _color: Color) -> None:
        require_unfinished(game, action.version)
        if game.source is Source.TOURNAMENT:
            raise Conflict("abort_not_allowed", "A tournament game cannot be aborted.")
        if game.is_under_way:
            raise Conflict("abort_not_allowed", "Both sides have moved. Resign, or offer a draw.")
        game.finish(ABORTED)

    return perform(database, action, "abort", call_off)


def own_color(game: Game, user: User) -> Color:
    color = game.color_of(user.id)
    if color is None:
        raise Forbidden("not_a_player", "Only the players of a game may act in it.")
    return color


def require_active(game: Game, seen_version: int | None) -> None:
    require_unfinished(game, seen_version)
    if game.status is Status.WAITING:
        raise Conflict("game_not_started", "The game is still waiting for its second player.")


def require_unfinished(game: Game, seen_version: int | None) -> None:
    if game.outcome:
        raise Conflict("game_over", f"The game is over ({game.outcome.reason}).")
    require_seen(game, seen_version, game.position_version, "position")


def require_seen(game: Game, seen_version: int | None, since: int, what: str) -> None:
    """Refuses a caller whose version of the game is older than `since`, or one that never was."""
    if seen_version is not None and not since <= seen_version <= game.version:
        raise Conflict(
            "stale_version",
            f"Version {seen_version} does not show the present {what}. The latest is {game.version}.",
        )
