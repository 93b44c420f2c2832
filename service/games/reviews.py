"""A finished game's review, worked out once and kept."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import delete, select, update

from service.database import Database, Transaction
from service.games.game import Game
from service.games.record_tables import reviews
from service.games.store import get_game, lock_game
from service.games.terms import Status
from service.refusals import Conflict, Unavailable

_LEASE_MS = 60_000
_PATIENCE_MS = 45_000


class _State(NamedTuple):
    content: str | None
    in_hand: bool


def stored_review(database: Database, game_id: str, form: int, review: Callable[[Game], str]) -> str:
    """What `review` wrote for this game, unless that was in another `form`.

    Of those who ask at once, in any process, one does the work and the rest wait for it.
    """
    game = get_game(database, game_id)
    if game.status is not Status.FINISHED:
        raise Conflict("game_not_over", "A game can be reviewed once it is over.")

    def look() -> _State:
        with database.read() as tx:
            return _state(tx, game.id, form)

    while True:
        state = database.wakeups.wait_for(game.id, look, lambda state: not state.in_hand, _PATIENCE_MS)
        if state.content is not None:
            return state.content
        if state.in_hand:
            raise Unavailable("review_pending", "This game is still being reviewed. Try again shortly.", 5)
        if _undertake(database, game.id, form):
            return _write(database, game, review)


def _state(tx: Transaction, game_id: str, form: int) -> _State:
    wanted = select(reviews).where(reviews.c.game_id == game_id, reviews.c.format == form)
    row = tx.execute(wanted).first()
    if row is None:
        return _State(None, False)
    return _State(row.content, row.content is None and row.lease_ends > tx.now)


def _undertake(database: Database, game_id: str, form: int) -> bool:
    with database.write() as tx:
        lock_game(tx, game_id)
        if any(_state(tx, game_id, form)):
            return False
        tx.execute(delete(reviews).where(reviews.c.game_id == game_id))
        tx.execute(reviews.insert(), {"game_id": game_id, "format": form, "lease_ends": tx.now + _LEASE_MS})
        return True


def _write(database: Database, game: Game, review: Callable[[Game], str]) -> str:
    """If the review fails, the lease is given up, so that the next to ask need not wait for it to end."""
    content = None
    try:
        content = review(game)
        return content
    finally:
        unwritten = update(reviews).where(reviews.c.game_id == game.id, reviews.c.content.is_(None))
        with suppress(Unavailable), database.write() as tx:
            tx.execute(unwritten.values(content=content, lease_ends=0))
            tx.notify(game.id)
