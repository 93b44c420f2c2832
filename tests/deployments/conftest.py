import psycopg
import pytest

from service.database.ids import new_id
from tests.programs import own_postgres


@pytest.fixture(scope="session")
def cluster():
    with own_postgres() as started:
        yield started


@pytest.fixture
def superuser(cluster):
    with psycopg.connect(cluster.url, autocommit=True) as connection:
        connection.execute("ALTER ROLE ALL SET synchronous_commit = off")  # no test here crashes the server
        yield connection


@pytest.fixture
def name(superuser):
    """Of an empty database."""
    created = f"db_{new_id()}"
    superuser.execute(f"CREATE DATABASE {created}")
    return created
