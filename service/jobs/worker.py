"""A worker process: Huey's consumer and a sweeper. Jobs run in threads, since searches release the GIL."""

import logging
import os
import signal
import sys
import threading
from functools import partial

from service.database import Database
from service.jobs.job import all_jobs
from service.jobs.queue import Queue
from service.jobs.sweeper import Sweeper

log = logging.getLogger(__name__)

_GRACE_SECONDS = 3  # for jobs under way at SIGTERM; any that is cut short is queued again


def run_worker(database: Database, threads: int, redis_url: str | None = None) -> None:
    """Runs until SIGTERM or SIGINT."""
    jobs = all_jobs()
    queue = Queue(database, jobs, redis_url)
    for part in ("Worker", "Scheduler"):
        logging.getLogger(f"huey.consumer.{part}").addFilter(partial(_shorten_outages, queue))
    stopping = threading.Event()
    threading.Thread(target=Sweeper(database, jobs, queue.put).run, args=[stopping], daemon=True).start()
    log.info("Taking jobs, %d at a time.", threads)
    try:
        queue.huey.create_consumer(
            workers=threads,
            periodic=False,
            scheduler_interval=60,
            initial_delay=0.005,
            max_delay=2 if redis_url else 0.1,  # Redis is not polled, so there it is the delay after an error
            graceful_signal="TERM",
            shutdown_timeout=_GRACE_SECONDS,
        ).run()
    finally:
        stopping.set()
        queue.close()


def _shorten_outages(queue: Queue, record: logging.LogRecord) -> bool:
    """Huey logs a traceback each time that it fails to read the queue. Jobs log their own errors."""
    error = record.exc_info[1] if record.exc_info else None
    if error:
        queue.report_outage(error)
    return error is None


def stop_when_input_closes() -> None:
    """Stops this process when the parent that holds its standard input ends, even by SIGKILL."""

    def watch() -> None:
        while os.read(sys.stdin.fileno(), 1024):
            pass
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
