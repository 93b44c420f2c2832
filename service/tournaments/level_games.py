"""Games between two levels, which workers play a shift at a time.

A tournament has one message in the queue: the call for its next shift. The worker that answers it calls
another at once, so any number of workers can share a tournament, and tournaments of any size take equal
turns. A shift is short, so people's own games never wait long behind one.

A worker holds only a lease on its game. If it dies, another plays the same moves from the last that were
stored. Two may play one game at once; the first to store its moves counts.
"""

import logging
import time
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from service.bot import LEVELS
from service.database import Database, Transaction
from service.games.game import ABORTED, Game
from service.games.replies import LEASE_MS, Think
from service.games.store import lock_game, save
from service.games.tables import games
from service.games.terms import Status
from service.tournaments.fixtures import IS_PLAYING, Fixture, State, between, find_fixtures, update_fixture
from service.tournaments.progress import advance
from service.tournaments.start_games import IS_PENDING, new_game
from service.tournaments.store import locked_tournament
from service.tournaments.tables import tournaments
from service.tournaments.tournament import Stage, Tournament

log = logging.getLogger(__name__)

SLICE_SECONDS = 0.5
MOST_ATTEMPTS = 30

_DUE = select(tournaments.c.id).where(tournaments.c.shift_due <= bindparam("now"))
_VERSION = select(games.c.version).where(games.c.id == bindparam("game_id"))


class _Board(NamedTuple):
    fixture: Fixture
    game: Game


def take_due_tournaments(database: Database) -> list[tuple[str, int]]:
    """The id and shift number of each tournament that wants a worker. An unanswered call is made again."""
    with database.read() as tx:
        if tx.execute(_DUE, {"now": tx.now}).first() is None:
            return []
    with database.write() as tx:
        unlocked = tournaments.c.id.in_(
            _DUE.with_for_update(skip_locked=True, key_share=True).params(now=tx.now)
        )
        called = update(tournaments).where(unlocked).values(shift_due=tx.now + LEASE_MS, shift_is_queued=True)
        return [
            (row.id, row.shift) for row in tx.execute(called.returning(tournaments.c.id, tournaments.c.shift))
        ]


def play_time_slice(
    database: Database, tournament_id: str, shift: int, think: Think, seconds: float = SLICE_SECONDS
) -> None:
    """Plays the tournament's earliest games for about this long, unless the call was answered already."""
    with locked_tournament(database, tournament_id) as (tx, tournament):
        if tournament.shift != shift:
            return
        tournament.shift, tournament.shift_is_queued = shift + 1, False
        board = _take_board(tx, tournament)
    ends_at = time.monotonic() + seconds
    while board:
        _play(board.game, think, ends_at)
        with locked_tournament(database, tournament_id) as (tx, tournament):
            _store(tx, tournament, board)
            tournament.request_worker(tx.now)
            board = _take_board(tx, tournament) if time.monotonic() < ends_at else None


def _take_board(tx: Transaction, tournament: Tournament) -> _Board | None:
    playing = find_fixtures(tx, tournament.id, IS_PLAYING)
    leased = [(fixture.lease_until, fixture) for fixture in playing if fixture.lease_until is not None]
    fixture = next((fixture for until, fixture in leased if until <= tx.now), None)
    if fixture is None and tournament.status is Stage.RUNNING and len(playing) < tournament.terms.concurrency:
        fixture = next(
            iter(find_fixtures(tx, tournament.id, IS_PENDING, between(tournament.levels), limit=1)), None
        )
    if fixture is None:
        if not tournament.shift_is_queued:
            tournament.shift_due = min((until for until, _ in leased), default=None)
        return None
    game = lock_game(tx, fixture.game_id) if fixture.game_id else new_game(tx, tournament, fixture)
    game.reply_due = None  # or the sweeper would hand its moves out one by one
    if fixture.attempts >= MOST_ATTEMPTS and game.status is Status.ACTIVE:
        log.error("Aborting game %s: %d workers failed to play it.", game.id, MOST_ATTEMPTS)
        game.finish(ABORTED)
    save(tx, game)
    lease = {"lease_until": tx.now + LEASE_MS, "attempts": fixture.attempts + 1}
    update_fixture(tx, fixture, state=State.PLAYING, game_id=game.id, **lease)
    tournament.request_worker(tx.now)
    return _Board(fixture, game)


def _play(game: Game, think: Think, ends_at: float) -> None:
    """At least one move, in memory alone."""
    taken, taken_at = game.moment, time.monotonic()
    while game.owes_reply:
        sheet = game.sheet
        choice = think(sheet.history, LEVELS[game.level_of(game.turn) or ""], game.seed + sheet.ply, None)
        game.moment = replace(taken, now=taken.now + int(1000 * (time.monotonic() - taken_at)))
        game.play(choice.move)
        if time.monotonic() >= ends_at:
            break
    game.reply_due = None


def _store(tx: Transaction, tournament: Tournament, board: _Board) -> None:
    fixture, game = board
    # Whoever changes a game between levels holds its tournament, so the game needs no lock of its own.
    if tx.execute(_VERSION, {"game_id": game.id}).scalar() != game.version:
        return
    save(tx, game)
    if game.status is Status.ACTIVE:
        update_fixture(tx, fixture, lease_until=tx.now, attempts=0)
        return
    advance(tx, tournament)
    if tournament.has_users or len(tournament.present) < len(tournament.entrants):
        tournament.request_scheduler(tx.now)
