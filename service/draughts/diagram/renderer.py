"""SVG to PNG in a process of its own, since resvg holds Python's lock and would stop a whole server."""

import os
import subprocess
import sys

_PATIENCE_SECONDS = 30


def render_png(svg: str) -> bytes:
    """Other threads run meanwhile. No font is read."""
    command = [sys.executable, "-P", __file__]
    return subprocess.run(
        command, input=svg.encode(), stdout=subprocess.PIPE, check=True, timeout=_PATIENCE_SECONDS
    ).stdout


if __name__ == "__main__":
    import resvg_py

    os.nice(5)
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(sys.stdin.buffer.read().decode(), skip_system_fonts=True))
