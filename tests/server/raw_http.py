"""Speaking HTTP over bare sockets, for tests that stall, flood or hang up."""

import http.client
import json
from contextlib import closing, contextmanager

from tests.servers import serving
from tests.watching import log_lines


@contextmanager
def checked_server(folder, **settings):
    """Fails if the server has logged an error by the end."""
    with serving(folder, **settings) as running:
        yield running
    assert log_lines(folder / "server.log", level="error") == []


def response_to(client):
    """The response, and its JSON."""
    with closing(http.client.HTTPResponse(client)) as response:
        response.begin()
        assert response.headers["X-Request-Id"]
        assert (response.status == 503) == ("Retry-After" in response.headers)
        return response, json.loads(response.read())


def answer_to(client):
    """The status, the problem's code, and whether the server hangs up."""
    response, content = response_to(client)
    return response.status, content.get("code"), response.will_close


def post(path, address="192.0.2.1", **body):
    content = json.dumps(body)
    head = f"POST {path} HTTP/1.1\r\nHost: here\r\nX-Forwarded-For: {address}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n{content}"
