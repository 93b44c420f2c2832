"""Running a server and reading its costs from /proc, so on Linux."""

import http.client
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import click

from tests.servers import Running, free_port, wait_until_up

CALLERS = 6


def processor_seconds(pid):
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def api_processes(server):
    """Forked from the master, unlike the worker, so they have its command line."""
    master = Path(f"/proc/{server.process.pid}/cmdline").read_bytes()
    return [
        pid for pid in children(server.process.pid) if Path(f"/proc/{pid}/cmdline").read_bytes() == master
    ]


def peak_megabytes(pid):
    [line] = [
        line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith("VmHWM")
    ]
    return int(line.split()[1]) / 1024


@contextmanager
def running(*command):
    """Another server. `{port}` in its command stands for a free loopback port."""
    port = free_port()
    arguments = [argument.replace("{port}", str(port)) for argument in command]
    with subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_until_up(f"http://127.0.0.1:{port}/none", process)
            yield Running(f"http://127.0.0.1:{port}", process)
        finally:
            process.terminate()


class Caller:
    """One kept-alive connection."""

    def __init__(self, server):
        self._connection = http.client.HTTPConnection(urlsplit(server.url).netloc)

    def call(self, path, body=None):
        """The seconds that it took."""
        started = time.perf_counter()
        self._connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
        response = self._connection.getresponse()
        content = response.read()
        assert response.status == 200, content
        return time.perf_counter() - started


def cost(server, pids, calls):
    """The processor seconds that these processes spend on the calls, sent so that they are kept busy."""

    def send(share):
        caller = Caller(server)
        for call in share:
            caller.call(*call)

    before, size = sum(map(processor_seconds, pids)), len(calls) // CALLERS
    with ThreadPoolExecutor(CALLERS) as pool:
        list(pool.map(send, (calls[start : start + size] for start in range(0, len(calls), size))))
    return sum(map(processor_seconds, pids)) - before


def report(what, ratios):
    click.echo(f"{what}: {median(ratios):.2f} (rounds {min(ratios):.2f} to {max(ratios):.2f})")
