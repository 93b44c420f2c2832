import pytest

from service.api.app import create_app
from service.settings import Settings
from tests.api.conftest import client_of
from tests.databases import *  # noqa: F403
from tests.tournaments.director import Director


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory):
    """Building an app takes longer than most of these tests."""
    return create_app(Settings(data_dir=tmp_path_factory.mktemp("data"), rate_limits=False))


@pytest.fixture
def director(shared_app, database):
    shared_app.extensions["database"] = database
    return Director(client_of(shared_app), database)
