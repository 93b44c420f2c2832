"""Opening the database from a command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click

from service.database import Database
from service.database.connections import DatabaseDown
from service.database.schema import migrate
from service.database.urls import parse_url, without_secrets
from service.settings import Settings


@contextmanager
def connected(settings: Settings | None = None, timeout: float | None = None) -> Iterator[Database]:
    """Turns a database error into a message that gives the operator its cause.

    By default a statement may take any time, since a command can be interrupted.
    """
    settings = settings or Settings.from_environment()
    with closing(Database.from_settings(settings, timeout)) as database:
        try:
            yield database
        except DatabaseDown as down:
            where = without_secrets(database.url)
            raise click.ClickException(f"Cannot use the database {where}: {down.cause}") from None


@contextmanager
def migrated(settings: Settings | None = None, timeout: float | None = None) -> Iterator[Database]:
    with connected(settings, timeout) as database:
        migrate(database)
        yield database


def sqlite_file(on_postgres: str) -> Path:
    """For a command that works on SQLite alone. `on_postgres` tells the operator what to do instead."""
    url = parse_url(Settings.from_environment().database)
    if url.get_backend_name() != "sqlite":
        raise click.ClickException(f"DATABASE_URL names a PostgreSQL database. {on_postgres}")
    return Path(url.database or "")


def day_of(time_ms: int) -> str:
    return datetime.fromtimestamp(time_ms / 1000, UTC).date().isoformat()
