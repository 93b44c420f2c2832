"""Running a function in a real thread, so that the event loop goes on."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar, cast

from gevent import monkey
from gevent.threadpool import ThreadPool

from service.api.http.concurrency import HANG_UP_POLL_SECONDS, Client
from service.bot.priority import lower_thread_priority

Result = TypeVar("Result")


class Threads:
    """Hold a `FairQueue`'s slot for each call, so that no call waits here."""

    def __init__(self, count: int, *, low_priority: bool) -> None:
        self._count, self._low_priority = count, low_priority

    @cached_property
    def _pool(self) -> ThreadPool:
        return ThreadPool(self._count)

    def run(
        self, work: Callable[[], Result], client: Client, stop: Callable[[], None] | None = None
    ) -> Result:
        """If the client hangs up, `stop` is called to make `work` end early, and its result is dropped."""
        if not monkey.is_module_patched("threading"):
            return work()  # not under gevent, so the request has a real thread already

        def attempt() -> Result | Exception:
            if self._low_priority:
                lower_thread_priority()
            try:
                return work()
            except Exception as error:  # gevent would log even an ordinary refusal as a crash
                return error

        running = self._pool.spawn(attempt)
        while stop and not running.ready():
            running.wait(HANG_UP_POLL_SECONDS)
            if not running.ready() and client.has_hung_up():
                stop()
                running.wait()
                client.require_connected()
        result = cast("Result | Exception", running.get())
        if isinstance(result, Exception):
            raise result
        return result
