"""Consistent copies of a live SQLite database, for backup and restore."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from service.refusals import Conflict, Invalid, NotFound


def open_existing(path: Path) -> sqlite3.Connection:
    """Unlike `sqlite3.connect`, this never makes an empty database of a mistyped name."""
    if not path.is_file():
        raise NotFound("no_database", f"There is no database at {path}.")
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, isolation_level=None)


@contextmanager
def snapshot(source: Path, target: Path) -> Iterator[Path]:
    """Yields a verified temporary copy, renamed to `target` when the block ends. No writer is blocked.

    However this ends, `target` is either whole and on disk, or as it was before.
    """
    if target.resolve() == source.resolve():
        raise Conflict("same_file", f"{target} is the database itself.")
    try:
        with (
            closing(open_existing(source)) as original,
            TemporaryDirectory(prefix=f".{target.name}.", dir=target.parent) as folder,
        ):
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            _copy(original, draft, source)
            yield draft
            if Path(f"{draft}-wal").exists():
                raise OSError("the last changes could not be written")
            _sync(draft)
            draft.replace(target)
        _sync(target.parent)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Invalid("copy_failed", f"Cannot copy {source} to {target}: {cause}.") from None


def _copy(original: sqlite3.Connection, draft: Path, source: Path) -> None:
    if not original.execute("SELECT 1 FROM sqlite_master WHERE name = 'heartbeat'").fetchall():
        raise Invalid("not_a_database", f"{source} is not a Crownhead database.")
    # One read transaction, which also leaves out the free pages where erased users' rows linger.
    original.execute("VACUUM INTO ?", [str(draft)])
    with closing(open_existing(draft)) as copy:
        [(verdict,)] = copy.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Invalid("database_damaged", f"{source} is damaged: {verdict}.")


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
