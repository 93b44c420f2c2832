"""Running the API under gunicorn. The master imports this, so only the API processes import the app."""

import logging
import resource
from typing import TYPE_CHECKING

from gunicorn.app.base import BaseApplication
from gunicorn.config import Config
from gunicorn.glogging import Logger

from service.logs import log_to_stderr
from service.server.connection import MAX_HEAD_FIELDS
from service.server.job_process import JobProcess
from service.server.metrics_folder import MetricsFolder
from service.server.worker import Master
from service.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

MAX_REQUEST_LINE = 8190
"""The most that gunicorn allows."""

_LAST_RESPONSES_SECONDS = 5  # for an API process to refuse what it could not finish, before it is killed
_OTHER_FILES = 500  # the database's, and the connections that are being turned away

log = logging.getLogger(__name__)


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.job_process = JobProcess()
        self.log = log_to_stderr(settings)
        self.metrics = MetricsFolder()
        super().__init__()

    def load_config(self) -> None:
        host = self.settings.host
        options = {
            "bind": f"{f'[{host}]' if ':' in host else host}:{self.settings.port}",
            "workers": self.settings.api_processes,
            "worker_class": "service.server.worker.Worker",
            "worker_connections": _room_for(self.settings.connections),
            "graceful_timeout": self.settings.stop_timeout_ms // 1000 + _LAST_RESPONSES_SECONDS,
            "sendfile": False,  # it would go round the time limits of `Connection`
            "loglevel": "info" if self.settings.log_level == "debug" else self.settings.log_level,
            "keepalive": 75,
            "limit_request_line": MAX_REQUEST_LINE,
            "limit_request_fields": MAX_HEAD_FIELDS,
            "control_socket_disable": True,
            "proc_name": "crownhead",
            "forwarded_allow_ips": ",".join(map(str, self.settings.trusted_proxies)),
            "logger_class": _Logger,
            "post_fork": lambda _master, _worker: self.job_process.close_pipe(),
            "post_request": lambda worker, _request, environ, response: worker.record(environ, response),
            "child_exit": lambda _master, worker: self.metrics.forget(worker.pid),
            "on_exit": lambda _master: self._clean_up(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        from service.api.app import create_app
        from service.bot.identity import load_data

        load_data()  # so that the first timed search is not late
        return create_app(self.settings)

    def run(self) -> None:
        Master(self).run()

    def _clean_up(self) -> None:
        self.job_process.stop()
        self.metrics.remove()


def _room_for(connections: int) -> int:
    """Raises the limit on open files, which is often only 1,024. Returns how many connections fit in it."""
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = connections + _OTHER_FILES
    if files != resource.RLIM_INFINITY and files < wanted:
        files = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (files, most))
        except (ValueError, OSError):  # macOS has a further limit of its own
            files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        if files < wanted:
            connections = max(files - _OTHER_FILES, files // 2)
            log.warning("The limit on open files leaves room for %d connections a process.", connections)
    return connections


class _Logger(Logger):  # type: ignore[misc]
    """gunicorn's own messages, in our log."""

    def setup(self, cfg: Config) -> None:
        super().setup(cfg)
        self.error_log.handlers.clear()
        self.error_log.propagate = True
