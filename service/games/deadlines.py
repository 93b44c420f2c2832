"""The sweeper's part in timeouts: it ends overdue games that no request has read."""

from sqlalchemy import select

from service.database import Database
from service.games.store import get_game
from service.games.tables import games

_BATCH_SIZE = 50  # few enough that the sweeper's heartbeat is never late


def settle_overdue_games(database: Database) -> int | None:
    """Ends the games whose deadline has passed. Returns the milliseconds until the next one, if any."""
    with database.read() as tx:
        soonest = select(games.c.id, games.c.deadline).where(games.c.deadline.is_not(None))
        rows = tx.execute(soonest.order_by(games.c.deadline).limit(_BATCH_SIZE)).all()
        moment = tx.moment
    for game_id, deadline in rows:
        if deadline > moment.play_time:
            return int(deadline - moment.play_time)
        get_game(database, game_id)
    return 0 if rows else None
