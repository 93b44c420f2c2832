from sqlalchemy import select

from service.database import Transaction
from service.database.models import load_models
from service.draughts import Color, Outcome, Position, Reason, Rules
from service.games import erasure
from service.games.actions import Action
from service.games.erasure import erase_user
from service.games.game import Game
from service.games.lists import changed_games
from service.games.offers import OfferAction, negotiate_rematch
from service.games.results import rebuild_statistics
from service.games.scoresheet import Scoresheet
from service.games.store import save
from service.games.terms import Player, PlayerKind, Source
from service.refusals import Refusal
from service.users.feeds import latest_stamp
from tests.games.playing import OPENING, ending, refused
from tests.races import race


def import_game(database, user):
    with database.write() as tx:
        game = Game(
            moment=tx.moment,
            sheet=Scoresheet.begin(Position.start(Rules.of(draws="none"))),
            players={color: Player(PlayerKind.RECORDED, name=f"Old {color}") for color in Color},
            created_at=tx.now,
            created_by=user.id,
            source=Source.IMPORT,
        )
        game.finish(Outcome.win(Color.BLACK, Reason.RECORDED))
        save(tx, game)
        return game


def test_an_opponent_keeps_the_games_and_nothing_names_the_erased(club, database):
    over = club.resign(club.bob, club.game(moves=OPENING, rated=True))
    under_way, unstarted = club.game(club.bob, club.ada, moves=OPENING), club.game()
    imported = import_game(database, club.ada)
    assert club.latest(imported).player(Color.BLACK).name == "Old black"

    erase_user(database, club.ada)

    kept = club.latest(over)
    assert (kept.sheet.moves, ending(kept)) == (OPENING, ("black", "resignation"))
    assert (kept.player(Color.BLACK), kept.player(Color.WHITE).name) == (Player(PlayerKind.ERASED), "Bob")
    assert [ending(club.latest(game)) for game in (under_way, unstarted)] == [
        ("black", "resignation"),
        (None, "aborted"),
    ]
    assert refused(club.latest, imported) == "game_not_found"
    assert (
        refused(negotiate_rematch, database, Action(club.bob, over.id), OfferAction.OFFER)
        == "rematch_not_allowed"
    )
    assert (club.tally(club.bob).played, list(rebuild_statistics(database))) == (2, [False])
    with database.read() as tx:
        lasting = [table for table in load_models().sorted_tables if table.name != "announcements"]
        everything = str([tx.execute(select(table)).all() for table in lasting])
    assert club.bob.id in everything
    assert club.ada.id not in everything
    assert "Ada" not in everything
    assert club.member("ada").name == "ada"


def test_a_user_who_is_challenged_while_being_erased_is_left_in_no_game(club, database):
    challenge = lambda: club.propose(club.bob, "user", user_id=club.ada.id)  # noqa: E731
    *results, _ = race([challenge] * 5 + [lambda: erase_user(database, club.ada)])
    for result in results:
        if isinstance(result, Refusal):
            assert result.code == "user_not_found"
        else:
            assert (ending(club.latest(result)), club.latest(result).user_ids) == (
                (None, "aborted"),
                [club.bob.id],
            )


def test_opponents_hear_of_every_game_that_an_erasure_changes(club, database, monkeypatch):
    monkeypatch.setattr(erasure, "GAMES_AT_ONCE", 2)
    over = [club.resign(club.bob, club.game(moves=OPENING[:2])) for _ in range(5)]
    with database.read() as tx:
        seen = latest_stamp(tx, club.bob.app_id, club.bob.id)
    announced, announce = set(), Transaction.notify
    monkeypatch.setattr(
        Transaction, "notify", lambda tx, *topics: (announced.update(topics), announce(tx, *topics))
    )

    erase_user(database, club.ada)

    heard = {}
    with database.read() as tx:
        while (page := changed_games(tx, club.bob.app_id, club.bob.id, seen, 1)).items:
            (game,), seen = page.items, int(page.next)
            heard[game.id] = game.version, game.player(Color.BLACK).kind
    assert heard == {game.id: (game.version + 1, "erased") for game in over}
    assert announced >= {club.bob.id, *heard}
