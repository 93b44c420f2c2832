"""Removing guests who signed up long ago, and have nothing to lose."""

from sqlalchemy import bindparam, exists, func, select

from service.database import Database
from service.database.ids import new_id
from service.games.clock import DAY_MS
from service.games.tables import seats
from service.tournaments.tables import entrants, tournaments
from service.users.accounts import delete_user
from service.users.feeds import stamp_feeds
from service.users.tables import NO_APP, users
from service.users.user import SELECT_USERS, User

KEPT_MS = 90 * DAY_MS

_USERS_AT_ONCE = 500

_UNUSED = SELECT_USERS.where(
    users.c.app_id == NO_APP,
    users.c.name.is_(None),
    users.c.created_at < bindparam("before"),
    ~exists().where(seats.c.user_id == users.c.id),
    ~exists().where(entrants.c.id == users.c.id),
    ~exists().where(tournaments.c.organiser_id == users.c.id),
)


class GuestCleanup:
    """Each call checks the next few hundred users, in order of id, and starts again after the last."""

    def __init__(self) -> None:
        self._after = new_id()  # at random, so that a process that is often restarted still reaches them all

    def __call__(self, database: Database) -> None:
        later = users.c.id > self._after
        batch = select(users.c.id).where(later).order_by(users.c.id).limit(_USERS_AT_ONCE).subquery()
        with database.read() as tx:
            last_id, count = tx.execute(select(func.max(batch.c.id), func.count())).one()
            unused = _UNUSED.where(later, users.c.id <= (last_id or ""))
            found = [User(*row) for row in tx.execute(unused, {"before": tx.now - KEPT_MS})]
        for guest in found:
            _delete_if_unused(database, guest)
        self._after = last_id if count == _USERS_AT_ONCE else ""


def _delete_if_unused(database: Database, guest: User) -> None:
    with database.write() as tx:
        # These two locks keep the guest out of new games, and of new tournaments.
        stamp_feeds(tx, guest.app_id, [guest.id])
        tx.lock(guest.id)
        if tx.execute(_UNUSED.where(users.c.id == guest.id), {"before": tx.now - KEPT_MS}).first():
            delete_user(tx, guest)
