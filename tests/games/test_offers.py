from dataclasses import astuple

import pytest

from service.bot import analyse
from service.draughts import Color
from service.games.actions import Action, abort
from service.games.clock import TimeControl
from service.games.offers import OfferAction, negotiate_draw, negotiate_rematch, negotiate_takeback
from tests.games.playing import OPENING, ending, refused
from tests.races import race


def draw(club, user, game, answer, version=None):
    act = Action(user, game.id, version)
    return negotiate_draw(
        club.database, act, OfferAction(answer), lambda sheet: analyse(sheet.history, nodes=20_000)
    )


def takeback(club, user, game, answer, version=None):
    return negotiate_takeback(club.database, Action(user, game.id, version), OfferAction(answer))


def rematch(club, user, game, answer):
    return negotiate_rematch(club.database, Action(user, game.id), OfferAction(answer))


@pytest.mark.parametrize("answer", ["accept", "offer"])
def test_a_draw_is_agreed_by_accepting_or_by_offering_back(club, answer):
    game = draw(club, club.ada, club.game(), "offer")
    assert (game.offer.kind, game.offer.by) == ("draw", "black")
    assert refused(draw, club, club.ada, game, "accept") == "no_offer"
    assert draw(club, club.ada, game, "offer").version == game.version
    assert ending(draw(club, club.bob, game, answer)) == (None, "agreement")


def test_a_draw_offer_outlives_its_makers_move_but_not_the_reply(club):
    game = club.play(draw(club, club.ada, club.game(), "offer"), "11-15")
    assert game.offer.kind == "draw"
    assert club.play(game, "23-19").offer is None


def test_an_answer_to_an_offer_that_was_withdrawn_is_stale(club):
    first = draw(club, club.ada, club.game(), "offer")
    assert draw(club, club.ada, first, "decline").offer is None
    assert refused(draw, club, club.bob, first, "accept", first.version) == "stale_version"
    second = draw(club, club.ada, first, "offer")
    assert refused(draw, club, club.bob, first, "accept", first.version) == "stale_version"
    assert draw(club, club.bob, second, "decline", second.version).offer is None


@pytest.mark.parametrize(
    ("fen", "agreed"),
    [
        (None, False),
        ("B:WK29,K30,K31,K32:B1", False),
        ("B:W32:BK1,K2,K3,K4", True),
        ("B:W29,30,31,32:B1,2,3,4,5,6,7", True),
    ],
)
def test_a_level_takes_a_draw_only_when_its_search_agrees(club, fen, agreed):
    game = draw(club, club.ada, club.propose(club.ada, "level", fen=fen), "offer")
    assert (ending(game), game.offer) == ((None, "agreement") if agreed else None, None)


@pytest.mark.parametrize(("asker", "left"), [("ada", 2), ("bob", 3)])
def test_a_takeback_returns_to_the_askers_previous_turn(club, asker, left):
    asker, other = (club.ada, club.bob) if asker == "ada" else (club.bob, club.ada)
    asked = takeback(club, asker, club.game(moves=OPENING), "offer")
    game = takeback(club, other, asked, "accept", asked.version)
    assert (game.sheet.moves, len(game.sheet.times), game.offer) == (OPENING[:left], left, None)
    assert club.latest(game).sheet.fen == club.game(moves=OPENING[:left]).sheet.fen
    assert takeback(club, other, asked, "accept", asked.version).version == game.version


def test_a_level_grants_a_takeback_once_for_each_request(club):
    game = club.reply(club.play(club.propose(club.ada, "level"), "9-13"))
    game = club.reply(club.play(game, game.sheet.history.legal_moves[0].notation))
    assert [takeback(club, club.ada, game, "offer", game.version).sheet.ply for _ in range(2)] == [2, 2]


def test_a_reply_to_a_move_that_was_taken_back_is_dropped(club):
    thinking_about = club.play(club.propose(club.ada, "level"), "9-13")
    club.play(takeback(club, club.ada, thinking_about, "offer"), "12-16")
    assert club.reply(thinking_about).sheet.moves == ["12-16"]


