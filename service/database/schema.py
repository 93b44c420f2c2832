"""Migrating a database to this release's schema."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from service import __version__
from service.database.connections import Database, DatabaseDown
from service.database.revisions import LATEST_REVISION
from service.database.transactions import Transaction
from service.refusals import Conflict, Forbidden

log = logging.getLogger(__name__)

_MAY_NOT_CREATE = ("42501", "3F000")  # permission denied; no schema on the search path that the role may use


def alembic_config(tx: Transaction | None = None) -> Config:
    config = Config(attributes={"connection": tx.connection if tx else None})
    config.set_main_option("script_location", "service.migrations:")
    return config


def migrate(database: Database) -> bool:
    """Returns whether any migration ran. It is atomic, and safe in several processes at once."""
    if database.is_sqlite:
        try:
            Path(database.url.database or "").parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise DatabaseDown(str(error)) from error
    with database.write() as tx:
        tx.allow_long_statements()
        tx.lock("migration")
        if not database.is_sqlite:
            _warn_of_a_narrow_encoding(tx)
        if is_current(tx):
            return False
        with creating_tables():
            command.upgrade(alembic_config(tx), "head")
    log.info("Migrated the database to schema %s.", LATEST_REVISION)
    return True


@contextmanager
def creating_tables() -> Iterator[None]:
    """Tells the operator what to do if PostgreSQL's role may not change the schema."""
    try:
        yield
    except Exception as error:
        cause = getattr(error, "orig", error)
        if getattr(cause, "sqlstate", None) not in _MAY_NOT_CREATE:
            raise
        raise Forbidden(
            "database_role_refused",
            f"The database needs migrating, and this role may not do that: {str(cause).splitlines()[0]}. "
            "Run `crownhead migrate` as the database's owner, or grant this role CREATE on the schema.",
        ) from None


def is_current(tx: Transaction) -> bool:
    """Refuses a database that a later release has migrated."""
    scripts = ScriptDirectory.from_config(alembic_config())
    revision = MigrationContext.configure(tx.connection).get_current_revision()
    if revision is not None and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise Conflict(
            "database_too_new",
            f"The database has schema {revision}, which Crownhead {__version__} does not know. "
            "Run the release that migrated it, or a later one.",
        )
    return revision == scripts.get_current_head()


def _warn_of_a_narrow_encoding(tx: Transaction) -> None:
    encoding = tx.execute(text("SHOW server_encoding")).scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        log.warning("The database's encoding is %s, which cannot store every name. Use UTF8.", encoding)
