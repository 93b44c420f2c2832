"""Leases: a process claims the work in a row for a limited time, so another can take over if it dies.

A lease is not a lock. A slow holder may still be working when the next one starts, so whoever stores a result
must first check that it is still wanted.
"""

from dataclasses import dataclass

from sqlalchemy import Column, ColumnElement, update

from service.database.transactions import Transaction


@dataclass(frozen=True)
class Lease:
    """`ends_at` holds the time from which anyone may take a row's work, or NULL if the row has none.

    `attempts`, if given, counts the leases taken, so that work which keeps failing can be given up.
    In each method, `rows` are the conditions that select the row.
    """

    ends_at: Column[int]
    duration_ms: int
    attempts: Column[int] | None = None

    def is_free(self, now: int | ColumnElement[int]) -> ColumnElement[bool]:
        """Selects the rows that have work, and no holder."""
        return self.ends_at <= now

    def acquire(self, tx: Transaction, *rows: ColumnElement[bool]) -> bool:
        """False if another process holds the lease, or if there is no such work."""
        taken: dict[Column[int], object] = {self.ends_at: tx.now + self.duration_ms}
        if self.attempts is not None:
            taken[self.attempts] = self.attempts + 1
        free = update(self.ends_at.table).where(self.is_free(tx.now), *rows)
        return tx.execute(free.values(taken)).rowcount > 0

    def insert(self, tx: Transaction, **row: object) -> bool:
        """Adds a row that is leased to the caller. False if a row with its key exists."""
        leased = row | {self.ends_at.name: tx.now + self.duration_ms}
        added = tx.insert(self.ends_at.table).on_conflict_do_nothing().returning(self.ends_at)
        return tx.execute(added, leased).first() is not None

    def release(self, tx: Transaction, *rows: ColumnElement[bool], **values: object) -> None:
        """Ends the lease now, and stores `values` in its row."""
        held = update(self.ends_at.table).where(self.ends_at.is_not(None), *rows)
        tx.execute(held.values({self.ends_at.name: tx.now, **values}))
