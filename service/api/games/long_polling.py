"""Holding a request until something changes, or until its caller's token is revoked."""

from collections.abc import Callable
from contextlib import suppress

from service.api.http.auth import confirm_caller, optional_caller
from service.api.http.context import database
from service.games.lists import GamePage
from service.refusals import Forbidden, Unauthenticated
from service.users.tokens import revocation_topic


def wait_until(topic: str, has_news: Callable[[], object], wait_ms: int) -> bool:
    """As `Wakeups.wait_until`, but it raises `Unauthenticated` once the request's token is revoked."""
    stored, asking = database(), None
    with suppress(Unauthenticated, Forbidden):  # a game can be read with no token, so also with a bad one
        asking = optional_caller()
    if asking is None:
        return stored.wakeups.wait_until(topic, has_news, wait_ms)

    def has_news_for_caller() -> object:
        if news := has_news():
            return news
        with stored.read() as tx:
            confirm_caller(tx)
        return False

    owners = filter(None, [asking.app_id, asking.user.id if asking.user else None])
    return stored.wakeups.wait_until([topic, *map(revocation_topic, owners)], has_news_for_caller, wait_ms)


def wait_for_games(topic: str, read: Callable[[], GamePage], wait_ms: int) -> GamePage:
    """The first page that `read` finds with a game in it, or an empty one when the wait is up."""
    latest: list[GamePage] = []

    def has_games() -> object:
        latest[:] = [read()]
        return latest[0].items

    return latest[0] if wait_ms and wait_until(topic, has_games, wait_ms) else read()
