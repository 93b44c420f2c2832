"""What follows from games that have ended: results, the SPRT's verdict, the next round, the end."""

from sqlalchemy import ColumnElement, and_, select, update

from service.bot.matches.tally import Tally, fingerprint
from service.database import Transaction
from service.draughts import Color, Outcome, Reason, Result
from service.games.game import ABORTED
from service.games.store import lock_game, save
from service.games.tables import games
from service.games.terms import Status
from service.tournaments.fixtures import IS_PLAYING, Fixture, State, find_fixtures, update_fixture
from service.tournaments.rounds import schedule_round
from service.tournaments.standings import scored
from service.tournaments.tables import fixtures
from service.tournaments.tournament import Entrant, Stage, Tournament
from service.users.feeds import stamp_feeds

HAS_ENDED = and_(IS_PLAYING, fixtures.c.game_id == games.c.id, games.c.status == Status.FINISHED)
"""Joins the fixtures whose game is over, and whose result has not been taken down, to their games."""

_ENDINGS = select(fixtures, games.c.result, games.c.winner, games.c.initial_fen, games.c.moves).where(
    HAS_ENDED
)


def advance(tx: Transaction, tournament: Tournament) -> None:
    """Brings a locked tournament up to date, short of starting games."""
    if tournament.status not in (Stage.RUNNING, Stage.PAUSED):
        return
    _take_results(tx, tournament)
    if tournament.terms.sprt:
        _read_pairs(tx, tournament)
    is_idle = tournament.played == tournament.scheduled
    if tournament.verdict:
        # Games that ran ahead of the verdict are void, so that the result does not depend on timing.
        close(tx, tournament, Stage.FINISHED, fixtures.c.number >= 2 * tournament.pairs_read)
    elif tournament.lacks_players or (is_idle and not schedule_round(tx, tournament)):
        close(tx, tournament, Stage.FINISHED)


def _take_results(tx: Transaction, tournament: Tournament) -> None:
    for row in tx.execute(_ENDINGS.where(fixtures.c.tournament_id == tournament.id)).all():
        fixture, (result, winner, initial_fen, moves) = Fixture(*row[:-4]), row[-4:]
        if result == Result.NONE:
            update_fixture(tx, fixture, state=State.VOID, lease_until=None)
            tournament.scheduled -= 1
        else:
            mark = fingerprint(initial_fen, moves.split())
            update_fixture(tx, fixture, state=State.PLAYED, winner=winner, fingerprint=mark, lease_until=None)
            tournament.played += 1


def close(
    tx: Transaction, tournament: Tournament, status: Stage, void: ColumnElement[bool] | None = None
) -> None:
    """Games under way are aborted. They become void, as do those not begun and any that match `void`."""
    planned = tournament.scheduled
    end_games(tx, tournament)
    _take_results(tx, tournament)
    tournament.scheduled = planned
    own = fixtures.c.tournament_id == tournament.id
    if void is not None:
        ahead = update(fixtures).where(own, fixtures.c.state == State.PLAYED, void)
        tournament.played -= tx.execute(ahead.values(state=State.VOID)).rowcount
    tx.execute(update(fixtures).where(own, fixtures.c.state == State.PENDING).values(state=State.VOID))
    tournament.status, tournament.finished_at = status, tx.now
    tournament.expires_at = tournament.shift_due = tournament.due = None


def end_games(
    tx: Transaction, tournament: Tournament, loser: Entrant | None = None, *, forfeited: bool = False
) -> None:
    """Aborts all the games under way, or resigns those of `loser`, as forfeits if it was not their choice."""
    playing = {
        fixture.game_id or "": fixture
        for fixture in find_fixtures(tx, tournament.id, IS_PLAYING)
        if loser is None or loser.number in (fixture.black, fixture.white)
    }
    locked = [lock_game(tx, game_id) for game_id in sorted(playing)]
    stamp_feeds(tx, tournament.app_id, [user_id for game in locked for user_id in game.user_ids])
    for game in locked:
        if game.is_overdue:
            game.expire()
        elif game.status is Status.ACTIVE:
            game.finish(resignation(playing[game.id], loser) if loser else ABORTED)
            game.forfeited = forfeited
        save(tx, game)


def resignation(fixture: Fixture, loser: Entrant) -> Outcome:
    return Outcome.win(Color.WHITE if loser.number == fixture.black else Color.BLACK, Reason.RESIGNATION)


def _read_pairs(tx: Transaction, tournament: Tournament) -> None:
    """Whole pairs in schedule order: reading them as they end would favour whoever wins quickly."""
    while not tournament.verdict:
        first = 2 * tournament.pairs_read
        pair = find_fixtures(tx, tournament.id, fixtures.c.number.in_([first, first + 1]))
        if not pair or any(fixture.state in (State.PENDING, State.PLAYING) for fixture in pair):
            return
        tournament.pairs_read += 1
        if all(fixture.fingerprint for fixture in pair):
            alike = fixtures.c.fingerprint.in_([fixture.fingerprint for fixture in pair])
            # The first entrant has Black in the even numbers.
            seen = {
                (Color.WHITE if earlier.number % 2 else Color.BLACK, earlier.fingerprint or "")
                for earlier in find_fixtures(tx, tournament.id, alike)
                if earlier.number < first
            }
            tally = Tally(tournament.pair_counts, seen=seen)
            tally.add(scored(pair[0], Color.BLACK), scored(pair[1], Color.WHITE))
            tournament.pair_counts = tally.pairs
