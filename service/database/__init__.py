"""Connections, transactions and wake-ups, alike on SQLite and PostgreSQL."""

from service.database.connections import Database
from service.database.prepared import Prepared
from service.database.transactions import Transaction

__all__ = ["Database", "Prepared", "Transaction"]
