"""Receiving notifications from every process: by LISTEN on PostgreSQL, and by polling a table on SQLite.

A listener yields the topics of each commit. It yields an empty list now and then, so that it can be stopped,
and `None` whenever it may have missed a notification, including when it starts.
"""

import time
from collections.abc import Generator

from sqlalchemy import Engine, delete, func, select

from service.database.tables import notifications
from service.database.transactions import CHANNEL, Transaction

Listener = Generator[list[str] | None, None, None]

_POLL_SECONDS = 0.015
_NOTIFICATIONS_KEPT = 1_000


def listen_to_postgres(url: str) -> Listener:
    import psycopg  # only now: it cooperates with gevent only if imported after the patching

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"LISTEN {CHANNEL}")
        yield None
        while True:
            for notice in connection.notifies(timeout=0.25):
                yield notice.payload.split()
            yield []


def poll_sqlite(engine: Engine) -> Listener:
    connection = engine.raw_connection()
    try:
        cursor = connection.cursor()
        cursor.execute("SELECT coalesce(max(id), 0) FROM announcements")
        [(last_id,)] = cursor.fetchall()
        yield None
        while True:
            cursor.execute("SELECT id, topics FROM announcements WHERE id > ? ORDER BY id", (last_id,))
            for number, topics in cursor.fetchall():
                yield topics.split() if number == last_id + 1 else None
                last_id = number
            time.sleep(_POLL_SECONDS)
            yield []
    finally:
        connection.close()


def prune_notifications(tx: Transaction) -> None:
    latest = select(func.max(notifications.c.id)).scalar_subquery()
    tx.execute(delete(notifications).where(notifications.c.id < latest - _NOTIFICATIONS_KEPT))
