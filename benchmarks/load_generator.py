"""An open-loop load generator: it calls at a set rate whether or not the service keeps up.

At 1x there are each second 200 stateless calls, 50 stored moves and 20 `club` replies, half of those in
stored games, and each of 1,000 stored games has a client waiting on it. Above 1x, the further `bot-move`
calls all come from one greedy address.
"""

import asyncio
import random
import time
from array import array
from collections import Counter, defaultdict
from itertools import cycle

import orjson

from benchmarks.http_client import Client, request
from benchmarks.speed import middlegames
from benchmarks.storing import games_at_ply
from service.draughts import Color
from service.games.clock import Clock, TimeControl
from service.games.game import Game
from service.games.matchmaking import level_player, user_player
from service.games.store import read_game, save
from service.users.accounts import sign_up

WAITERS = 1_000
RATES = {"stateless": 200, "club": 10, "move": 50}

_AGAINST_CLUB = 5  # one game in this many
_GAMES_A_USER = 10
_CLOCK = {"initial_ms": 86_400_000, "increment_ms": 1_000}
_TICK_SECONDS = 0.005
_ARRIVAL_SECONDS = 10
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 2, 8  # as the board backs off
_MOST_UNANSWERED = 5_000


class Pairing:
    """Two users, or one against `club`, who begin another game when one ends."""

    def __init__(self, tokens, game):
        self.tokens, self.id, self.version = tokens, game.id, game.version
        self.turn, self.moves = game.turn.value, [move.notation for move in game.sheet.history.legal_moves]
        self.is_over = self.is_moving = False
        self.heard, self.moved_at = game.version, None

    def see(self, game):
        if game["id"] == self.id and game["version"] >= self.version:
            self.version, self.turn = game["version"], game["position"]["turn"]
            self.moves = [move["notation"] for move in game["position"]["legal_moves"]]
            self.is_over = game["status"] == "finished"


def create_pairings(database, count):
    """Their games are at all stages, and are stored directly, which is quicker than playing them."""
    sheets = cycle([sheet for ply in (0, 10, 20, 30, 40) for sheet in games_at_ply(ply, 5)])
    pairings = []
    while len(pairings) < count:
        members = {color: sign_up(database) for color in Color}
        with database.write() as tx:
            for number in range(_GAMES_A_USER):
                players = {color: user_player(tx, user, "american") for color, (user, _) in members.items()}
                tokens = {color.value: token.secret for color, (_, token) in members.items()}
                if number % _AGAINST_CLUB == 0:
                    players[Color.WHITE] = level_player("club", "american")
                    del tokens["white"]
                clock = Clock.set_to(TimeControl(**_CLOCK))
                game = Game(
                    moment=tx.moment, sheet=next(sheets), players=players, created_at=tx.now, clock=clock
                )
                game.start()
                save(tx, game)
                pairings.append(Pairing(tokens, game))
    return pairings


class Results:
    def __init__(self):
        self.answers = Counter()  # by kind, status and code
        self.seconds = defaultdict(lambda: array("f"))  # of successes, by kind
        self.last_shed_at = None

    def note(self, kind, status, code=None):
        self.answers[kind, status, code] += 1
        if status in (429, 503):
            self.last_shed_at = time.monotonic()

    def count(self, kind=None, status=None):
        return sum(n for (k, s, _), n in self.answers.items() if kind in (None, k) and status in (None, s))

    def served(self):
        """Long polls aside."""
        return sum(self.count(kind, 200) for kind in RATES)

    def refusals(self):
        found = Counter()
        for (_, status, code), number in self.answers.items():
            if status not in (200, 201):
                found[f"{status or 'no answer'} {code or ''}".strip()] += number
        return dict(found.most_common())


