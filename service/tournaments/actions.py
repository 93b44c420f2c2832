"""The organiser's orders. One that has been carried out already changes nothing."""

from collections.abc import Callable

from service.database import Database, Transaction
from service.database.idempotency import IdempotencyKey, claim
from service.refusals import Conflict
from service.tournaments.entries import require_room
from service.tournaments.progress import close
from service.tournaments.store import locked_tournament
from service.tournaments.terms import MOST_RUNNING
from service.tournaments.tournament import IDLE_MS, UNFINISHED, Stage, Tournament
from service.users.user import User

Action = Callable[[Transaction, Tournament], None]


def perform(
    database: Database, tournament_id: str, user: User, order: Action, key: IdempotencyKey | None = None
) -> Tournament:
    with locked_tournament(database, tournament_id) as (tx, tournament):
        tournament.require_organiser(user)
        if not claim(tx, key, tournament.id):
            order(tx, tournament)
        return tournament


def start(tx: Transaction, tournament: Tournament) -> None:
    """Whoever has not joined is dropped."""
    if tournament.status is Stage.RUNNING:
        return
    tournament.require_status(Stage.WAITING)
    if tournament.lacks_players:
        few = len(tournament.present) < 2
        missing = (
            "two players who have joined" if few else "its first player, whom all the others meet, to join"
        )
        raise Conflict("not_enough_players", f"The tournament needs {missing}.")
    tournament.entrants = {entrant.number: entrant for entrant in tournament.present}
    tournament.started_at = tx.now
    _run(tx, tournament)


def pause(tx: Transaction, tournament: Tournament) -> None:
    """Games under way go on."""
    tournament.require_status(Stage.RUNNING, Stage.PAUSED)
    if tournament.status is Stage.RUNNING:
        tournament.status, tournament.expires_at = Stage.PAUSED, tx.now + IDLE_MS


def resume(tx: Transaction, tournament: Tournament) -> None:
    tournament.require_status(Stage.RUNNING, Stage.PAUSED)
    if tournament.status is Stage.PAUSED:
        _run(tx, tournament)


def cancel(tx: Transaction, tournament: Tournament) -> None:
    """Games under way are aborted, and finished ones stand."""
    if tournament.status is not Stage.CANCELLED:
        tournament.require_status(*UNFINISHED)
        close(tx, tournament, Stage.CANCELLED)


def _run(tx: Transaction, tournament: Tournament) -> None:
    require_room(tx, tournament.organiser_id, [Stage.RUNNING], MOST_RUNNING, "running")
    tournament.status, tournament.expires_at = Stage.RUNNING, None
    tournament.request_scheduler(tx.now)
