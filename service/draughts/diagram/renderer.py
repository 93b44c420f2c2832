"""SVG to PNG in a process of its own, since resvg holds Python's lock and would stop a whole server."""

import os
import subprocess
import sys

_TIMEOUT_SECONDS = 30


def render_png(svg: str) -> bytes:
    """Other threads run meanwhile. No font is read."""
    command = [sys.executable, "-P", __file__]
    # Its standard error is captured, or a traceback would land as plain text among the server's log lines.
    done = subprocess.run(command, input=svg.encode(), capture_output=True, timeout=_TIMEOUT_SECONDS)
    if done.returncode:
        raise RuntimeError(f"The renderer ended with status {done.returncode}: {done.stderr.decode()}")
    return done.stdout


if __name__ == "__main__":
    import resvg_py

    os.nice(5)
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(sys.stdin.buffer.read().decode(), skip_system_fonts=True))
