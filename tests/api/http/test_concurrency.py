import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api.http.concurrency import Client, FairQueue
from service.refusals import Unavailable
from tests.servers import eventually


def queue_of(slots, places):
    return FairQueue(slots, places, lambda: Unavailable("busy", "Busy."))


def line_up(threads, queue, names, served):
    """Each joins the queue after the one before, and notes its name in `served` when its turn comes."""

    def work(name):
        with queue.slot(Client(name)):
            served.append(name)

    futures = []
    for name in names:
        known = queue.waiting + sum(future.done() for future in futures)
        futures.append(threads.submit(work, name))
        eventually(lambda known=known: queue.waiting + sum(future.done() for future in futures) > known)
    return futures


def test_callers_take_turns():
    queue, served = queue_of(1, 10), []
    with ThreadPoolExecutor(10) as threads, queue.slot(Client("first")):
        line_up(threads, queue, "aaabbc", served)
    assert "".join(served) == "abcaba"
    assert (queue.running, queue.waiting) == (0, 0)


def test_a_full_queue_costs_its_greediest_caller_a_place():
    queue, served = queue_of(1, 3), []
    with ThreadPoolExecutor(10) as threads, queue.slot(Client("first")):
        futures = line_up(threads, queue, "aaaabcd", served)
    assert "".join(served) == "abc"
    assert [bool(future.exception()) for future in futures] == [False, True, True, True, False, False, True]


def test_one_caller_leaves_a_slot_for_others():
    queue = queue_of(3, 0)
    with queue.slot(Client("a")), queue.slot(Client("a")):
        with pytest.raises(Unavailable), queue.slot(Client("a")):
            pass
        with queue.slot(Client("b")):
            assert queue.running == 3


def test_a_wait_ends_at_its_timeout_or_when_the_client_hangs_up():
    queue, gone = queue_of(1, 10), threading.Event()
    gone.set()
    with queue.slot(Client("a")):
        for client, timeout, code in [
            (Client("b"), 0.01, "busy"),
            (Client("b", gone.is_set), None, "client_closed"),
        ]:
            with pytest.raises(Unavailable) as refused, queue.slot(client, timeout):
                pass
            assert (refused.value.code, queue.running, queue.waiting) == (code, 1, 0)
