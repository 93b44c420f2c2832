"""Games with users' bots."""

from random import Random

import pytest

from service.draughts import History, Position, Rules
from service.games.results import rebuild_statistics
from tests.api.members import first_move
from tests.databases import let_time_pass
from tests.tournaments.director import ONE_MOVE, awaiting

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def test_bots_and_levels_mix_and_the_games_count_in_statistics(director):
    ada, bob = director.member("Ada"), director.member("Bob")
    event = director.play_out(director.start(ada, "trivial", bob, "club", opening_list=ONE_MOVE), ada, bob)
    assert event.points() == {"Ada": 3, "trivial": 3, "Bob": 3, "club": 3}
    stats = ada.get(f"/v1/users/{ada.id}/stats")
    assert (stats["played"], stats["won"], ada.get("/v1/me")["ratings"]) == (6, 3, [])


@on_sqlite
def test_a_bot_is_handed_the_opening_its_moves_and_a_clock_that_nonsense_does_not_stop(director):
    ada, bob = director.member("Ada"), director.member("Bob")
    director.start(
        ada, bob, opening_list=[{"moves": ["11-15", "22-18"]}], clock={"initial_ms": 60_000, "lag_ms": 5_000}
    )
    director.sweep()
    (game,) = awaiting(ada)
    assert (game["moves"], first_move(game), game["clock"]["black_ms"]) == (
        ["11-15", "22-18"],
        "15x22",
        60_000,
    )
    assert ada.act(game, "moves", move="9-13", expect=422)["reason"] == "capture_required"
    assert ada.act(game, "abort", expect=409)["code"] == "abort_not_allowed"
    assert ada.act(game, "takeback", action="offer", expect=409)["code"] == "takeback_not_allowed"
    let_time_pass(director.database, 25_000)
    assert 30_000 < ada.act(game, "moves", move="15x22")["clock"]["black_ms"] <= 40_000


def test_a_bot_that_never_turns_up_loses_on_time_and_the_event_goes_on(director):
    event = director.start(
        director.member("Silent"), "trivial", "casual", opening_list=[{"fen": "B:W21,26:B1,6"}]
    )
    for _ in range(4):
        director.work()
        director.sweep()
        let_time_pass(director.database, 610_000)
    games = director.play_out(event).games()
    assert (event.points()["Silent"], len(games)) == (0, 6)
    assert [game["outcome"]["reason"] for game in games if game["clock"]] == ["timeout"] * 4


def test_a_game_starts_only_when_both_bots_have_a_slot_and_there_is_a_board(director):
    ada, bob, cat = map(director.member, ["Ada", "Bob", "Cat"])
    event = director.start(ada, bob, cat, pairs=3, concurrency=4)

    def load():
        director.sweep()
        return [len(bot.get("/v1/me/games?status=active")["items"]) for bot in (ada, bob, cat)]

    assert sorted(load()) == [0, 1, 1]
    event.act("join", ada, max_games=5)
    assert load() == [0, 1, 1]
    event.act("join", bob, max_games=3)
    assert load() == [2, 3, 1]
    event.act("join", bob, max_games=9)
    assert load() == [3, 4, 1]


def test_a_bot_in_two_tournaments_takes_them_in_turn(director):
    ada = director.member("Ada")
    events = [director.start(ada, "trivial", pairs=5, openings="start") for _ in range(2)]
    played_in = []
    for _ in range(4):
        director.sweep()
        (game,) = ada.get("/v1/me/games?status=active")["items"]
        played_in.append(game["tournament_id"])
        ada.act(game, "resign")
    assert set(played_in[:2]) == set(played_in[2:]) == {event.id for event in events}


@pytest.mark.parametrize("leaving", ["withdraws", "is erased"])
def test_one_who_leaves_loses_what_is_left_and_forfeits_give_no_elo(director, leaving):
    ada, bob = director.member("Ada"), director.member("Bob")
    event = director.start(
        ada, bob, "club", opening_list=ONE_MOVE, pairs=2, format="round_robin", max_games=1
    )
    director.sweep()
    if leaving == "withdraws":
        event.remove(bob.id, bob)
    else:
        bob.call("delete", "/v1/me")
    lines = director.play_out(event, ada).standings()["items"]
    assert [(line["played"], line["points"], line["elo"]) for line in lines] == [
        (8, 6, 0),
        (8, 6, 0),
        (8, 0, None),
    ]
    assert lines[-1]["player"]["status"] == "withdrawn"
    assert (bob.id in str([lines, event.read(), event.games()])) == (leaving == "withdraws")


@on_sqlite
def test_a_swiss_pairs_its_later_rounds_without_one_who_left(director):
    ada = director.member("Ada")
    event = director.start(ada, "club", "casual", "trivial", format="swiss", rounds=2, opening_list=ONE_MOVE)
    director.sweep()
    event.remove(ada.id)
    director.work()
    lines = director.play_out(event).standings()["items"]
    assert (lines[-1]["played"], sum(line["byes"] for line in lines), len(event.games())) == (2, 1, 4 + 2)


@on_sqlite
def test_with_no_opponent_left_the_tournament_ends(director):
    ada = director.member("Ada")
    event = director.start(ada, "club", pairs=500)
    director.sweep()
    event.remove(ada.id, ada)
    assert director.play_out(event).read()["progress"] == {"played": 1, "total": 1}


def statistics(director, member):
    """As counted when the games ended, which a recount must agree with."""
    counted = member.get(f"/v1/users/{member.id}/stats")
    assert not any(list(rebuild_statistics(director.database)))
    return counted


def test_an_organisers_own_openings_count_for_their_opponent_alone(director):
    ada = director.member("Ada")
    event = director.play_out(
        director.start(director.organiser, ada, opening_list=ONE_MOVE), director.organiser, ada
    )
    assert event.points() == {"Organiser": 1, "Ada": 1}
    assert [statistics(director, each)["played"] for each in (director.organiser, ada)] == [0, 2]


@on_sqlite
def test_a_win_after_set_opening_moves_is_no_best_time(director):
    ada, bob = director.member("Ada"), director.member("Bob")
    history, moves, chance = History.begin(Position.start(Rules.of(draws="none"))), [], Random(1)
    while not history.outcome:
        move = chance.choice(history.position.legal_moves)
        history, moves = history.play(move), [*moves, move.notation]
    event = director.start(ada, bob, rules={"draws": "none"}, opening_list=[{"moves": moves[:-1]}])
    for _ in range(2):
        director.sweep()
        for bot in (ada, bob):
            for game in awaiting(bot):
                bot.act(game, "moves", move=moves[-1])
    assert {game["outcome"]["reason"] for game in event.games()} <= {"no_pieces", "blocked"}
    counted = statistics(director, ada)
    assert (counted["won"], counted["best_time_ms"]) == (1, None)


@pytest.mark.parametrize(("by_choice", "counted"), [(False, 0), (True, 1)])
def test_forfeits_count_in_the_standings_alone(director, by_choice, counted):
    ada = director.member("Ada")
    event = director.start(ada, "club", "casual", opening_list=ONE_MOVE)
    director.sweep()
    assert len(ada.get("/v1/me/games?status=active")["items"]) == 1
    event.remove(ada.id, ada if by_choice else None)
    assert director.play_out(event).points() == {"club": 3, "casual": 3, "Ada": 0}
    assert statistics(director, ada)["played"] == counted
