import pytest
from sqlalchemy import select

from service.database.leases import Lease
from service.users.tables import job_slots
from tests.races import race

LEASE = Lease(job_slots.c.lease_ends, 60_000, attempts=job_slots.c.number)
ROW = {"kind": "test", "user_id": "ada", "job_id": "job", "number": 0}


@pytest.fixture
def write(database):
    def in_transaction(method, **values):
        with database.write() as tx:
            return method(tx, **values)

    return in_transaction


def test_one_of_those_who_race_gets_a_lease_and_each_lease_is_counted(write, database):
    assert sorted(race([lambda: write(LEASE.insert, **ROW)] * 4)) == [False, False, False, True]
    assert not write(LEASE.acquire)
    write(LEASE.release, job_id="done")
    assert sorted(race([lambda: write(LEASE.acquire)] * 4)) == [False, False, False, True]
    with database.read() as tx:
        assert tx.execute(select(job_slots.c.job_id, job_slots.c.number)).all() == [("done", 1)]


def test_a_lease_that_has_run_out_is_anyones(write):
    assert write(Lease(job_slots.c.lease_ends, duration_ms=-1).insert, **ROW)
    assert write(LEASE.acquire)