def test_what_cannot_be_taken_back(club):
    assert refused(takeback, club, club.bob, club.game(moves=OPENING[:1]), "offer") == "nothing_to_take_back"
    rated = club.play(club.propose(club.ada, "level", rated=True), "11-15")
    assert refused(takeback, club, club.ada, rated, "offer") == "takeback_not_allowed"


def test_taking_back_to_the_start_is_no_way_to_abort(club, database):
    game = takeback(club, club.ada, club.reply(club.play(club.propose(club.ada, "level"), "9-13")), "offer")
    assert game.sheet.ply == 0
    assert refused(abort, database, Action(club.ada, game.id)) == "abort_not_allowed"


def test_crossing_offers_make_one_rematch_with_colours_reversed(club):
    game = club.game(moves=OPENING, control=TimeControl(60_000, 1_000), rated=True)
    assert refused(rematch, club, club.ada, game, "offer") == "game_not_over"
    club.resign(club.ada, game)
    results = race(lambda user=user: rematch(club, user, game, "offer") for user in [club.ada, club.bob] * 2)
    [new] = [new for _, new in results if new]
    assert club.latest(game).rematch_id == new.id
    assert (new.player(Color.BLACK).name, new.status, new.rated, new.sheet.ply) == ("Bob", "active", True, 0)
    assert new.clock.left == {"black": 60_000, "white": 60_000}


def test_a_level_accepts_a_rematch_and_owes_the_first_move(club):
    game = club.resign(club.ada, club.propose(club.ada, "level"))
    _, new = rematch(club, club.ada, game, "offer")
    assert (new.owes_reply, new.reply_is_ours) == (True, True)


def test_a_game_that_nobody_joined_has_no_rematch(club, database):
    game = abort(database, Action(club.ada, club.propose(club.ada, "invite").id))
    assert refused(rematch, club, club.ada, game, "offer") == "rematch_not_allowed"


@pytest.mark.parametrize("answer", ["accept", "offer"])
def test_a_draw_that_still_stands_is_agreed_though_its_maker_has_just_moved(club, answer):
    seen = draw(club, club.ada, club.game(), "offer")
    club.play(seen, "11-15")
    assert ending(draw(club, club.bob, seen, answer, seen.version)) == (None, "agreement")


def test_a_draw_is_not_offered_in_a_position_that_the_player_has_not_seen(club):
    seen = club.game()
    club.play(seen, "11-15")
    assert refused(draw, club, club.bob, seen, "offer", seen.version) == "stale_version"
    draw(club, club.ada, seen, "offer")
    assert refused(draw, club, club.bob, seen, "offer", seen.version) == "stale_version"


def test_a_game_taken_back_to_one_ply_can_be_resigned(club):
    game = takeback(club, club.ada, takeback(club, club.bob, club.game(moves=OPENING[:2]), "offer"), "accept")
    assert (game.sheet.ply, game.can_abort) == (1, False)
    assert ending(club.resign(club.ada, game)) == ("white", "resignation")


@pytest.mark.parametrize(
    ("ended", "end"),
    [
        ("accepted", lambda club, game: draw(club, club.bob, game, "accept")),
        ("accepted", lambda club, game: draw(club, club.bob, game, "offer")),
        ("declined", lambda club, game: draw(club, club.bob, game, "decline")),
        ("declined", lambda club, game: takeback(club, club.bob, game, "offer")),
        ("withdrawn", lambda club, game: draw(club, club.ada, game, "decline")),
        ("withdrawn", lambda club, game: takeback(club, club.ada, game, "offer")),
        ("lapsed", lambda club, game: club.play(game, OPENING[3])),
        ("lapsed", lambda club, game: club.resign(club.bob, game)),
    ],
)
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_game_says_how_its_last_offer_ended(club, ended, end):
    offered = draw(club, club.ada, club.game(moves=OPENING[:3]), "offer")
    assert offered.last_offer is None
    assert astuple(club.latest(end(club, offered)).last_offer) == (
        "draw",
        "black",
        ended,
        offered.version + 1,
    )
