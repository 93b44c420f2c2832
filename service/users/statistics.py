"""Each user's wins, losses and draws, kept as running totals so that reading them never reads a game."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum

from sqlalchemy import bindparam, delete, select

from service.database import Transaction
from service.users.tables import ALL, statistics


class PlayerResult(StrEnum):
    """How a game ended for one of its players."""

    WON = "win"
    LOST = "loss"
    DRAWN = "draw"


@dataclass(frozen=True)
class CountedGame:
    """`level` is the opponent's, if it was one. `time_ms` is given for a win that may be a best time."""

    variant: str
    level: str | None
    fate: PlayerResult
    time_ms: int | None = None

    @property
    def keys(self) -> set[tuple[str, str]]:
        return {(variant, level) for variant in (ALL, self.variant) for level in (ALL, self.level or ALL)}


@dataclass(frozen=True)
class Tally:
    won: int = 0
    lost: int = 0
    drawn: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time_ms: int | None = None

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def after(self, game: CountedGame) -> "Tally":
        if game.fate is PlayerResult.LOST:
            return replace(self, lost=self.lost + 1, streak=0)
        if game.fate is PlayerResult.DRAWN:
            return replace(self, drawn=self.drawn + 1, streak=0)
        times = [time for time in (self.best_time_ms, game.time_ms) if time is not None]
        return replace(
            self,
            won=self.won + 1,
            streak=self.streak + 1,
            best_streak=max(self.best_streak, self.streak + 1),
            best_time_ms=min(times, default=None),
        )


Tallies = dict[tuple[str, str], Tally]

_COUNTS = [statistics.c[count.name] for count in fields(Tally)]
_OWN = statistics.c.user_id == bindparam("user_id")
_TALLIES = select(statistics.c.variant, statistics.c.level, *_COUNTS).where(_OWN)
_TALLY = select(*_COUNTS).where(
    _OWN, statistics.c.variant == bindparam("variant"), statistics.c.level == bindparam("level")
)


def tally_of(tx: Transaction, user_id: str, variant: str | None = None, level: str | None = None) -> Tally:
    row = tx.execute(_TALLY, {"user_id": user_id, "variant": variant or ALL, "level": level or ALL}).first()
    return Tally(*row) if row else Tally()


def count_game(tx: Transaction, user_id: str, game: CountedGame) -> None:
    """The caller has locked the user's feed."""
    before = _tallies_of(tx, user_id)
    _store(tx, user_id, {key: before.get(key, Tally()).after(game) for key in game.keys})


def recount(tx: Transaction, user_id: str, games: Iterable[CountedGame]) -> bool:
    """Replaces the totals with those of `games`, in the order they ended. Returns whether they differed."""
    tallies: Tallies = {}
    for game in games:
        for key in game.keys:
            tallies[key] = tallies.get(key, Tally()).after(game)
    if tallies == _tallies_of(tx, user_id):
        return False
    tx.execute(delete(statistics).where(_OWN), {"user_id": user_id})
    if tallies:
        _store(tx, user_id, tallies)
    return True


def _tallies_of(tx: Transaction, user_id: str) -> Tallies:
    return {(row.variant, row.level): Tally(*row[2:]) for row in tx.execute(_TALLIES, {"user_id": user_id})}


def _store(tx: Transaction, user_id: str, tallies: Tallies) -> None:
    insert = tx.insert(statistics)
    upsert = insert.on_conflict_do_update(
        index_elements=statistics.primary_key,
        set_={count.name: insert.excluded[count.name] for count in _COUNTS},
    )
    rows = [
        {"user_id": user_id, "variant": variant, "level": level, **asdict(tally)}
        for (variant, level), tally in tallies.items()
    ]
    tx.execute(upsert, rows)
