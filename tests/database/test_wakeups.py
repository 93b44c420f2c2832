from contextlib import closing, suppress

import pytest
from sqlalchemy import func, select, text
from sqlalchemy.exc import DataError

from service.database import Database
from service.database.connections import DatabaseDown
from service.database.sqlite import Sqlite, prune_notifications
from service.database.tables import notifications
from tests.races import race

LONG = 20


@pytest.fixture
def elsewhere(database_url):
    with closing(Database(database_url)) as other:
        yield other


def notify(database, *topics):
    with database.write() as tx:
        tx.notify(*topics)


def test_a_commit_elsewhere_wakes_only_those_on_its_topics(database, elsewhere):
    with database.wakeups.subscription("ours") as ours:
        assert ours.wait(LONG), "a listener that has just connected wakes everyone"
        ours.clear()
        with database.wakeups.subscription("theirs") as theirs:
            with elsewhere.write() as tx:
                tx.notify("ours", *(f"other-{n:020}" for n in range(1000)))
            assert ours.wait(LONG)
            assert not theirs.is_set()
    assert database.wakeups.waiting == 0


def test_a_topic_is_text_however_often_it_is_announced(database, elsewhere):
    topic = "it's\\';100%s"
    with database.wakeups.subscription(topic) as woken:
        assert woken.wait(LONG)
        for _ in range(8):  # psycopg prepares a statement that it has seen five times
            woken.clear()
            notify(elsewhere, topic)
            assert woken.wait(LONG)


@pytest.mark.parametrize("backend", ["postgresql"])
def test_a_transaction_that_has_failed_does_not_seem_to_commit(database):
    def write():
        with database.write() as tx:
            tx.notify("topic")
            with suppress(DataError):
                tx.execute(text("SELECT 1 / 0"))

    with pytest.raises(DatabaseDown):
        write()


def test_closing_ends_a_wait_with_the_latest_read(database):
    def wait():
        return database.wakeups.wait_for("topic", lambda: "nothing new", lambda _: False, 3_600_000)

    assert race([wait, database.wakeups.close]) == ["nothing new", None]


@pytest.mark.parametrize("backend", ["postgresql"])
def test_waiters_read_again_when_a_lost_listener_is_back(database, elsewhere):
    with database.wakeups.subscription("topic") as woken:
        assert woken.wait(LONG)
        woken.clear()
        with elsewhere.read() as tx:
            others = "datname = current_database() AND pid != pg_backend_pid()"
            tx.execute(text(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}"))
        assert woken.wait(LONG)
        woken.clear()
        notify(elsewhere, "topic")
        assert woken.wait(LONG)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_poller_that_fell_behind_the_forgetting_says_so(database):
    with closing(Sqlite(database.url).listen()) as poller:
        assert next(poller) is None
        with database.write() as tx:
            tx.execute(notifications.insert(), [{"topics": str(n)} for n in range(1500)])
            prune_notifications(tx)
            assert tx.execute(select(func.count()).select_from(notifications)).scalar_one() == 1001
        assert [next(poller), next(poller)] == [None, ["500"]]
