"""Playing a level's reply in the process that took the move, and waiting for it."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from service.api.http.context import database
from service.api.http.search_pool import search_pool
from service.api.http.threads import Result
from service.api.http.work import off_loop_runner
from service.database import Database
from service.database.connections import DatabaseDown
from service.draughts import EffortExceeded, effort_limit
from service.games.game import Game
from service.games.replies import Think, hand_over_reply, play_reply
from service.games.scoresheet import QUICK_EFFORT, Runner
from service.games.store import get_game
from service.refusals import Refusal, TooFrequent, TryLater

log = logging.getLogger(__name__)


def with_reply(game: Game, wait_ms: int) -> Game:
    """The game after the reply that it owes, or as it was if that takes too long.

    Whatever led to `game` is stored already, so nothing that goes wrong here is the caller's failure.
    """
    if not game.owes_reply:
        return game
    stored, give_up_at = database(), time.monotonic() + wait_ms / 1000
    if game.reply_is_ours:
        replied: list[Game] = []
        reply = partial(_reply, stored, game, _thinker(), _runner())
        # The reply is played even if this request is answered first.
        replying = threading.Thread(target=lambda: replied.extend(reply()), daemon=True)
        replying.start()
        replying.join(wait_ms / 1000)
        if replied:
            return replied[0]

    def has_moved_on(present: Game) -> bool:
        return not present.owes_reply or present.position_version != game.position_version

    left_ms = int(1000 * (give_up_at - time.monotonic()))
    if left_ms > 0:
        with suppress(DatabaseDown):
            return stored.wakeups.wait_for(game.id, partial(get_game, stored, game.id), has_moved_on, left_ms)
    return game


def _thinker() -> Think | None:
    """A caller who is past the limit on searches waits for a worker, in place of being refused."""
    try:
        return search_pool(for_stored_reply=True).choose
    except TooFrequent:
        return None


def _runner() -> Runner:
    """As `bounded`, for a thread that has no request context."""
    off_loop = off_loop_runner()

    def run(work: Callable[[], Result], /) -> Result:
        with suppress(EffortExceeded), effort_limit(QUICK_EFFORT):
            return work()
        return off_loop(work)

    return run


def _reply(stored: Database, game: Game, think: Think | None, run: Runner) -> list[Game]:
    try:
        if think:
            with suppress(TryLater):
                return [play_reply(stored, game, think, run)]
        hand_over_reply(stored, game)
    except Refusal as refusal:  # the lease runs out, and a worker tries again
        log.info("The reply in game %s is put off: %s", game.id, refusal)
    return []
