import socket
from contextlib import ExitStack

import pytest

from tests.api.conftest import *  # noqa: F403


@pytest.fixture
def send(server):
    """Opens a connection to the module's `server`, and sends this much."""
    with ExitStack() as stack:

        def connect(content):
            address = ("127.0.0.1", int(server.url.rpartition(":")[2]))
            client = stack.enter_context(socket.create_connection(address, timeout=60))
            client.sendall(content.encode())
            return client

        yield connect
