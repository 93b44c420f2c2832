"""How much one user may keep in imported games. Deleting an import frees its share."""

from dataclasses import dataclass

from sqlalchemy import bindparam, select, text

from service.database import Prepared, Transaction
from service.games.tables import quotas

MOST_IMPORTED_GAMES = 100_000
MOST_IMPORTED_BYTES = 100_000_000

QUOTA_CODE = "import_quota"

_GAMES, _BYTES = "imports", "import_bytes"
_USED = Prepared(select(quotas.c.kind, quotas.c.used).where(quotas.c.user_id == bindparam("user_id")))
_ADD = Prepared(
    text(
        "INSERT INTO quotas (user_id, kind, day, used) VALUES (:user_id, :kind, 0, :amount)"
        " ON CONFLICT (user_id, kind) DO UPDATE SET used = quotas.used + excluded.used"
    )
)


@dataclass
class ImportUsage:
    """`size` is in bytes of PDN, as it is exported."""

    games: int
    size: int

    @property
    def is_full(self) -> bool:
        return self.games >= MOST_IMPORTED_GAMES or self.size >= MOST_IMPORTED_BYTES


def why_full() -> str:
    return (
        f"A user keeps at most {MOST_IMPORTED_GAMES:,} imported games, and {MOST_IMPORTED_BYTES:,} bytes "
        "of PDN. Delete some to make room."
    )


def import_usage(tx: Transaction, user_id: str) -> ImportUsage:
    used = {row.kind: row.used for row in tx.fetch(_USED, {"user_id": user_id})}
    return ImportUsage(used.get(_GAMES, 0), used.get(_BYTES, 0))


def add_import_usage(tx: Transaction, user_id: str, games: int, size: int) -> None:
    """Negative amounts give room back."""
    for kind, amount in ((_GAMES, games), (_BYTES, size)):
        tx.defer(_ADD, {"user_id": user_id, "kind": kind, "amount": amount})
