"""python -m benchmarks.many_games"""

import random
from contextlib import ExitStack, contextmanager

import click
from sqlalchemy import NullPool, create_engine, text

from benchmarks.processes import report
from benchmarks.storing import (
    games_at_ply,
    postgres_option,
    scratch_database,
    service_on,
    store_games,
)
from service.database import Transaction
from service.database.ids import new_id
from service.games.tables import games
from service.users.tables import ratings, users

ROUNDS = 9
CALLS_PER_ROUND = 100
GAMES_PER_USER = 20
# The busiest user has no such games. Every second player has losses, so a planner takes those to be common.
RARE_FILTERS = ["variant=russian", "source=fork", "result=loss", "status=finished&result=win&variant=russian"]

# Each copy of the pattern is a finished game. The first user plays in one of ten.
_FRESH = {
    "id": "made.id",
    "black_id": "made.black_id",
    "white_id": "made.white_id",
    "created_by": "made.black_id",
    "status": "'finished'",
    "result": "'win'",
    "winner": "'black'",
    "reason": "'resignation'",
    "finished_at": "games.created_at",
    **dict.fromkeys(["deadline", "mover_id", "turn_began"], "NULL"),
}
_COPY_GAMES = (
    f"INSERT INTO games ({', '.join(games.c.keys())})"
    f" SELECT {', '.join(_FRESH.get(name, f'games.{name}') for name in games.c.keys())}"  # noqa: SIM118
    " FROM games, made WHERE games.id = :pattern ORDER BY made.stamp"
)
_SEAT = (
    "INSERT INTO seats (game_id, user_id, status, variant, source, fate, first_stamp, last_stamp, end_stamp)"
    " SELECT id, {color}_id, 'finished', 'american', 'play', '{fate}', stamp, stamp, stamp"
    " FROM made ORDER BY id"
)
_COUNT = (
    "INSERT INTO statistics (user_id, variant, level, won, lost, drawn, streak, best_streak)"
    " SELECT user_id, '', '', count(*) FILTER (WHERE fate = 'win'),"
    " count(*) FILTER (WHERE fate = 'loss'), 0, 0, 0"
    " FROM seats GROUP BY user_id"
)


@contextmanager
def bulk_write(database):
    """SQLite's log is slow to search once one transaction has put a gigabyte in it, so this keeps none."""
    if not database.is_sqlite:
        with database.write() as tx:
            yield tx
        return
    database.close()  # it connects again when it is next used
    with create_engine(database.url, poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = OFF")
        connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        yield Transaction(connection)


def fill(database, count, sheet):
    """Stores `count` finished games, and a rated user for each twenty. Returns the users' ids."""
    [(path, _, _)] = store_games(database, [sheet])
    chance = random.Random(count)
    ids = [new_id() for _ in range(count // GAMES_PER_USER)]
    with bulk_write(database) as tx:
        common = {"app_id": "", "bot": False, "created_at": tx.now}
        tx.execute(users.insert(), [{"id": id_, "name": id_, "name_key": id_, **common} for id_ in ids])
        common = {
            "app_id": "",
            "variant": "american",
            "deviation": 70,
            "volatility": 0.06,
            "games": 40,
            "ranked": True,
            "rated_at": tx.now,
            "settled_until": 2 * tx.now,
        }
        tx.execute(
            ratings.insert(), [{"user_id": id_, "rating": chance.gauss(1500, 300), **common} for id_ in ids]
        )
        tx.execute(text("CREATE TEMPORARY TABLE made (id TEXT, black_id TEXT, white_id TEXT, stamp INTEGER)"))
        mark = "?" if database.is_sqlite else "%s"
        for start in range(0, count, 10_000):
            made = []
            for stamp in range(start, min(start + 10_000, count)):
                black, white = (ids[index] for index in chance.sample(range(1, len(ids)), 2))
                made.append((new_id(), black if stamp % 10 else ids[0], white, stamp))
            tx.connection.exec_driver_sql(f"INSERT INTO made VALUES ({', '.join([mark] * 4)})", made)
        tx.execute(text(_COPY_GAMES), {"pattern": path.split("/")[3]})
        tx.execute(text(_SEAT.format(color="black", fate="win")))
        tx.execute(text(_SEAT.format(color="white", fate="loss")))
        tx.execute(text(_COUNT))
        if not database.is_sqlite:
            tx.execute(text("ANALYZE"))  # as autovacuum would have, while they were played
    return ids


def calls_for(database, ids, sheets):
    others = random.sample(ids, 25) * (CALLS_PER_ROUND // 25)
    return {
        "A move": store_games(database, sheets),
        "A page of a user's games": [(f"/v1/users/{id_}/games?limit=10",) for id_ in others],
        "A page of the busiest user's games": [(f"/v1/users/{ids[0]}/games?limit=10",)] * CALLS_PER_ROUND,
        **{
            f"The busiest user's games with {rare}": [(f"/v1/users/{ids[0]}/games?{rare}",)] * CALLS_PER_ROUND
            for rare in RARE_FILTERS
        },
        "The busiest user's statistics": [(f"/v1/users/{ids[0]}/stats",)] * CALLS_PER_ROUND,
        "The leaderboard": [("/v1/leaderboard",)] * CALLS_PER_ROUND,
    }


@click.command()
@postgres_option
@click.option(
    "--games", "many", default=1_000_000, type=click.IntRange(1_000), help="A million take about 2 GB."
)
def main(postgres, many):
    """The processor time of calls with a million games stored, over that with a thousand."""
    sheets = games_at_ply(60, CALLS_PER_ROUND)
    with ExitStack() as stack:
        sides = []
        for count in (many, 1_000):
            database, folder = stack.enter_context(scratch_database(postgres))
            ids = fill(database, count, sheets[0])
            sides.append((stack.enter_context(service_on(database, folder)), database, ids))
        ratios = {}
        for _ in range(1 + ROUNDS):
            planned = [(service, calls_for(database, ids, sheets)) for service, database, ids in sides]
            for name in planned[0][1]:
                large, small = (service.measure(calls[name])[0] for service, calls in planned)
                ratios.setdefault(name, []).append(large / small)
    for name, found in ratios.items():
        report(f"{name}, {many:,} games over 1,000", found[1:])


if __name__ == "__main__":
    main()
