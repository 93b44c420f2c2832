"""The sweeper's part in tournaments: all that needs no search, so that none of it waits behind one."""

import logging
from collections.abc import Callable

from sqlalchemy import Executable, bindparam, select

from service.database import Database, Transaction
from service.database.connections import DatabaseDown
from service.database.wakeups import SWEEPER
from service.tournaments.progress import HAS_ENDED, advance, close
from service.tournaments.start_games import forfeit_withdrawn, start_user_games
from service.tournaments.store import locked_tournament
from service.tournaments.tables import fixtures, tournaments
from service.tournaments.tournament import Stage, Tournament

log = logging.getLogger(__name__)

_AT_ONCE = 20  # few enough that the sweeper's heartbeat is never late
_LOOK_AGAIN_MS = 1_000  # for a tournament whose players are busy in another

_WITH_RESULTS = select(fixtures.c.tournament_id).where(HAS_ENDED).distinct().limit(_AT_ONCE)
_EXPIRED = select(tournaments.c.id).where(tournaments.c.expires_at <= bindparam("now")).limit(_AT_ONCE)
# When a bot's slot comes free, the tournament that has waited longest gets it.
_DUE = (
    select(tournaments.c.id)
    .where(tournaments.c.due <= bindparam("now"))
    .order_by(tournaments.c.last_seated_at)
    .limit(_AT_ONCE)
)


def run_scheduler(database: Database) -> None:
    """Takes down results, pairs rounds, starts the games of users' bots, and calls workers to the rest."""
    _for_each(database, _EXPIRED, _expire)
    slots_came_free = _for_each(database, _WITH_RESULTS, _take_results)
    _for_each(database, _DUE, _attend, ahead_ms=_LOOK_AGAIN_MS if slots_came_free else 0)


def _for_each(
    database: Database, query: Executable, step: Callable[[Transaction, Tournament], None], ahead_ms: int = 0
) -> bool:
    """Returns whether the query found any."""
    with database.read() as tx:
        found = tx.execute(query, {"now": tx.now + ahead_ms}).scalars().all()
    for tournament_id in found:
        try:
            with locked_tournament(database, tournament_id) as (tx, tournament):
                step(tx, tournament)
                if len(found) == _AT_ONCE:
                    tx.notify(SWEEPER)
        except DatabaseDown:
            raise
        except Exception:
            log.exception("Tournament %s could not be advanced; the next sweep tries again.", tournament_id)
    return bool(found)


def _expire(tx: Transaction, tournament: Tournament) -> None:
    if tournament.expires_at is not None and tournament.expires_at <= tx.now:
        close(tx, tournament, Stage.CANCELLED)


def _take_results(tx: Transaction, tournament: Tournament) -> None:
    advance(tx, tournament)
    tournament.request_scheduler(tx.now)


def _attend(tx: Transaction, tournament: Tournament) -> None:
    advance(tx, tournament)
    tournament.due = None
    if tournament.status is not Stage.RUNNING:
        return
    if forfeit_withdrawn(tx, tournament):
        tournament.due = tx.now
        tx.notify(SWEEPER)
        return
    tournament.request_worker(tx.now)
    if tournament.has_users and start_user_games(tx, tournament):
        tournament.due = tx.now + _LOOK_AGAIN_MS
