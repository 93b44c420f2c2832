"""Creating a tournament, and getting players in and out of it."""

from collections.abc import Sequence

from sqlalchemy import delete, func, select

from service.bot.ballots import Opening
from service.database import Database, Transaction
from service.database.idempotency import IdempotencyKey, claim
from service.database.ids import digest, new_id, new_secret
from service.games.proposals import Opponent
from service.games.terms import Pairing
from service.refusals import Conflict, Forbidden, Invalid, NotFound
from service.tournaments.progress import end_games
from service.tournaments.store import locked_tournament, read_tournament, save_tournament
from service.tournaments.tables import custom_openings, join_codes, tournaments
from service.tournaments.terms import MOST_UNFINISHED, Terms
from service.tournaments.tournament import IDLE_MS, UNFINISHED, EntryStatus, Stage, Tournament
from service.users.user import User, get_user

_NEEDS_CLOCK = "A tournament with users' bots needs a `clock`, or one silent bot would stop it."


def create_tournament(
    database: Database,
    organiser: User,
    terms: Terms,
    players: Sequence[Opponent] = (),
    openings: Sequence[Opening] = (),
    key: IdempotencyKey | None = None,
) -> Tournament:
    """`openings` are the organiser's own, already checked. The answer alone has the join code."""
    if reason := terms.why_too_many(max(len(players), 2)):
        raise Invalid("tournament_too_large", reason)
    tournament_id = new_id()
    with database.write() as tx:
        if earlier := claim(tx, key, tournament_id):
            tournament = read_tournament(tx, earlier)
        else:
            require_room(tx, organiser.id, UNFINISHED, MOST_UNFINISHED, "unfinished")
            tournament = Tournament(
                id=tournament_id,
                app_id=organiser.app_id,
                organiser_id=organiser.id,
                organiser=organiser,
                terms=terms,
                created_at=tx.now,
                expires_at=tx.now + IDLE_MS,
            )
            for player in players:
                _enter(tx, tournament, player)
            save_tournament(tx, tournament)
            _save_openings(tx, tournament, openings)
        _add_code(tx, tournament)
        return tournament


def join_tournament(
    database: Database,
    tournament_id: str,
    user: User,
    code: str | None = None,
    max_games: int | None = None,
    key: IdempotencyKey | None = None,
) -> Tournament:
    """For one who has joined already it only sets `max_games`, so a bot may join whenever it starts up."""
    with locked_tournament(database, tournament_id) as (tx, tournament):
        if claim(tx, key, tournament.id):
            return tournament
        entrant = tournament.entrant(user.id)
        if entrant is None or entrant.status is not EntryStatus.JOINED:
            tournament.require_status(Stage.WAITING)
        if entrant is None:
            _require_welcome(tx, tournament, user, code)
            entrant = tournament.enter(user.id, None, EntryStatus.JOINED, user)
        entrant.status, entrant.max_games = EntryStatus.JOINED, max_games or entrant.max_games
        if tournament.status is Stage.RUNNING:
            tournament.request_scheduler(tx.now)
        return tournament


def withdraw(database: Database, tournament_id: str, user: User, player_id: str) -> Tournament:
    """Before the start the entry is gone. After it the results stand, and the remaining games are lost."""
    with locked_tournament(database, tournament_id) as (tx, tournament):
        if player_id != user.id:
            tournament.require_organiser(user)
        entrant = tournament.entrant(player_id)
        if entrant is None:
            raise NotFound("player_not_found", "The tournament has no player with that id.")
        if entrant.status is EntryStatus.WITHDRAWN:
            return tournament
        tournament.require_status(*UNFINISHED)
        if tournament.status is Stage.WAITING:
            del tournament.entrants[entrant.number]
        else:
            entrant.status = EntryStatus.WITHDRAWN
            end_games(tx, tournament, entrant, forfeited=player_id != user.id)
            tournament.request_scheduler(tx.now)
        return tournament


def renew_code(
    database: Database, tournament_id: str, user: User, key: IdempotencyKey | None = None
) -> Tournament:
    """Earlier codes stop working, except that a retry leaves the first answer's code alone."""
    with locked_tournament(database, tournament_id) as (tx, tournament):
        tournament.require_organiser(user)
        if not claim(tx, key, tournament.id):
            tournament.require_status(Stage.WAITING)
            tx.execute(delete(join_codes).where(join_codes.c.tournament_id == tournament.id))
        _add_code(tx, tournament)
        return tournament


def require_room(tx: Transaction, organiser_id: str, among: Sequence[Stage], most: int, called: str) -> None:
    tx.lock(f"tournaments of {organiser_id}")
    own = select(func.count()).where(
        tournaments.c.organiser_id == organiser_id, tournaments.c.status.in_(among)
    )
    if tx.execute(own).scalar_one() >= most:
        raise Conflict("too_many_tournaments", f"A user has at most {most} {called} tournaments.")


def _enter(tx: Transaction, tournament: Tournament, player: Opponent) -> None:
    if player.kind is Pairing.LEVEL:
        twins = sum(entrant.level == player.level for entrant in tournament.entrants.values())
        tournament.enter(
            f"{player.level}-{twins + 1}" if twins else player.level, player.level, EntryStatus.JOINED
        )
        return
    user = get_user(tx, player.user_id)
    user.require_app(tournament.app_id)
    if tournament.terms.control is None:
        raise Invalid("clock_required", _NEEDS_CLOCK)
    if tournament.entrant(user.id):
        raise Invalid("invalid_tournament", f"The user {user.id} is named twice.")
    tournament.enter(
        user.id, None, EntryStatus.JOINED if user.id == tournament.organiser_id else EntryStatus.INVITED, user
    )


def _require_welcome(tx: Transaction, tournament: Tournament, user: User, code: str | None) -> None:
    user.require_app(tournament.app_id)
    # A code is read out and typed in, so its case and the space round it do not matter.
    given = join_codes.c.digest == digest((code or "").strip().lower())
    matching = select(join_codes).where(join_codes.c.tournament_id == tournament.id, given)
    if user.id != tournament.organiser_id and tx.execute(matching).first() is None:
        raise Forbidden("invalid_code", "Joining this tournament takes its present code.")
    if tournament.terms.control is None:
        raise Conflict("clock_required", _NEEDS_CLOCK)
    if reason := tournament.terms.why_too_many(len(tournament.entrants) + 1):
        raise Conflict("tournament_full", reason)


def _save_openings(tx: Transaction, tournament: Tournament, openings: Sequence[Opening]) -> None:
    rows = [
        {
            "tournament_id": tournament.id,
            "number": number,
            "fen": opening.fen,
            "moves": " ".join(opening.moves),
        }
        for number, opening in enumerate(openings)
    ]
    if rows:
        tx.execute(custom_openings.insert(), rows)


def _add_code(tx: Transaction, tournament: Tournament) -> None:
    if tournament.status is Stage.WAITING:
        tournament.code = new_secret()
        tx.execute(join_codes.insert(), {"tournament_id": tournament.id, "digest": digest(tournament.code)})
