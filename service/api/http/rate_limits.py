"""Token buckets for what is costly. Each process counts for itself, and no other route is slowed."""

import math
from collections import OrderedDict
from collections.abc import Sequence
from enum import StrEnum
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from flask import current_app, g, request
from token_bucket import Limiter, MemoryStorage

from service.refusals import TooFrequent
from service.settings import Settings

MOST_BUCKETS = 50_000


class Cost(StrEnum):
    SIGNUP = "sign-ups"
    GAME = "new games"
    SEARCH = "searches"
    WRITE = "changes"


class _BoundedStorage(MemoryStorage):
    """Forgets whoever has been quiet for longest, so that new addresses cannot fill the memory."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[str | bytes, list[float]] = OrderedDict()

    def replenish(self, key: str | bytes, rate: float, capacity: int) -> None:
        super().replenish(key, rate, capacity)
        self._buckets.move_to_end(key)
        if len(self._buckets) > MOST_BUCKETS:
            self._buckets.popitem(last=False)


class Allowance:
    """So many in a period, for each key. All may be spent at once."""

    def __init__(self, count: int, seconds: int) -> None:
        self._rate = count / seconds
        self._storage = _BoundedStorage()
        self._limiter = Limiter(self._rate, count, self._storage)

    def spend(self, key: str) -> int:
        """0 if there was one to spend, or else the seconds until there is."""
        if self._limiter.consume(key):
            return 0
        return max(1, math.ceil((1 - self._storage.get_token_count(key)) / self._rate))


def allowances(settings: Settings) -> dict[tuple[Cost, bool], Allowance]:
    """By cost, and by whether the caller is an app."""
    limits = {
        Cost.SIGNUP: (settings.signups_per_hour, 3600),
        Cost.GAME: (settings.games_per_minute, 60),
        Cost.SEARCH: (settings.searches_per_minute, 60),
        Cost.WRITE: (settings.writes_per_minute, 60),
    }
    return {
        (cost, is_app): Allowance(count * (settings.app_rate_factor if is_app else 1), seconds)
        for cost, (count, seconds) in limits.items()
        for is_app in (False, True)
        if settings.rate_limits
    }


def spend(cost: Cost) -> None:
    """Charges the app or user who has signed in to this request, or else its address. Once a request."""
    caller = g.get("caller")
    is_app = caller is not None and caller.token_id is None
    allowance = current_app.extensions["allowances"].get((cost, is_app))
    if allowance is None or cost in g.setdefault("spent", set()):
        return
    if caller:
        key = caller.app_id if is_app else caller.user.id
    else:
        proxies = current_app.extensions["settings"].trusted_proxies
        key = caller_address(request.remote_addr or "", request.headers.get("X-Forwarded-For", ""), proxies)
    if seconds := allowance.spend(key):
        raise TooFrequent("rate_limited", f"Too many {cost}. Try again in {seconds} s.", seconds)
    g.spent.add(cost)


def caller_address(peer: str, forwarded_for: str, proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """The nearest hop that is not a proxy of ours; whatever stands before it is the caller's own claim."""
    address = _read_address(peer)
    for hop in reversed(forwarded_for.split(",")):
        if address is None or not any(address in network for network in proxies):
            break
        if (earlier := _read_address(hop)) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("[") or text.count(":") == 1:  # some proxies add the port
        text = text.partition("]")[0][1:] if text.startswith("[") else text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