class LoadGenerator:
    def __init__(self, url, pairings):
        self.results = Results()
        self.acknowledged = {}  # game id to {ply: move}, for every move that any answer has shown as played
        self._client, self._pairings, self._random = Client(url), pairings, random.Random(1)
        self._calls, self._waiters, self._next_to_move = set(), [], iter(())
        self._stateless, self._club = cycle(_stateless_calls()), cycle(_club_bodies())

    def set_active(self, count):
        """Sets how many games are in play, each with a client that long-polls it."""
        while len(self._waiters) > count:
            self._waiters.pop().cancel()
        for pairing in self._pairings[len(self._waiters) : count]:
            self._waiters.append(asyncio.create_task(self._wait(pairing)))
        self._next_to_move = cycle(self._pairings[:count])

    async def play(self, times, seconds):
        began, sent = time.monotonic(), Counter()
        while (passed := time.monotonic() - began) < seconds:
            for kind, rate in RATES.items():
                for _ in range(int(passed * rate * times) - sent[kind]):
                    sent[kind] += 1
                    self._begin(kind, is_extra=sent[kind] % max(1, times) != 0)
            await asyncio.sleep(_TICK_SECONDS)

    async def settle(self, seconds=60):
        """Whether, within this time, every call is answered, every reply played, and every waiter told."""
        active, give_up_at = self._pairings[: len(self._waiters)], time.monotonic() + seconds
        while self._calls or any(
            not pairing.is_over and (pairing.heard < pairing.version or pairing.turn not in pairing.tokens)
            for pairing in active
        ):
            if time.monotonic() > give_up_at:
                return False
            await asyncio.sleep(0.1)
        for waiter in self._waiters:
            if waiter.done():
                waiter.result()
        return True

    def lost_moves(self, database):
        with database.read() as tx:
            stored = {id_: read_game(tx, id_).sheet.moves for id_ in self.acknowledged}
        return sum(
            list(stored[id_][ply : ply + 1]) != [move]
            for id_, moves in self.acknowledged.items()
            for ply, move in moves.items()
        )

    def _begin(self, kind, is_extra):
        pairing = next(self._next_to_move) if kind == "move" else None
        if len(self._calls) >= _MOST_UNANSWERED or (pairing and pairing.is_moving):
            self.results.note(kind, "not sent")
            return
        if pairing:
            pairing.is_moving, work = True, self._move(pairing)
        elif kind == "club":
            address = f"192.0.2.{0 if is_extra else self._random.randint(1, 20)}"
            work = self._call(kind, request("/v1/bot-move", next(self._club), address=address))
        else:
            work = self._call(kind, next(self._stateless))
        task = asyncio.create_task(work)
        self._calls.add(task)
        task.add_done_callback(self._end)

    def _end(self, task):
        self._calls.discard(task)
        if not task.cancelled() and task.exception():
            self.results.note("load", "broken", repr(task.exception()))

    async def _call(self, kind, content):
        """The body of a success, or None."""
        began = time.monotonic()
        status, body = await self._client.call(content)
        self.results.note(kind, status, orjson.loads(body)["code"] if status >= 400 else None)
        if status not in (200, 201):
            self.results.seconds["refusal"].append(time.monotonic() - began)
            return None
        self.results.seconds[kind].append(time.monotonic() - began)
        return body

    async def _post(self, kind, path, token, **body):
        answer = await self._call(kind, request(path, orjson.dumps(body), token))
        return answer and orjson.loads(answer)

    async def _move(self, pairing):
        try:
            if pairing.is_over and not await self._begin_again(pairing):
                return
            if pairing.turn not in pairing.tokens:
                self.results.note("move", "not sent", "for want of a reply")
                return
            # A move that got no answer is sent again as it was, as the manual tells clients to.
            move = random.Random(f"{pairing.id}{pairing.version}").choice(pairing.moves)
            pairing.moved_at, path = time.monotonic(), f"/v1/games/{pairing.id}/moves"
            if game := await self._post(
                "move", path, pairing.tokens[pairing.turn], move=move, version=pairing.version
            ):
                assert move in game["moves"][-2:], game
                self._note(pairing, game)
        finally:
            pairing.is_moving = False

    async def _begin_again(self, pairing):
        black, white = pairing.tokens["black"], pairing.tokens.get("white")
        opponent = {"kind": "invite"} if white else {"kind": "level", "level": "club"}
        game = await self._post("new game", "/v1/games", black, opponent=opponent, clock=_CLOCK)
        if game and white:
            game = await self._post(
                "new game", f"/v1/games/{game['id']}/join", white, code=game["invite"]["code"]
            )
        if game:
            pairing.id, pairing.version, pairing.heard = game["id"], 0, 0
            pairing.see(game)
        return game

    def _note(self, pairing, game):
        pairing.see(game)
        seen = self.acknowledged.setdefault(game["id"], {})
        for ply in range(max(0, game["ply"] - 2), game["ply"]):
            assert seen.setdefault(ply, game["moves"][ply]) == game["moves"][ply], game

    async def _wait(self, pairing):
        await asyncio.sleep(self._random.uniform(0, _ARRIVAL_SECONDS))
        backoff = _FIRST_RETRY_SECONDS
        wait_ms = self._random.randrange(1, 60_000)  # so that they do not all end at once
        while True:
            if pairing.is_over:
                await asyncio.sleep(1)
                continue
            asked_at, path = (
                time.monotonic(),
                f"/v1/games/{pairing.id}?after={pairing.heard}&wait_ms={wait_ms}",
            )
            answer, wait_ms = await self._call("wait", request(path)), 60_000
            backoff = _FIRST_RETRY_SECONDS if answer else min(2 * backoff, _LAST_RETRY_SECONDS)
            if not answer:
                await asyncio.sleep(self._random.uniform(backoff / 2, backoff))
            elif (game := orjson.loads(answer))["id"] == pairing.id:
                if game["version"] > pairing.heard and pairing.moved_at and pairing.moved_at > asked_at:
                    self.results.seconds["wake-up"].append(time.monotonic() - pairing.moved_at)
                pairing.heard = game["version"]
                self._note(pairing, game)


def _stateless_calls():
    calls = []
    for variant in ("american", "international"):
        for history in middlegames(variant, 50):
            position = {"variant": variant, "fen": history.position.fen}
            moving = position | {"move": history.legal_moves[0].notation}
            calls += [("legal-moves", position), ("apply-move", moving)] * 2 + [("adjudicate", position)]
    return [request(f"/v1/{route}", orjson.dumps(body)) for route, body in calls]


def _club_bodies():
    return [orjson.dumps({"fen": history.position.fen}) for history in middlegames("american", 100)]
