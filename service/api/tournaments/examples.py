"""Example responses for the reference, written by the same functions as real ones."""

from service.api.tournaments.responses import standings_json, tournament_json
from service.api.users.examples import ADA, NOON
from service.draughts import Color, Rules
from service.tournaments.fixtures import Fixture, State
from service.tournaments.standings import table_of
from service.tournaments.terms import Terms
from service.tournaments.tournament import EntryStatus, Stage, Tournament
from service.users.tables import NO_APP

_EVENT = Tournament(
    id="pfj5a4svzmahl4so4wlao74b",
    app_id=NO_APP,
    organiser_id=ADA.id,
    organiser=ADA,
    terms=Terms(rules=Rules.of(), seed=1, name="Friday cup", pairs=10),
    status=Stage.RUNNING,
    version=5,
    round=1,
    scheduled=20,
    played=2,
    created_at=NOON,
    started_at=NOON,
)
_CASUAL, _CLUB = (_EVENT.enter(level, level, EntryStatus.JOINED).number for level in ("casual", "club"))
_PLAYED = [
    Fixture(_EVENT.id, 0, 1, _CASUAL, _CLUB, None, "", State.PLAYED, winner=Color.WHITE, fingerprint="a"),
    Fixture(_EVENT.id, 1, 1, _CLUB, _CASUAL, None, "", State.PLAYED, winner=None, fingerprint="b"),
]

TOURNAMENT = tournament_json(_EVENT, ADA.id)
TOURNAMENT_PAGE = {"items": [TOURNAMENT], "next": None}
STANDINGS = standings_json(_EVENT, table_of(_EVENT, _PLAYED))
