"""The former names of `service.database.idempotency`."""

from service.database.idempotency import IdempotencyKey as Receipt
from service.database.idempotency import claim
from service.database.idempotency import find_result as recall
from service.database.idempotency import replace_result as amend

__all__ = ["Receipt", "amend", "claim", "recall"]
