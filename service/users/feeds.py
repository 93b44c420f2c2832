"""Change feeds: the order in which changes reach a user or an app.

A stamp is a sequence number. Each change takes its feed's next stamp, and locks the feed's row until it
commits. So stamps commit in order, and a reader who has seen one stamp can never miss a lower one. An app's
users share the app's feed. Locking a feed also guards its users' statistics and ratings.

Lock games first and feeds second. A transaction that changes the games of several pairs of users calls
`stamp_feeds` for them all before the first, since feeds must be taken in one order.
"""

from collections.abc import Iterable

from sqlalchemy import bindparam, delete, literal, select, text, union

from service.database import Transaction
from service.users.tables import NO_APP, apps, feeds, users

_STAMP = text(
    "INSERT INTO feeds (id, stamp) VALUES (:id, 1)"
    " ON CONFLICT (id) DO UPDATE SET stamp = feeds.stamp + 1 RETURNING stamp"
)
_LATEST = select(feeds.c.stamp).where(feeds.c.id == bindparam("id"))


def stamp_feeds(tx: Transaction, app_id: str, user_ids: Iterable[str]) -> dict[str, int]:
    """The stamp of this change for each user, all of whom belong to `app_id`."""
    feed_of = {user_id: app_id or user_id for user_id in user_ids}
    stamps = {feed: tx.execute(_STAMP, {"id": feed}).scalar_one() for feed in sorted(set(feed_of.values()))}
    return {user_id: stamps[feed] for user_id, feed in feed_of.items()}


def latest_stamp(tx: Transaction, app_id: str, user_id: str | None) -> int:
    return tx.execute(_LATEST, {"id": app_id or user_id}).scalar() or 0


def advance_past_cursors(tx: Transaction) -> None:
    """After a restore, readers hold stamps that were given out since the backup, and would miss what follows.

    No feed moves a thousand times in a millisecond, so the time in microseconds is past them all.
    """
    stamp = literal(1000 * tx.now)
    owners = union(select(apps.c.id, stamp), select(users.c.id, stamp).where(users.c.app_id == NO_APP))
    tx.execute(delete(feeds))
    tx.execute(feeds.insert().from_select(["id", "stamp"], owners))
