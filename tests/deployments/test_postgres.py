"""The ways in which operators name and set up a PostgreSQL database."""

from urllib.parse import quote

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import text

from service.cli import main
from tests.deployments.checks import check_every_kind_of_connection, opened
from tests.servers import free_port

PASSWORD = "open sesame+50%"


@pytest.fixture
def role(superuser, name):
    """A role that may log in and has no other privilege. It is named after the database."""
    superuser.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{PASSWORD}'")
    return name


def crownhead(url, *words):
    return CliRunner().invoke(main, words, env={"DATABASE_URL": url}, catch_exceptions=False)


def timeouts(database):
    settings = "current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout')"
    with database.write() as tx:
        return tuple(tx.execute(text(f"SELECT {settings}, current_setting('work_mem')")).one())


@pytest.mark.parametrize(
    "form",
    [
        "postgres://{name}:{password}@127.0.0.1:{port}/{name}",
        "postgresql://{name}:open sesame+50%25@127.0.0.1:{port}/{name}",
        "postgresql://{name}:{password}@127.0.0.1:{closed},127.0.0.1:{port}/{name}?target_session_attrs=primary",
        "postgresql+psycopg://{name}:{password}@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "postgresql://{name}:{password}@{socket}:{port}/{name}",
        "postgresql:///{name}?host={socket}&port={port}&user={name}&password={password}",
    ],
)
def test_every_form_of_url_works(cluster, superuser, name, role, form):
    superuser.execute(f"ALTER DATABASE {name} OWNER TO {role}")
    socket, password = quote(str(cluster.folder), safe=""), quote(PASSWORD)
    url = form.format(name=name, password=password, port=cluster.port, closed=free_port(), socket=socket)
    with opened(url) as database:
        check_every_kind_of_connection(database)


def test_a_sql_ascii_database_works(cluster, superuser):
    superuser.execute("CREATE DATABASE ascii ENCODING 'SQL_ASCII' TEMPLATE template0")
    with opened(f"postgresql://postgres@127.0.0.1:{cluster.port}/ascii") as database:
        check_every_kind_of_connection(database)


def test_an_encoding_that_cannot_store_every_name_gets_a_warning(cluster, superuser, caplog):
    superuser.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    assert crownhead(f"postgresql://postgres@127.0.0.1:{cluster.port}/latin", "migrate").exit_code == 0
    assert "encoding is LATIN1" in caplog.text


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", ("4s", "1min", "4MB")),
        ("?options=-c%20work_mem%3D8MB", ("4s", "1min", "8MB")),
        ("?options=-c+lock_timeout=0", ("0", "1min", "4MB")),
    ],
)
def test_an_operators_options_replace_only_the_settings_that_they_name(cluster, query, expected):
    with opened(cluster.url + query) as database:
        assert timeouts(database) == expected


def test_a_role_that_may_not_create_tables_works_once_the_owner_has_migrated(cluster, name, role):
    owner = f"postgresql://postgres@127.0.0.1:{cluster.port}/{name}"
    limited = f"postgresql://{role}:{quote(PASSWORD)}@127.0.0.1:{cluster.port}/{name}"
    with psycopg.connect(owner, autocommit=True) as connection:
        connection.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        refused = crownhead(limited, "migrate")
        assert (refused.exit_code, refused.stderr.count("\n")) == (1, 1)
        assert "Run `crownhead migrate` as the database's owner" in refused.stderr

        assert crownhead(owner, "migrate").exit_code == 0
        assert "permission denied for table" in crownhead(limited, "migrate").stderr
        connection.execute(f"GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO {role}")
        connection.execute(f"GRANT USAGE, SELECT ON ALL SEQUENCES IN SCHEMA public TO {role}")
    with opened(limited) as database:
        check_every_kind_of_connection(database)


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("postgresql://nobody:hunter2@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://nobody@azure:hunter2@127.0.0.1:{port}/postgres", 'failed for user "nobody@azure"'),
        ("postgresql://nobody:hunter2@127.0.0.1:{port}/postgres?pgbouncer=true", 'option "pgbouncer"'),
        ("postgresql://nobody:hunter2@127.0.0.1:{port}/postgres?port=none", "port"),
        ("postgresql://nobody:hunter2@127.0.0.1:{port}/postgres?connect_timeout=soon", "connect_timeout"),
        ("postgresql://nobody:hunter2@127.0.0.1:{port},127.0.0.1:none/postgres", "port that cannot be read"),
        ("postgresql://nobody:a@hunter2@127.0.0.1:{port}/postgres", "in a password as %40"),
    ],
)
def test_a_url_that_cannot_work_is_refused_in_one_line_without_its_password(cluster, form, cause):
    refused = crownhead(form.format(port=cluster.port), "migrate")
    assert (refused.exit_code, refused.stderr.count("\n")) == (1, 1)
    assert cause in refused.stderr
    assert "hunter2" not in refused.stderr
