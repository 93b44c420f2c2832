"""Reading and writing tournaments. Lock a tournament before any of its fixtures or games."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from sqlalchemy import Row, bindparam, delete, or_, select, tuple_, update

from service.bot.matches.sprt import Sprt
from service.database import Database, Transaction
from service.database.ids import is_id
from service.database.pages import Page, page_of, read_cursor
from service.database.wakeups import SWEEPER
from service.draughts import Rules
from service.games.clock import TimeControl
from service.games.terms import Visibility
from service.refusals import NotFound
from service.tournaments.tables import entrants, tournaments
from service.tournaments.terms import Format, Openings, Terms
from service.tournaments.tournament import Entrant, EntryStatus, Stage, Tournament
from service.users.user import get_users

# Columns that callers never see, so that a change to them is no new version.
_BOOKKEEPING = ("due", "last_seated_at", "shift", "shift_due", "shift_is_queued")
_PLAIN = (
    *("id", "app_id", "organiser_id", "version", "round", "scheduled", "played", "pairs_read"),
    *("created_at", "started_at", "finished_at", "expires_at", *_BOOKKEEPING),
)
_PLAIN_TERMS = ("name", "pairs", "rounds", "seed", "concurrency")
_CLOCK = ("initial_ms", "increment_ms", "lag_ms")
_SPRT = ("elo0", "elo1", "alpha", "beta")
_ENTRANT = ("number", "id", "level", "status", "max_games", "byes")

_READ = select(tournaments).where(tournaments.c.id == bindparam("the_id"))
_LOCK = _READ.with_for_update(key_share=True)
_UPDATE = update(tournaments).where(tournaments.c.id == bindparam("the_id"))
_ENTRANTS = (
    select(entrants).where(entrants.c.tournament_id == bindparam("the_id")).order_by(entrants.c.number)
)


def read_tournament(tx: Transaction, tournament_id: str, *, lock: bool = False) -> Tournament:
    row = (
        tx.execute(_LOCK if lock else _READ, {"the_id": tournament_id}).first()
        if is_id(tournament_id)
        else None
    )
    if row is None:
        raise NotFound("tournament_not_found", "There is no tournament with that id.")
    return _tournament_from(tx, row)


def get_tournament(database: Database, tournament_id: str) -> Tournament:
    with database.read() as tx:
        return read_tournament(tx, tournament_id)


@contextmanager
def locked_tournament(database: Database, tournament_id: str) -> Iterator[tuple[Transaction, Tournament]]:
    """Locks the tournament, and saves it at the end of the block, in one transaction."""
    with database.write() as tx:
        tournament = read_tournament(tx, tournament_id, lock=True)
        yield tx, tournament
        save_tournament(tx, tournament)


def save_tournament(tx: Transaction, tournament: Tournament) -> None:
    """Stores a new tournament, or what has changed in a locked one, and wakes whoever it concerns."""
    before, row = tournament.stored, _row_from(tournament)
    entered = {
        number: {column: getattr(entrant, column) for column in _ENTRANT}
        for number, entrant in tournament.entrants.items()
    }
    changed = {column: value for column, value in row.items() if not before or before[column] != value}
    if changed.keys() - set(_BOOKKEEPING) or entered != tournament.stored_entrants:
        row["version"] = changed["version"] = tournament.version = tournament.version + 1
        tx.notify(tournament.id)
    if not before:
        tx.execute(tournaments.insert(), row)
    elif changed:
        tx.execute(_UPDATE, {**changed, "the_id": tournament.id})
    _save_entrants(tx, tournament.id, tournament.stored_entrants, entered)
    tournament.stored, tournament.stored_entrants = row, entered
    if any(changed.get(column) and changed[column] <= tx.now for column in ("due", "shift_due")):
        tx.notify(SWEEPER)


def list_tournaments(
    tx: Transaction,
    app_id: str,
    viewer_id: str | None,
    status: Stage | None,
    only_own: bool,
    limit: int,
    cursor: str | None = None,
) -> Page[Tournament]:
    """Newest first. An unlisted one is shown only to its organiser and its players."""
    column = tournaments.c
    entered = select(entrants.c.tournament_id).where(entrants.c.id == viewer_id)
    own = or_(column.organiser_id == viewer_id, column.id.in_(entered))
    listed = select(tournaments).where(
        column.app_id == app_id, own if only_own else or_(column.visibility == Visibility.PUBLIC, own)
    )
    if status is not None:
        listed = listed.where(column.status == status)
    if cursor is not None:
        created_at, last_id = read_cursor(cursor, r"([0-9]{1,18})-([a-z2-7]{24})")
        listed = listed.where(tuple_(column.created_at, column.id) < (int(created_at), last_id))
    rows = tx.execute(listed.order_by(column.created_at.desc(), column.id.desc()).limit(limit + 1)).all()
    return page_of(
        rows, limit, lambda row: _tournament_from(tx, row), lambda row: f"{row.created_at}-{row.id}"
    )


def _save_entrants(
    tx: Transaction, tournament_id: str, before: dict[int, dict[str, Any]], after: dict[int, dict[str, Any]]
) -> None:
    if stale := [number for number, row in before.items() if after.get(number) != row]:
        tx.execute(
            delete(entrants).where(entrants.c.tournament_id == tournament_id, entrants.c.number.in_(stale))
        )
    if fresh := [row for number, row in after.items() if before.get(number) != row]:
        tx.execute(entrants.insert(), [{**row, "tournament_id": tournament_id} for row in fresh])


def _tournament_from(tx: Transaction, found: Row[Any]) -> Tournament:
    row = dict(found._mapping)
    entered: dict[int, dict[str, Any]] = {
        each.number: {column: getattr(each, column) for column in _ENTRANT}
        | {"status": EntryStatus(each.status)}
        for each in tx.execute(_ENTRANTS, {"the_id": found.id})
    }
    user_ids = [found.organiser_id, *(each["id"] for each in entered.values() if not each["level"])]
    users = {user.id: user for user in get_users(tx, user_ids)}
    terms = Terms(
        **{name: row[name] for name in _PLAIN_TERMS},
        rules=Rules.of(found.variant, found.capture, found.draws),
        format=Format(found.format),
        openings=Openings(found.openings),
        visibility=Visibility(found.visibility),
        control=None if found.initial_ms is None else TimeControl(*(row[name] for name in _CLOCK)),
        sprt=None if found.elo0 is None else Sprt(*(row[name] for name in _SPRT)),
    )
    return Tournament(
        **{name: row[name] for name in _PLAIN},
        terms=terms,
        status=Stage(found.status),
        pair_counts=tuple(map(int, found.pair_counts.split())),
        entrants={number: Entrant(**each, user=users.get(each["id"])) for number, each in entered.items()},
        organiser=users.get(found.organiser_id),
        stored=row,
        stored_entrants=entered,
    )


def _row_from(tournament: Tournament) -> dict[str, Any]:
    terms = tournament.terms
    return {
        **{name: getattr(tournament, name) for name in (*_PLAIN, "status")},
        **{name: getattr(terms, name) for name in (*_PLAIN_TERMS, "format", "openings", "visibility")},
        **{name: terms.control and getattr(terms.control, name) for name in _CLOCK},
        **(asdict(terms.sprt) if terms.sprt else dict.fromkeys(_SPRT)),
        "variant": terms.rules.variant.name,
        "capture": terms.rules.capture,
        "draws": terms.rules.draws,
        "pair_counts": " ".join(map(str, tournament.pair_counts)),
    }
