"""Lowering a search thread's scheduling priority, so that requests are served first."""

import os
import sys
import threading
from contextlib import suppress


def lower_thread_priority(niceness: int = 10) -> None:
    """Lowers the calling thread's priority, for good."""
    if sys.platform == "linux":  # elsewhere a priority belongs to the whole process
        with suppress(PermissionError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), niceness)
