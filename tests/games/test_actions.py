from service.database.idempotency import IdempotencyKey, claim
from service.database.ids import digest
from service.draughts import History, Position, Rules
from service.games import game as game_module
from service.games.actions import Action, abort, play_move, resign
from service.games.offers import OfferAction, negotiate_draw, negotiate_takeback
from service.refusals import Refusal
from tests.games.playing import OPENING, ending, refused
from tests.races import race


def test_a_stored_game_agrees_with_the_rules_replayed(club):
    moves = ["11-15", "22-18", "15x22", "25x18"]
    stored = club.latest(club.game(moves=moves))
    replayed = History.begin(Position.start(Rules.of())).play_all(moves)
    assert (stored.sheet.fen, stored.sheet.history.token) == (replayed.position.fen, replayed.token)
    assert stored.sheet.last_moves() == [played for _, played in stored.sheet.replay()][-2:]
    assert stored.version == 2 + len(moves)


def test_a_repetition_is_seen_across_requests(club):
    shuffle = ["1-5", "32-28", "5-1", "28-32"]
    game = club.game(fen="B:WK32:BK1", moves=shuffle + shuffle[:-1])
    assert ending(game) is None
    assert ending(club.play(game, shuffle[-1])) == (None, "repetition")


def test_a_game_with_no_draw_rules_still_has_a_last_ply(club, monkeypatch):
    monkeypatch.setattr(game_module, "MOST_PLIES", 4)
    game = club.game(rules=Rules.of(draws="none"), moves=OPENING)
    assert ending(game) == (None, "move_limit")


def test_only_the_player_whose_turn_it_is_moves(club, database):
    game = club.game()
    assert refused(play_move, database, Action(club.member(), game.id), "11-15") == "not_a_player"
    assert refused(play_move, database, Action(club.bob, game.id), "11-15") == "not_your_turn"
    assert refused(play_move, database, Action(club.ada, game.id), "11-19") == "illegal_move"
    assert club.latest(game).version == game.version


def test_the_same_move_at_the_same_version_changes_nothing_however_late(club, database):
    game = club.game()
    first = Action(club.ada, game.id, game.version)
    later = club.play(play_move(database, first, "11-15"), *OPENING[1:])
    assert play_move(database, first, "11-15").version == later.version
    assert refused(play_move, database, first, "9-13") == "stale_version"
    over = club.resign(club.bob, game)
    assert play_move(database, first, "11-15").version == over.version
    assert refused(play_move, database, first, "9-13") == "game_over"


def test_a_key_makes_a_move_safe_without_a_version(club, database):
    game = club.game(fen="B:WK32:BK1")
    keyed = Action(club.ada, game.id, key=IdempotencyKey("key"))
    back_again = club.play(play_move(database, keyed, "1-5"), "32-28", "5-1", "28-32")
    assert play_move(database, keyed, "1-5").sheet.moves == back_again.sheet.moves


def test_an_offer_does_not_make_a_move_stale_but_a_version_from_the_future_is(club, database):
    game = club.game()
    negotiate_draw(database, Action(club.bob, game.id), OfferAction.OFFER, None)
    assert refused(play_move, database, Action(club.ada, game.id, 99), "11-15") == "stale_version"
    assert play_move(database, Action(club.ada, game.id, game.version), "11-15").sheet.moves == ["11-15"]


def test_of_racing_moves_one_is_played(club, database):
    game = club.game()
    act = Action(club.ada, game.id, game.version)
    moves = [move.notation for move in game.sheet.history.legal_moves]
    results = race(lambda move=move: play_move(database, act, move) for move in moves)
    [played] = [result for result in results if not isinstance(result, Refusal)]
    assert club.latest(game).sheet.moves == played.sheet.moves
    assert {result.code for result in results if result is not played} == {"stale_version"}


def test_resigning_loses_once(club, database):
    game = club.game(moves=OPENING)
    act = Action(club.ada, game.id, game.version)
    assert ending(resign(database, act)) == ("white", "resignation")
    assert resign(database, act).version == game.version + 1
    assert refused(resign, database, Action(club.bob, game.id, game.version)) == "game_over"
    assert club.tally(club.ada).lost == 1


def test_a_game_is_aborted_only_before_both_have_moved(club, database):
    assert ending(abort(database, Action(club.bob, club.game(moves=OPENING[:1]).id))) == (None, "aborted")
    assert refused(abort, database, Action(club.bob, club.game(moves=OPENING[:2]).id)) == "abort_not_allowed"


def test_a_resignation_stands_though_the_opponent_has_just_moved(club, database):
    seen = club.game(moves=OPENING[:3])
    club.play(seen, OPENING[3])
    assert refused(resign, database, Action(club.ada, seen.id, 99)) == "stale_version"
    assert ending(resign(database, Action(club.ada, seen.id, seen.version))) == ("white", "resignation")


def test_an_abort_that_crosses_a_move_aborts_or_says_why_not(club, database):
    seen = club.game()
    assert club.play(seen, OPENING[0]).can_abort
    aborted = club.latest(abort(database, Action(club.bob, seen.id, seen.version)))
    assert (ending(aborted), aborted.aborted_by, aborted.can_abort) == ((None, "aborted"), "white", False)

    seen = club.game(moves=OPENING[:1])
    assert not club.play(seen, OPENING[1]).can_abort
    assert refused(abort, database, Action(club.ada, seen.id, seen.version)) == "abort_not_allowed"
    assert ending(club.latest(seen)) is None


def test_a_retried_move_is_not_played_again_after_a_takeback(club, database):
    game = club.propose(club.ada, "level")
    first = Action(club.ada, game.id, game.version)
    play_move(database, first, "11-15")
    taken_back = negotiate_takeback(database, Action(club.ada, game.id), OfferAction.OFFER)
    assert play_move(database, first, "11-15").version == taken_back.version


def test_a_move_that_an_earlier_release_stored_can_be_retried(club, database):
    game = club.game()
    with database.write() as tx:
        claim(tx, IdempotencyKey(digest(game.id, "black", game.version, "move 11-15")), game.id)
    played = club.play(game, "11-15")
    assert play_move(database, Action(club.ada, game.id, game.version), "11-15").version == played.version
