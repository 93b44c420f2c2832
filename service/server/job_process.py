"""The worker that `crownhead serve` keeps running. The master imports this, so it imports little."""

import subprocess
import sys
import time

CROWNHEAD = (sys.executable, "-P", "-m", "service.cli")

_RESTART_SECONDS = 2
_STOP_SECONDS = 5


class JobProcess:
    """It stops when its standard input closes, so it ends with the master however that ends."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._next_start = time.monotonic()

    def keep_running(self) -> int | None:
        """Returns the process id, if one had to be started."""
        if (self._process and self._process.poll() is None) or time.monotonic() < self._next_start:
            return None
        self.close_pipe()
        self._next_start = time.monotonic() + _RESTART_SECONDS
        self._process = subprocess.Popen([*CROWNHEAD, "worker", "--attached"], stdin=subprocess.PIPE)
        return self._process.pid

    def close_pipe(self) -> None:
        """Closes this process's end of the pipe. A fork of the master must, or the worker cannot stop."""
        if self._process and self._process.stdin:
            self._process.stdin.close()

    def stop(self) -> None:
        if self._process is None:
            return
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
