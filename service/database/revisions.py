"""Whether a database has this release's schema, without the memory that importing Alembic takes."""

from importlib.resources import files

from sqlalchemy import exc, text

from service.database.transactions import Transaction

LATEST_REVISION = max(
    script.name.partition("_")[0]
    for script in (files("service.migrations") / "versions").iterdir()
    if script.name[0].isdigit()
)


def revision_of(tx: Transaction) -> str:
    """The schema's revision, or "" before the first migration. Later revisions sort higher."""
    try:
        return str(tx.execute(text("SELECT version_num FROM alembic_version")).scalar() or "")
    except exc.DBAPIError as error:
        if isinstance(error, exc.ProgrammingError) or "no such table" in str(error):
            return ""
        raise
