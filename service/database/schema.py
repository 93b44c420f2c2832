"""Migrating a database to this release's schema."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from service import __version__
from service.database.connections import Database, DatabaseDown
from service.database.revisions import LATEST_REVISION
from service.database.transactions import Transaction
from service.refusals import Conflict

log = logging.getLogger(__name__)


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
        if not database.is_sqlite:
            tx.connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        tx.lock("migration")
        if is_current(tx):
            return False
        command.upgrade(alembic_config(tx), "head")
    log.info("Migrated the database to schema %s.", LATEST_REVISION)
    return True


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
