"""python -m benchmarks.commits"""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import TemporaryDirectory

import click

from service.database import Database
from service.database.ids import new_id
from service.database.schema import migrate
from service.database.tables import idempotency_keys
from tests.programs import own_postgres

SECONDS = 3
WRITERS = 10
# A pause inside each commit stands in for a slow disk, so that the processor is not what is measured.
SLOW_DISK = "?options=-c commit_delay=10000 -c commit_siblings=0"


def commits_a_second(url, writers):
    def write(_):
        done = 0
        while time.monotonic() < ends_at:
            with database.write() as tx:
                tx.execute(
                    idempotency_keys.insert(),
                    {"key": new_id(), "fingerprint": "", "resource_id": "", "created_at": 0},
                )
                tx.notify(new_id())
            done += 1
        return done

    with closing(Database(url, WRITERS)) as database, ThreadPoolExecutor(writers) as threads:
        migrate(database)
        ends_at = time.monotonic() + SECONDS
        return sum(threads.map(write, range(writers))) / SECONDS


@click.command()
def main():
    """Whether writers that wake waiters, as every move does, share the wait for the disk or take turns."""
    with TemporaryDirectory(prefix="crownhead-") as folder, own_postgres() as cluster:
        for name, url in {
            "SQLite": f"sqlite:///{folder}/games.db",
            "PostgreSQL": cluster.url,
            "PostgreSQL, with 10 ms added to each sync": cluster.url + SLOW_DISK,
        }.items():
            one, many = (commits_a_second(url, writers) for writers in (1, WRITERS))
            click.echo(f"{name}: {one:.0f} commits a second from one writer, {many:.0f} from {WRITERS}")


if __name__ == "__main__":
    main()
