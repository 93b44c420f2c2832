"""Limits on what one user can store, kept as counters so that checking one never counts rows.

Lock games first, feeds second and quotas last.
"""

from enum import StrEnum

from sqlalchemy import bindparam, case, update

from service.database import Transaction
from service.games.clock import DAY_MS
from service.games.tables import quotas
from service.refusals import Conflict, TooFrequent

MOST_STORED_GAMES = 250_000
MOST_KEYS_A_DAY = 200_000


class Quota(StrEnum):
    GAMES = "games"
    KEYS = "keys"


_REFUND_GAMES = (
    update(quotas)
    .where(quotas.c.user_id == bindparam("creator"), quotas.c.kind == Quota.GAMES)
    .values(used=quotas.c.used - bindparam("deleted"))
)


def charge_game(tx: Transaction, user_id: str) -> None:
    """A game counts against its creator alone, so that nobody can use up another's quota."""
    if _add_one(tx, user_id, Quota.GAMES, day=0) > MOST_STORED_GAMES:
        raise Conflict(
            "too_many_games",
            f"A user creates at most {MOST_STORED_GAMES:,} games. You can still join other users' games.",
        )


def refund_games(tx: Transaction, deleted_by_creator: dict[str, int]) -> None:
    for creator, deleted in sorted(deleted_by_creator.items()):
        tx.execute(_REFUND_GAMES, {"creator": creator, "deleted": deleted})


def charge_key(tx: Transaction, user_id: str) -> None:
    """For a request that stored an idempotency key. The count starts again at midnight UTC."""
    day, into_day_ms = divmod(tx.now, DAY_MS)
    if _add_one(tx, user_id, Quota.KEYS, day) > MOST_KEYS_A_DAY:
        raise TooFrequent(
            "too_many_idempotency_keys",
            f"A user sends at most {MOST_KEYS_A_DAY:,} game requests a day with an Idempotency-Key or a "
            "`version`. Send this one with neither. A move with only a `version` is not counted.",
            (DAY_MS - into_day_ms) // 1000 + 1,
        )


def _add_one(tx: Transaction, user_id: str, kind: Quota, day: int) -> int:
    upsert = (
        tx.insert(quotas)
        .values(user_id=user_id, kind=kind, day=day, used=1)
        .on_conflict_do_update(
            index_elements=quotas.primary_key,
            set_={"day": day, "used": case((quotas.c.day == day, quotas.c.used + 1), else_=1)},
        )
    )
    return int(tx.execute(upsert.returning(quotas.c.used)).scalar_one())
