"""Gauges of an API process's load. They are sampled once a second, which costs requests nothing."""

import resource
import sys

from flask import Flask
from prometheus_client import Gauge

from service import __version__


def _summed(name: str, description: str) -> Gauge:
    return Gauge(f"crownhead_{name}", description, multiprocess_mode="livesum")


_PROCESSES = Gauge("crownhead_processes", "API processes.", ["version"], multiprocess_mode="livesum")
_CONNECTIONS = _summed("connections", "Open connections from clients.")
_REQUESTS_QUEUED = _summed("requests_queued", "Requests that have arrived and not yet begun.")
_WAITERS = _summed("waiters", "Requests that are held until something changes.")
_SEARCHES_RUNNING = _summed("searches_running", "Searches in a thread.")
_SEARCHES_QUEUED = _summed("searches_queued", "Searches that wait for a thread.")
_MEMORY = Gauge(
    "crownhead_peak_memory_bytes", "The most that any API process has held.", multiprocess_mode="livemax"
)


def sample_process(app: Flask, connections: int, requests_queued: int) -> None:
    _PROCESSES.labels(__version__).set(1)
    _CONNECTIONS.set(connections)
    _REQUESTS_QUEUED.set(requests_queued)
    _WAITERS.set(app.extensions["database"].wakeups.waiting)
    _SEARCHES_RUNNING.set(app.extensions["search_pool"].running)
    _SEARCHES_QUEUED.set(app.extensions["search_pool"].waiting)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    _MEMORY.set(peak if sys.platform == "darwin" else 1024 * peak)
