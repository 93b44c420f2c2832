"""Where a server's processes keep their metrics. The master imports this, and so not prometheus-client."""

import fcntl
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

_PREFIX = "crownhead-metrics-"
# The files are mapped into memory, and a process that writes to a mapping on a full disk is killed.
_IN_MEMORY = "/dev/shm"


class MetricsFolder:
    """Make it before forking. It is locked while any process lives, which tells it from an abandoned one."""

    def __init__(self) -> None:
        parent = Path(_IN_MEMORY if os.access(_IN_MEMORY, os.W_OK) else tempfile.gettempdir())
        for leftover in parent.glob(f"{_PREFIX}*"):
            _remove_if_abandoned(leftover)
        self._path = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=parent))
        fcntl.flock(os.open(self._path, os.O_RDONLY), fcntl.LOCK_SH)
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(self._path)

    def forget(self, pid: int) -> None:
        """Drops a dead process's gauges, and keeps its counters."""
        for gauges in self._path.glob(f"gauge_live*_{pid}.db"):
            gauges.unlink(missing_ok=True)

    def remove(self) -> None:
        shutil.rmtree(self._path, ignore_errors=True)


def _remove_if_abandoned(folder: Path) -> None:
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
        try:
            if os.fstat(handle).st_mtime < time.time() - 60:  # or its server may be about to lock it
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(folder)
        finally:
            os.close(handle)
