"""The moves that levels owe.

The process that stored a user's move thinks of the reply, outside any transaction. It holds only a lease:
if it dies or is too busy, `reply_due` passes, and the sweeper hands the reply to a worker. Two may think at
once; the first to finish plays.
"""

import logging
from collections.abc import Callable

from sqlalchemy import Update, select, update

from service.bot import LEVELS, Choice, Level
from service.database import Database, Transaction
from service.database.wakeups import SWEEPER
from service.draughts import History
from service.games.game import ABORTED, Game
from service.games.store import change_game, read_game
from service.games.tables import games
from service.games.terms import Source

log = logging.getLogger(__name__)

# Called as `choose_move` is: with a history, a level, a seed and a time in milliseconds.
Think = Callable[[History, Level, int, int | None], Choice]

LEASE_MS = 5_000
MOST_ATTEMPTS = 10

_DUE_AT_ONCE = 200


def undertake_reply(game: Game) -> None:
    """If this change made a reply due, leases it to the caller, who is to `play_reply`."""
    if game.reply_due == game.moment.now:
        game.reply_due += LEASE_MS
        game.reply_is_ours = True


def play_reply(database: Database, game: Game, think: Think) -> Game:
    """Plays the move that a level owes in `game`, unless the game has moved on by the time it is found."""
    level = LEVELS[game.level_of(game.turn) or ""]
    # In a tournament a level plays by nodes alone, so that the same event gives the same games.
    clock = None if game.source is Source.TOURNAMENT else game.clock
    time_ms = clock.thinking_time(game.turn) if clock else None
    choice = think(game.sheet.history, level, game.seed + game.sheet.ply, time_ms)

    def play(_tx: Transaction, present: Game) -> None:
        if present.owes_reply and present.position_version == game.position_version:
            present.play(choice.move, choice.search.time_ms if clock else 0)

    return change_game(database, game.id, play)


def hand_over_reply(database: Database, game: Game) -> None:
    """Gives up the lease, so that a worker takes the reply at once."""
    with database.write() as tx:
        tx.execute(_if_still_owed(game.id, game.position_version).values(reply_due=tx.now))
        tx.notify(SWEEPER)


def take_due_replies(database: Database) -> list[tuple[str, int]]:
    """The id and position version of each game whose lease ran out. Each gets a new lease."""
    with database.read() as tx:
        due = (
            select(games.c.id)
            .where(games.c.reply_due <= tx.now)
            .order_by(games.c.reply_due)
            .limit(_DUE_AT_ONCE)
        )
        if tx.execute(due).first() is None:
            return []
    with database.write() as tx:
        unlocked = games.c.id.in_(due.with_for_update(skip_locked=True, key_share=True))
        leased = update(games).where(unlocked).values(reply_due=tx.now + LEASE_MS)
        return [
            (game_id, version)
            for game_id, version in tx.execute(leased.returning(games.c.id, games.c.position_version))
        ]


def play_due_reply(database: Database, game_id: str, position_version: int, think: Think) -> None:
    """A reply that fails again and again aborts its game, rather than stop one worker after another."""
    with database.write() as tx:
        attempt = _if_still_owed(game_id, position_version).values(
            reply_due=tx.now + LEASE_MS, reply_attempts=games.c.reply_attempts + 1
        )
        game = read_game(tx, game_id) if tx.execute(attempt).rowcount else None
    if game is None:
        return
    if game.reply_attempts <= MOST_ATTEMPTS:
        play_reply(database, game, think)
    else:
        log.error("Aborting game %s: its reply failed %d times.", game_id, MOST_ATTEMPTS)
        change_game(database, game_id, _give_up)


def _give_up(_tx: Transaction, game: Game) -> None:
    if game.owes_reply and game.reply_attempts > MOST_ATTEMPTS:
        game.finish(ABORTED)


def _if_still_owed(game_id: str, position_version: int) -> Update:
    return update(games).where(
        games.c.id == game_id, games.c.position_version == position_version, games.c.reply_due.is_not(None)
    )
