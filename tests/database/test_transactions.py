import time
from contextlib import closing

import pytest
from sqlalchemy import func, select, text, update

from service.database import Database
from service.database.connections import DatabaseDown
from service.database.heartbeat import beat
from service.database.idempotency import KEPT_MS, IdempotencyKey, claim, delete_expired_keys
from service.database.tables import heartbeat, idempotency_keys
from service.refusals import Invalid
from tests.races import race


def claimed(database, key, resource_id):
    with database.write() as tx:
        return claim(tx, key, resource_id)


def moment(database):
    with database.read() as tx:
        return tx.moment


def test_a_write_that_fails_leaves_nothing(database):
    def fail():
        with database.write() as tx:
            claim(tx, IdempotencyKey("key"), "first")
            raise Invalid("no", "No.")

    with pytest.raises(Invalid):
        fail()
    assert claimed(database, IdempotencyKey("key"), "second") is None


def test_writers_on_separate_connections_take_turns(database, database_url):
    def add_one():
        with closing(Database(database_url)) as own, own.write() as tx:
            tx.lock("counter")
            count = tx.execute(select(heartbeat.c.outage_ms)).scalar_one()
            time.sleep(0.002)
            tx.execute(update(heartbeat).values(outage_ms=count + 1))

    assert race([add_one] * 8) == [None] * 8
    with database.read() as tx:
        assert tx.execute(select(heartbeat.c.outage_ms)).scalar_one() == 8


def test_of_racing_claims_one_wins_and_the_rest_learn_its_result(database):
    results = race(lambda n=n: claimed(database, IdempotencyKey("key"), str(n)) for n in range(8))
    winner = results.index(None)
    assert results.count(str(winner)) == 7


def test_a_key_cannot_be_used_for_another_request(database):
    claimed(database, IdempotencyKey("key", "one body"), "first")
    with pytest.raises(Invalid, match="another body"):
        claimed(database, IdempotencyKey("key", "another"), "second")


def test_idempotency_keys_are_kept_for_a_day(database):
    for key, age in [("old", KEPT_MS + 60_000), ("recent", KEPT_MS - 60_000)]:
        with database.write() as tx:
            claim(tx, IdempotencyKey(key), key)
            tx.execute(
                update(idempotency_keys).where(idempotency_keys.c.key == key).values(created_at=tx.now - age)
            )
    with database.write() as tx:
        delete_expired_keys(tx)
        assert tx.execute(select(idempotency_keys.c.key)).scalars().all() == ["recent"]


def test_the_time_is_in_milliseconds_since_1970(database):
    before = time.time()
    assert before * 1000 - 2 <= moment(database).now <= time.time() * 1000 + 2


def test_play_time_stands_still_through_an_outage_and_goes_on_from_there(database):
    with database.write() as tx:
        last_beat = tx.now - 60_000
        tx.execute(update(heartbeat).values(beat_at=last_beat))
    assert (moment(database).play_time, moment(database).clocks_run) == (last_beat, False)

    with database.write() as tx:
        outage_ms = beat(tx)
    assert outage_ms == tx.now - last_beat
    after = moment(database)
    assert (after.play_time, after.clocks_run) == (after.now - outage_ms, True)
    with database.write() as tx:
        assert beat(tx) == 0


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_full_disk_is_an_outage_and_loses_nothing_committed(database):
    def fill():
        with database.write() as tx:
            tx.execute(text("PRAGMA max_page_count = 1"))
            claim(tx, IdempotencyKey("large"), "x" * 100_000)

    claimed(database, IdempotencyKey("small"), "kept")
    with pytest.raises(DatabaseDown) as down:
        fill()
    assert "full" in down.value.cause
    with database.read() as tx:
        assert tx.execute(select(func.count()).select_from(idempotency_keys)).scalar_one() == 1


@pytest.mark.parametrize("backend", ["postgresql"])
def test_threads_share_no_more_connections_than_the_pool_has(database_url):
    def session():
        with database.write() as tx:
            return tx.execute(text("SELECT pg_backend_pid(), pg_sleep(0.02)")).scalar()

    with closing(Database(database_url, connections=2)) as database:
        assert len(set(race([session] * 8))) == 2


def test_a_half_read_result_does_not_hide_later_commits(database, database_url):
    for key in "abc":
        claimed(database, IdempotencyKey(key), key)
    with database.read() as tx:
        half_read = iter(tx.execute(select(idempotency_keys)))
        next(half_read)
    with closing(Database(database_url)) as other:
        claimed(other, IdempotencyKey("d"), "theirs")
    assert claimed(database, IdempotencyKey("d"), "ours") == "theirs"
