import socket
import sys
import time

import pytest

from service.server.connection import Connection


@pytest.fixture
def ends():
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
    ):
        accepted, _ = listener.accept()
        with accepted:
            yield client, Connection(accepted, "127.0.0.1", timeout=30)


def test_a_pipelined_request_is_no_hang_up_and_is_not_consumed(ends):
    client, connection = ends
    assert not connection.has_hung_up()
    client.sendall(b"GET")
    assert not connection.has_hung_up()
    assert connection.recv(10) == b"GET"
    client.close()
    assert connection.has_hung_up()


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's TCP_INFO")
def test_a_request_is_as_old_as_its_last_byte_even_if_nobody_has_read_it(ends):
    client, connection = ends
    client.sendall(b"head")
    time.sleep(0.2)
    sent_at = time.monotonic()
    client.sendall(b"body")
    time.sleep(0.1)
    connection.recv(10)
    one_tick = 10
    assert 100 - one_tick <= connection.silent_ms() <= 1000 * (time.monotonic() - sent_at) + one_tick
