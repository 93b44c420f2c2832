"""Real servers on loopback, for tests and benchmarks."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager
from typing import NamedTuple

import ephemeral_port_reserve
import requests

from service.server.job_process import CROWNHEAD


class Running(NamedTuple):
    url: str
    process: subprocess.Popen


def free_port():
    """For a minute the kernel gives it to nobody else, so two tests cannot be handed the same one."""
    return ephemeral_port_reserve.reserve()


def eventually(look, seconds=60):
    give_up_at = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.05)
    return seen


def wait_until_up(url, process, seconds=90):
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        try:
            requests.get(url, timeout=seconds)
        except requests.ConnectionError:
            time.sleep(0.05)
        else:
            return
    raise RuntimeError(f"{process.args} did not come up (exit status {process.poll()})")


@contextmanager
def serving(folder, workers=1, port=None, crownhead=CROWNHEAD, **environment):
    """`crownhead serve`, keeping its data and `server.log` in `folder`."""
    address = f"127.0.0.1:{port or free_port()}"
    inherited = {
        name: value
        for name, value in os.environ.items()
        # With no bytecode kept, each of a server's processes would spend seconds compiling its libraries.
        if not name.startswith(("CROWNHEAD_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE"))
    }
    with (folder / "server.log").open("ab") as log:
        process = subprocess.Popen(
            [*crownhead, "serve", "--bind", address, "--workers", str(workers)],
            cwd=folder,
            env=inherited | environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        wait_until_up(f"http://{address}/healthz", process)
        yield Running(f"http://{address}", process)
    finally:
        process.send_signal(signal.SIGQUIT)
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()
