"""What an organiser can do to a tournament. Repeating an action changes nothing."""

from collections.abc import Callable

from service.database import Database, Transaction
from service.database.idempotency import IdempotencyKey, claim
from service.refusals import Conflict
from service.tournaments.progress import close
from service.tournaments.quotas import require_room_to_run
from service.tournaments.store import locked_tournament
from service.tournaments.tournament import IDLE_MS, UNFINISHED, Stage, Tournament
from service.users.quotas import charge_key
from service.users.user import User

Action = Callable[[Transaction, Tournament], None]


def perform(
    database: Database, tournament_id: str, user: User, action: Action, key: IdempotencyKey | None = None
) -> Tournament:
    """Applies one of the actions below, if `user` is the organiser."""
    with locked_tournament(database, tournament_id) as (tx, tournament):
        tournament.require_organiser(user)
        if not claim(tx, key, tournament.id):
            action(tx, tournament)
            if key:
                charge_key(tx, user.id)
        return tournament


def start(tx: Transaction, tournament: Tournament) -> None:
    """Invited users who have not joined are dropped."""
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
    require_room_to_run(tx, tournament.organiser_id, tournament.total)
    _run(tx, tournament)


def pause(tx: Transaction, tournament: Tournament) -> None:
    """Games under way go on."""
    tournament.require_status(Stage.RUNNING, Stage.PAUSED)
    if tournament.status is Stage.RUNNING:
        tournament.status, tournament.expires_at = Stage.PAUSED, tx.now + IDLE_MS


def resume(tx: Transaction, tournament: Tournament) -> None:
    tournament.require_status(Stage.RUNNING, Stage.PAUSED)
    if tournament.status is Stage.PAUSED:
        require_room_to_run(tx, tournament.organiser_id)
        _run(tx, tournament)


def cancel(tx: Transaction, tournament: Tournament) -> None:
    """Games under way are aborted, and finished ones stand."""
    if tournament.status is not Stage.CANCELLED:
        tournament.require_status(*UNFINISHED)
        close(tx, tournament, Stage.CANCELLED)


def delete(tx: Transaction, tournament: Tournament) -> None:
    """Cancels it if it is unfinished, and hides it. The scheduler then removes its rows."""
    if not tournament.is_over:
        close(tx, tournament, Stage.CANCELLED)
    tournament.mark_deleted(tx.now)


def _run(tx: Transaction, tournament: Tournament) -> None:
    tournament.status, tournament.expires_at = Stage.RUNNING, None
    tournament.request_scheduler(tx.now)
