"""The sweeper's heartbeat. While it is missing, clocks stand still, so nobody loses on time in an outage."""

from sqlalchemy import select, text, update

from service.database.tables import heartbeat
from service.database.transactions import Transaction


def beat(tx: Transaction) -> int:
    """Records a heartbeat. Returns the milliseconds of the outage that it ends, or 0."""
    outage_ms: int = tx.execute(select(heartbeat.c.outage_ms).with_for_update()).scalar_one()
    total_ms = tx.now - tx.moment.play_time
    tx.execute(update(heartbeat).values(beat_at=tx.now, outage_ms=total_ms))
    return total_ms - outage_ms


def check_disk_space(tx: Transaction) -> None:
    """Fails on a full disk, where PostgreSQL would still store a heartbeat, which rewrites one row.

    The rows that this counts do not fit in `work_mem`, so they need a temporary file.
    """
    if tx.dialect == "postgresql":
        tx.execute(text("SET LOCAL work_mem = '64kB'"))
        tx.execute(text("SELECT count(*) FROM generate_series(1, 10000)"))
