"""Receiving notifications by LISTEN, which needs a session of its own."""

import logging
import time

from sqlalchemy import URL

from service.database.backend import Listener
from service.database.ids import new_id
from service.database.postgres.connection import Connection

log = logging.getLogger(__name__)

CHANNEL = "crownhead"

_STOP_CHECK_SECONDS = 0.25
_PROBE_SECONDS = 2
_POLL_SECONDS = 1


def listen(url: URL) -> Listener:
    with Connection.open(url) as connection:
        if not connection.is_pooled or _keeps_its_session(connection, url):
            connection.execute(f"LISTEN {CHANNEL}")
            yield None
            while True:
                for notification in connection.notifies(timeout=_STOP_CHECK_SECONDS):
                    yield notification.payload.split()
                yield []
    log.warning(
        "The connection pooler does not pass on notifications, so each waiting request polls once a second. "
        "Set CROWNHEAD_DATABASE_LISTEN_URL to PostgreSQL itself, or to a pool in session mode."
    )
    while True:
        yield None
        time.sleep(_POLL_SECONDS)


def _keeps_its_session(connection: Connection, url: URL) -> bool:
    """A pooler in transaction mode accepts LISTEN and then delivers nothing, so only a trial can tell."""
    channel = f"{CHANNEL}_{new_id()}"
    connection.execute(f"LISTEN {channel}")
    with Connection.open(url) as other:
        other.execute(f"NOTIFY {channel}")
    return bool(list(connection.notifies(timeout=_PROBE_SECONDS, stop_after=1)))
