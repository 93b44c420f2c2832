"""The log: one line for each event, on standard error, as JSON or as text, and never with a secret."""

import logging
import os
import re
import sys
import threading
import time
from contextvars import ContextVar
from datetime import UTC, datetime
from urllib.parse import unquote

import orjson

from service.settings import Settings

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_STDERR = 2
_HIDDEN = "[secret]"
_PASSWORD = r"(?:(?<=://)(?P<user>[^\s:/]*:)(?P<in_url>[^\s/]+)(?=@)|(?<=password=)(?P<named>[^\s&]+))"
# Tokens, keys and codes as `new_secret` makes them, and UUIDs, since sign-up takes one as a credential.
_CREDENTIAL = r"(?<![a-z0-9])[a-z2-7]{32}(?![a-z0-9])|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Hiding a shorter password wherever it stands would redact ordinary words, and so give it away.
_SHORTEST_HIDDEN = 10


class Throttle:
    """For a fault that repeats many times a second, which should be logged only now and then."""

    def __init__(self, seconds: float = 10) -> None:
        self._seconds = seconds
        self._next_at = time.monotonic()

    def allows(self) -> bool:
        if time.monotonic() < self._next_at:
            return False
        self._next_at = time.monotonic() + self._seconds
        return True


class Log(logging.Handler):
    """Redacts secrets from every record, since an exception may quote anything."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.log_level.upper())
        self._as_json = settings.log_format == "json" or (
            settings.log_format == "auto" and not os.isatty(_STDERR)
        )
        known = {settings.metrics_token or ""}
        urls = f"{settings.database_url} {settings.database_listen_url} {settings.redis_url}"
        for found in re.finditer(_PASSWORD, urls):
            password = found["in_url"] or found["named"]
            known |= {password, unquote(password)}
        literals = [re.escape(secret) for secret in known if len(secret) >= _SHORTEST_HIDDEN]
        self._secret = re.compile("|".join([_PASSWORD, _CREDENTIAL, *literals]), re.IGNORECASE)

    def handle(self, record: logging.LogRecord) -> bool:
        """Takes no lock: a line is one write, and gevent's locks are not for the threads that search."""
        try:
            fields: dict[str, object] = {"logger": record.name, "request_id": request_id.get()}
            if record.exc_info and record.exc_info[0]:
                fields["exception"] = self._clean(logging.Formatter().formatException(record.exc_info))
            self.write(record.levelname.lower(), self._clean(record.getMessage()), fields)
        except Exception:
            self.handleError(record)
        return True

    def write(self, level: str, message: str, fields: dict[str, object]) -> None:
        """Writes a line that is known to hold no secret. It costs a fraction of what a log record does."""
        line = {"time": datetime.now(UTC), "level": level, "pid": os.getpid(), "message": message}
        line |= {name: value for name, value in fields.items() if value is not None}
        written = orjson.dumps(line, option=orjson.OPT_UTC_Z) if self._as_json else _as_text(line)
        # Not `suppress`, which costs as much as the write. A full disk must not stop the service.
        try:  # noqa: SIM105
            os.write(_STDERR, written + b"\n")
        except OSError:
            pass

    def _clean(self, text: str) -> str:
        text = text.encode(errors="backslashreplace").decode()
        return self._secret.sub(lambda found: (found["user"] or "") + _HIDDEN, text)


def _as_text(line: dict[str, object]) -> bytes:
    at, level, pid, message = (line.pop(name) for name in ("time", "level", "pid", "message"))
    line.pop("logger", None)
    trace = str(line.pop("exception", "")).splitlines()
    words = [f"{at:%Y-%m-%d %H:%M:%S}Z [{pid}] {level}: {message}", *(f"{k}={v}" for k, v in line.items())]
    return "\n    ".join(map(_printable, [" ".join(words), *trace])).encode()


def _printable(text: str) -> str:
    return text if text.isprintable() else repr(text)[1:-1]


def log_to_stderr(settings: Settings) -> Log:
    """Takes over every logger, and warnings and uncaught exceptions too."""
    log = Log(settings)
    logging.basicConfig(handlers=[log], level=max(log.level, logging.WARNING), force=True)
    logging.getLogger("service").setLevel(log.level)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _trace: log_uncaught(error)
    threading.excepthook = lambda failure: log_uncaught(failure.exc_value)
    return log


def log_uncaught(error: BaseException | None) -> None:
    if not isinstance(error, SystemExit):
        logging.getLogger("service").error("Uncaught exception.", exc_info=error)
