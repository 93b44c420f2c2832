"""Where Huey keeps the queue: in a file beside a SQLite database, in a PostgreSQL database, or in Redis."""

import importlib.util
import time

import huey
from huey.storage import PostgresStorage
from sqlalchemy import func, select

from service.database import Database
from service.database.schema import creating_tables
from service.database.transactions import TIMEOUT_SECONDS
from service.settings import BadSetting

_NAME = "crownhead"
_QUEUED = "job-queued"  # the topic that wakes idle workers
_IDLE_SECONDS = 1


def open_huey(database: Database, redis_url: str | None) -> huey.Huey:
    """Every call on the queue fails after a few seconds if its server does not answer."""
    prepare_storage(database, redis_url)
    if redis_url:
        from redis import ConnectionPool

        pool = ConnectionPool.from_url(redis_url, socket_timeout=TIMEOUT_SECONDS)
        return huey.PriorityRedisHuey(_NAME, results=False, connection_pool=pool)
    if database.is_sqlite:
        # Messages can be made again from our rows, so they are not worth a sync.
        return huey.SqliteHuey(_NAME, results=False, filename=f"{database.url.database}.jobs", fsync=False)
    return huey.Huey(_NAME, results=False, storage_class=_PostgresStorage, database=database)


def prepare_storage(database: Database, redis_url: str | None) -> None:
    """Creates the queue's tables if missing, and refuses settings that no worker could start with."""
    if redis_url:
        _check_redis_url(redis_url)
    elif not database.is_sqlite:
        storage = _PostgresStorage(_NAME, database)
        with database.write() as tx, creating_tables():
            tx.lock("huey")
            # Even CREATE TABLE IF NOT EXISTS is refused to a role that may not create tables.
            if tx.execute(select(func.to_regclass(storage.table_task))).scalar() is None:
                storage.initialize_schema()


def _check_redis_url(url: str) -> None:
    if importlib.util.find_spec("redis") is None:
        raise BadSetting(
            "CROWNHEAD_REDIS_URL needs the `redis` package. Install Crownhead with its `redis` extra, "
            "or unset the variable to keep the job queue in the database."
        )
    from redis import ConnectionPool

    try:
        ConnectionPool.from_url(url).make_connection()
    except (TypeError, ValueError):  # their text may quote the password
        raise BadSetting("CROWNHEAD_REDIS_URL has a port or a parameter that cannot be read.") from None


class _PostgresStorage(PostgresStorage):  # type: ignore[misc]
    """Waits for jobs through our wake-ups. Huey's own LISTEN would not work behind every pooler."""

    def __init__(self, name: str, database: Database) -> None:
        from service.database.postgres.connection import Connection

        super().__init__(
            name, connection=lambda: Connection.open(database.url), blocking=False, create_tables=False
        )
        self._database = database

    def enqueue(self, data: bytes, priority: int | None = None) -> None:
        super().enqueue(data, priority)
        with self._database.write() as tx:
            tx.notify(_QUEUED)

    def dequeue(self) -> bytes | None:
        with self._database.wakeups.subscription(_QUEUED) as queued:
            try:
                data: bytes | None = super().dequeue()
            except Exception:
                time.sleep(_IDLE_SECONDS)  # or each job thread would reconnect ten times a second
                raise
            if data is None and queued.wait(_IDLE_SECONDS):
                data = super().dequeue()
        return data
