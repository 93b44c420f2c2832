"""PostgreSQL, reached directly or through a pooler such as PgBouncer.

Import this only when it is needed: psycopg cooperates with gevent only if it is imported after the patching.
"""

from service.database.postgres.backend import Postgres

__all__ = ["Postgres"]
