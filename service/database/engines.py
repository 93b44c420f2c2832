"""How each kind of database is connected to.

Every engine is in autocommit mode: a read costs no BEGIN, and a write issues its own.
"""

import sqlite3
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

TIMEOUT_SECONDS = 5

# Without these, a server that vanishes holds a request for as long as TCP keeps trying.
_POSTGRES_DEFAULTS = {
    "application_name": "crownhead",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "options": "-c lock_timeout=10s -c idle_in_transaction_session_timeout=60s",
}


def libpq_url(url: URL) -> str:
    """The URL for psycopg itself, with our defaults for whatever the operator did not set."""
    # libpq reads a space in a query as %20 only.
    base, _, query = _with_defaults(url).set(drivername="postgresql").render_as_string(False).partition("?")
    return f"{base}?{query.replace('+', '%20')}"


def postgres_engine(url: URL, connections: int) -> Engine:
    return create_engine(
        _with_defaults(url).set(drivername="postgresql+psycopg"),
        isolation_level="AUTOCOMMIT",
        hide_parameters=True,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=TIMEOUT_SECONDS,
        pool_pre_ping=True,
    )


def sqlite_engine(url: URL, *, busy_timeout_ms: int) -> Engine:
    engine = create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True, max_overflow=-1)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA busy_timeout = {busy_timeout_ms}")

    return engine


def _with_defaults(url: URL) -> URL:
    return url.set(query={**_POSTGRES_DEFAULTS, **url.query})
