"""The sweeper's work on games: ending those whose deadline has passed, and deleting old aborted ones."""

from collections import Counter

from sqlalchemy import delete, select

from service.database import Database
from service.games.quotas import refund_games
from service.games.store import change_game
from service.games.tables import games

# A move that arrived in time may be waiting in a stalled API process, which the sweeper cannot see.
# Nobody who watches the game waits for this: their own request ends it.
SWEEPER_GRACE_MS = 3_000

_ENDED_AT_ONCE = 50  # few enough that the sweeper's heartbeat is never late
_DELETED_AT_ONCE = 500


def settle_overdue_games(database: Database) -> int | None:
    """Ends the games that are overdue by the grace period. Returns the milliseconds until the next is."""
    with database.read() as tx:
        soonest = select(games.c.id, games.c.deadline).where(games.c.deadline.is_not(None))
        rows = tx.execute(soonest.order_by(games.c.deadline).limit(_ENDED_AT_ONCE)).all()
        cutoff = tx.moment.play_time - SWEEPER_GRACE_MS
    for game_id, deadline in rows:
        if deadline > cutoff:
            return int(deadline - cutoff)
        change_game(database, game_id, lambda _tx, _game: None)
    return 0 if rows else None


def delete_aborted_games(database: Database) -> None:
    """Deletes one batch of the aborted games that have been kept long enough, with their seats and codes."""
    with database.write() as tx:
        old = select(games.c.id).where(games.c.delete_at <= tx.moment.play_time).limit(_DELETED_AT_ONCE)
        batch = delete(games).where(games.c.id.in_(old.with_for_update(skip_locked=True)))
        creators = tx.execute(batch.returning(games.c.created_by)).scalars()
        refund_games(tx, Counter(creator for creator in creators if creator))
