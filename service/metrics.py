"""Serving the metrics, and deciding who may read them. Each metric is defined where it is counted.

Under `crownhead serve` every process counts into a shared folder, so any one can report for all.
"""

import hmac
import os
import threading
from collections.abc import Iterable
from ipaddress import ip_address
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, make_server
from wsgiref.types import StartResponse, WSGIEnvironment

from prometheus_client import REGISTRY, CollectorRegistry, disable_created_metrics, generate_latest
from prometheus_client.exposition import ThreadingWSGIServer
from prometheus_client.multiprocess import MultiProcessCollector

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"
SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)
NOT_FOR_YOU = "Metrics need CROWNHEAD_METRICS_TOKEN as a bearer token or, if none is set, a local caller."

_RELAYED = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_VIA", "HTTP_ORIGIN")

disable_created_metrics()  # type: ignore[no-untyped-call]


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def may_read(environ: WSGIEnvironment, token: str | None) -> bool:
    """A proxy or a web page on this machine calls from loopback too, but on behalf of anybody."""
    if token:
        scheme, _, sent = environ.get("HTTP_AUTHORIZATION", "").partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(sent.strip().encode(), token.encode())
    # Left to its defaults, nginx adds no header, but it speaks HTTP/1.0.
    if environ["SERVER_PROTOCOL"] == "HTTP/1.0" or any(header in environ for header in _RELAYED):
        return False
    address = ip_address(environ["REMOTE_ADDR"])
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


class _QuietHandler(WSGIRequestHandler):
    timeout = 10

    def log_message(self, *_: Any) -> None:
        pass


def serve_metrics(host: str, port: int, token: str | None) -> None:
    """In the background, for a process that has no API. Raises `OSError` if it cannot listen there."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        allowed = may_read(environ, token)
        start_response("200 OK" if allowed else "403 Forbidden", [("Content-Type", MEDIA_TYPE)])
        return [exposition() if allowed else NOT_FOR_YOU.encode()]

    server = make_server(host, port, answer, ThreadingWSGIServer, _QuietHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
