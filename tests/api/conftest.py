from contextlib import ExitStack

import pytest
from flask.testing import FlaskClient

from service.api.app import create_app
from service.api.http.errors import MEDIA_TYPE
from service.api.positions.errors import ProblemSchema
from service.settings import Settings
from tests.databases import *  # noqa: F403


class CheckingClient(FlaskClient):
    """Holds every answer against what its route declares, which the service itself does not spend time on."""

    def open(self, *args, **kwargs):
        response = super().open(*args, **kwargs)
        request = response.request
        if response.status_code >= 400 and request.method != "HEAD":
            assert response.mimetype == MEDIA_TYPE
            assert ProblemSchema(unknown="exclude").validate(response.json) == {}
            assert response.json["status"] == response.status_code != 500
        elif response.mimetype == "application/json" and request.method != "HEAD":
            endpoint, _ = self.application.url_map.bind("").match(request.path, request.method)
            if operation := getattr(self.application.view_functions[endpoint], "operation", None):
                assert operation.response().validate(response.json) == {}
        return response


def client_of(app):
    app.test_client_class = CheckingClient
    return app.test_client()


@pytest.fixture(scope="session")
def stateless_app(tmp_path_factory):
    return create_app(Settings(data_dir=tmp_path_factory.mktemp("data"), rate_limits=False))


@pytest.fixture
def api(stateless_app):
    """A client for the routes that need no database."""
    return client_of(stateless_app)


@pytest.fixture
def start_api(database_url):
    """Makes a client of an app with these settings, on the test's database."""
    with ExitStack() as stack:

        def start(**settings):
            app = create_app(Settings(**{"database_url": database_url, "rate_limits": False, **settings}))
            stack.callback(app.extensions["database"].close)
            return client_of(app)

        yield start


@pytest.fixture
def stored_api(start_api):
    """A client for all routes, once for each kind of database."""
    return start_api()
