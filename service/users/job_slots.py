"""Sharing the workers fairly among users.

For each kind of job, a user has one slot in the queue. The slot is freed when a worker starts the job, and
the user's next job then joins the back of the queue. So users are served round-robin however much each has
waiting, and one user can still keep any number of idle workers busy.
"""

from typing import Any

from sqlalchemy import Select, bindparam, delete, exists, func, select

from service.database import Database, Transaction
from service.database.leases import Lease
from service.database.wakeups import SWEEPER
from service.users.tables import job_slots

LEASE_MS = 5_000
"""How long after a worker's death, or the loss of a message, its job is queued again."""

_SLOT = Lease(job_slots.c.lease_ends, LEASE_MS)
_USERS_AT_ONCE = 200


class JobSlots:
    def __init__(self, kind: str, due: Select[*tuple[Any, ...]]) -> None:
        """`due` selects the jobs that may start at the parameter `now`.

        Its columns are the user, the time when the job fell due, and the job's `id` and `number`. The number
        must change once the job is done, so that a message that arrives twice frees no later job's slot.
        """
        self._kind = kind
        user_id, due_at, job_id, number = due.selected_columns
        is_taken = exists().where(
            job_slots.c.kind == kind, job_slots.c.user_id == user_id, ~_SLOT.is_free(bindparam("now"))
        )
        place = func.row_number().over(partition_by=user_id, order_by=(due_at, job_id))
        ranked = due.add_columns(place).where(~is_taken).subquery()
        user_id, due_at, job_id, number, rank = ranked.columns
        self._next = select(user_id, job_id, number).where(rank == 1).order_by(due_at).limit(_USERS_AT_ONCE)

    def take_due(self, database: Database) -> list[tuple[str, int]]:
        """The id and number of the oldest due job of each user whose slot is free. It takes those slots."""
        with database.read() as tx:
            due = tx.execute(self._next, {"now": tx.now}).all()
        if not due:
            return []
        with database.write() as tx:
            tx.lock("job slots")
            tx.execute(delete(job_slots).where(_SLOT.is_free(tx.now)))
            return [
                (job_id, number)
                for user_id, job_id, number in due
                if _SLOT.insert(tx, kind=self._kind, user_id=user_id, job_id=job_id, number=number)
            ]


def free_slot(tx: Transaction, job_id: str, number: int) -> None:
    """Call it in the transaction that starts a job, even if the job turns out to be no longer wanted."""
    held = delete(job_slots).where(job_slots.c.job_id == job_id, job_slots.c.number == number)
    if tx.execute(held).rowcount:
        tx.notify(SWEEPER)
