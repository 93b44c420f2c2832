import subprocess
import sys
from contextlib import closing, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from service.database import Database
from service.database.models import include_name, load_models
from service.database.schema import migrate
from service.refusals import Conflict


def differences(tx):
    context = MigrationContext.configure(tx.connection, opts={"include_name": include_name})
    return compare_metadata(context, load_models())


def test_the_migrations_build_what_the_models_describe(database):
    with database.read() as tx:
        assert differences(tx) == []


def test_that_comparison_sees_a_missing_index(database):
    with suppress(InterruptedError), database.write() as tx:
        tx.execute(text("DROP INDEX ix_games_deadline"))
        assert [kind for kind, _ in differences(tx)] == ["add_index"]
        raise InterruptedError  # to roll back


def test_processes_that_start_together_migrate_once(empty_database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", empty_database_url)
    command = [sys.executable, "-m", "service.cli", "migrate"]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(2)]
    said = sorted(process.communicate()[0] for process in processes)
    assert said == ["Migrated the database.\n", "The database is up to date.\n"]


def test_a_database_from_a_later_release_is_refused(empty_database_url):
    with closing(Database(empty_database_url)) as database:
        migrate(database)
        with database.write() as tx:
            tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
        with pytest.raises(Conflict, match="has schema 9999"):
            migrate(database)
