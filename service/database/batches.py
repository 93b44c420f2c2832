"""Long tasks that are done as many short transactions."""

import time

_PAUSE_SECONDS = 0.002


def pause() -> None:
    """Call it between two batches. SQLite never waits on a socket, so other requests would get no turn."""
    time.sleep(_PAUSE_SECONDS)
