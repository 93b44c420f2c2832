"""Each user's rating in each variant, and the leaderboards."""

from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, select, true, tuple_, update

from service.database import Transaction
from service.database.pages import Page, page_of, read_cursor
from service.users.glicko import SETTLED_DEVIATION, Rating
from service.users.tables import ratings, users
from service.users.user import SELECT_USERS, User

_GLICKO = (ratings.c.rating, ratings.c.deviation, ratings.c.volatility)
_RATING = select(*_GLICKO).where(
    ratings.c.user_id == bindparam("user_id"), ratings.c.variant == bindparam("variant")
)
_CURSOR = r"([0-9]{1,9})_(-?[0-9]{1,9}\.[0-9]{1,30})_([a-z2-7]{24})"


@dataclass(frozen=True)
class VariantRating:
    variant: str
    rating: Rating
    games: int


@dataclass(frozen=True)
class Leader:
    rank: int
    user: User
    rating: Rating
    games: int


def rating_of(tx: Transaction, user_id: str, variant: str) -> Rating:
    row = tx.execute(_RATING, {"user_id": user_id, "variant": variant}).first()
    return Rating(*row) if row else Rating()


def ratings_of(tx: Transaction, user: User) -> list[VariantRating]:
    """One for each variant in which the user has finished a rated game."""
    own = select(ratings.c.variant, ratings.c.games, *_GLICKO).where(ratings.c.user_id == user.id)
    rows = tx.execute(own.order_by(ratings.c.variant))
    return [VariantRating(variant, Rating(*glicko), games) for variant, games, *glicko in rows]


def record_rating(tx: Transaction, user: User, variant: str, rating: Rating) -> None:
    """Stores the rating that one more game has led to. The caller has locked the user's feed."""
    changed = {**asdict(rating), "ranked": user.name is not None and rating.is_settled}
    first = tx.insert(ratings).values(
        user_id=user.id, variant=variant, app_id=user.app_id, games=1, **changed
    )
    tx.execute(
        first.on_conflict_do_update(
            index_elements=ratings.primary_key, set_={**changed, "games": ratings.c.games + 1}
        )
    )


def admit_to_leaderboards(tx: Transaction, user: User) -> None:
    settled = ratings.c.deviation <= SETTLED_DEVIATION
    tx.execute(update(ratings).where(ratings.c.user_id == user.id, settled).values(ranked=True))


def leaderboard(tx: Transaction, app_id: str, variant: str, limit: int, cursor: str | None) -> Page[Leader]:
    """Named users with settled ratings, best first."""
    leaders = (
        SELECT_USERS.add_columns(*_GLICKO, ratings.c.games)
        .join_from(ratings, users)
        .where(ratings.c.app_id == app_id, ratings.c.variant == variant, ratings.c.ranked == true())
        .order_by(ratings.c.rating.desc(), ratings.c.user_id.desc())
        .limit(limit + 1)
    )
    above = "0"
    if cursor is not None:
        above, rating, user_id = read_cursor(cursor, _CURSOR)
        leaders = leaders.where(tuple_(ratings.c.rating, ratings.c.user_id) < (float(rating), user_id))
    ranked = [
        Leader(rank, User(*row[:-4]), Rating(*row[-4:-1]), row.games)
        for rank, row in enumerate(tx.execute(leaders), int(above) + 1)
    ]
    return page_of(
        ranked, limit, lambda one: one, lambda last: f"{last.rank}_{last.rating.rating:.20f}_{last.user.id}"
    )
