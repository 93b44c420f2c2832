"""Games between levels."""

from itertools import combinations

import pytest
from sqlalchemy import text

from service.bot import choose_move
from service.bot.ballots import deal_ballots
from service.bot.matches.configuration import read_configuration
from service.bot.matches.match import Match
from service.bot.matches.report import Report
from service.bot.matches.sprt import Sprt
from service.draughts import Rules
from service.tournaments.level_games import MOST_ATTEMPTS, play_time_slice
from tests.tournaments.director import ONE_MOVE, scoresheets

SHORT = [{"fen": "B:W21,26,30:B1,6,10"}, {"fen": "W:W22,27,31:B2,7,11"}]
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


class Killed(Exception):
    pass


def die(*_):
    raise Killed


def let_leases_run_out(database):
    with database.write() as tx:
        tx.execute(text("UPDATE fixtures SET lease_until = 1 WHERE lease_until IS NOT NULL"))
        tx.execute(text("UPDATE tournaments SET shift_due = 1 WHERE shift_due IS NOT NULL"))
        tx.execute(text("UPDATE job_slots SET lease_ends = 1"))


def as_a_match(first, second, pairs, sprt):
    rules = Rules.of()
    sides = [read_configuration(rules, level) for level in (first, second)]
    report, moves = Report(Match(rules, *sides, deal_ballots(rules, 1), 1), sprt), []
    for pair in report.match.play(range(pairs)):
        report.add(pair)
        moves += [list(game.moves) for game in pair]
        if report.verdict:
            break
    return report.facts(), moves


def test_two_levels_play_the_games_of_a_match_and_get_its_elo(director):
    event = director.play_out(director.start("beginner", "trivial", pairs=4, clock={"initial_ms": 100}))
    facts, moves = as_a_match("beginner", "trivial", 4, Sprt())
    games, line = event.games(), event.standings()["items"][0]
    assert [game["moves"] for game in games] == moves
    assert {(game["source"], game["tournament_id"], game["rated"], game["clock"]) for game in games} == {
        ("tournament", event.id, False, None)
    }
    assert [line[name] for name in ("won", "drawn", "lost", "elo")] == [
        facts[name] for name in ("won", "drawn", "lost", "elo")
    ]
    assert [line["elo_low"], line["elo_high"]] == facts["elo_interval"]
    assert event.read()["progress"] == {"played": 8, "total": 8}


def test_an_sprt_reads_pairs_in_schedule_order_whichever_end_first(director):
    event = director.start("casual", "trivial", pairs=12, sprt={"elo1": 200})
    with pytest.raises(Killed):
        director.work(think=die)
    director.work()
    assert (event.read()["progress"]["played"], event.read()["sprt"]["pairs"]) == (23, 0)
    let_leases_run_out(director.database)
    finished = director.play_out(event).read()
    facts, moves = as_a_match("casual", "trivial", 12, Sprt(0, 200))
    assert [game["moves"] for game in event.games()] == moves
    assert finished["progress"] == {"played": len(moves), "total": len(moves)}
    assert len(moves) == sum(line["points"] for line in event.standings()["items"]) < 24
    assert (finished["sprt"]["verdict"], finished["sprt"]["llr"]) == ("h1", facts["sprt"]["llr"])


def test_identical_games_earn_points_and_are_evidence_once(director):
    event = director.play_out(director.start("club", "trivial", opening_list=ONE_MOVE, pairs=3, sprt={}))
    assert event.points() == {"club": 3, "trivial": 3}
    assert (event.read()["sprt"]["pairs"], event.read()["sprt"]["verdict"]) == (1, None)


@on_sqlite
def test_a_round_robin_plays_each_opening_with_both_colours_and_its_table_adds_up(director):
    names = ["trivial", "beginner", "casual", "trivial-2"]
    event = director.play_out(
        director.start("trivial", "beginner", "casual", "trivial", opening_list=SHORT, pairs=2)
    )
    games, standings = event.games(), event.standings()
    assert sorted(
        (*sheet[:2], game["initial_fen"]) for sheet, game in zip(scoresheets(games), games, strict=True)
    ) == sorted(
        (*sides, opening["fen"])
        for two in combinations(names, 2)
        for sides in (two, two[::-1])
        for opening in SHORT
    )
    taken = {(player, other): 0 for player in names for other in names if player != other}
    for black, white, _, outcome in scoresheets(games):
        for_black = {"black": 1, None: 0.5, "white": 0}[outcome["winner"]]
        taken[black, white] += for_black
        taken[white, black] += 1 - for_black
    assert {(cell["player"], cell["opponent"]): cell["points"] for cell in standings["crosstable"]} == taken
    points = {name: sum(taken.get((name, other), 0) for other in names) for name in names}
    assert event.points() == points
    assert list(event.points().values()) == sorted(points.values(), reverse=True)
    for line in standings["items"]:
        name = line["player"]["name"]
        assert line["sonneborn_berger"] == sum(taken.get((name, other), 0) * points[other] for other in names)


def test_a_swiss_has_no_rematch_and_gives_each_at_most_one_bye(director):
    event = director.play_out(
        director.start(*["trivial"] * 5, format="swiss", rounds=9, opening_list=ONE_MOVE)
    )
    finished = event.read()
    assert (finished["rounds"], finished["round"], finished["progress"]["total"]) == (5, 5, 20)
    assert len({sheet[:2] for sheet in scoresheets(event.games())}) == 20
    lines = event.standings()["items"]
    assert {line["bye_points"] for line in lines} == {2}
    assert {(line["rank"], line["byes"], line["points"], line["buchholz"]) for line in lines} == {
        (1, 1, 6, 24)
    }


@on_sqlite
def test_a_gauntlet_is_the_first_player_against_the_rest(director):
    event = director.play_out(
        director.start("club", "trivial", "casual", format="gauntlet", opening_list=ONE_MOVE)
    )
    assert event.points() == {"club": 2, "trivial": 1, "casual": 1}


def test_short_slices_lost_messages_and_a_slow_worker_change_no_game(director):
    terms = {"opening_list": SHORT}
    undisturbed = director.play_out(director.start("casual", "trivial", **terms))
    event = director.start("casual", "trivial", **terms)
    for _ in range(2):
        director.sweep()
    (delayed,), director.queue = director.queue, []
    let_leases_run_out(director.database)
    director.work(seconds=0)
    play_time_slice(director.database, *delayed, choose_move)
    assert [(game["status"], game["ply"]) for game in event.games()] == [("active", 1)]

    def think_while_another_takes_over(*arguments):
        let_leases_run_out(director.database)
        for _ in range(3):
            director.work(seconds=0)
        return choose_move(*arguments)

    director.work(seconds=0, think=think_while_another_takes_over)
    assert event.games()[0]["ply"] == 4
    assert scoresheets(director.play_out(event).games()) == scoresheets(undisturbed.games())


@on_sqlite
def test_a_game_that_stops_every_worker_is_given_up(director):
    event = director.start("club", "trivial", opening_list=ONE_MOVE)
    for _ in range(MOST_ATTEMPTS):
        with pytest.raises(Killed):
            director.work(think=die)
        let_leases_run_out(director.database)
    assert director.play_out(event).read()["progress"] == {"played": 1, "total": 1}


@on_sqlite
def test_an_organisers_tournaments_take_turns_in_one_slot_of_the_queue(director):
    large = [director.start("casual", "trivial", "club", pairs=300, concurrency=128) for _ in range(3)]
    director.organiser = director.member()
    small = director.start("club", "trivial", opening_list=ONE_MOVE)
    served = []
    for _ in range(3):
        director.sweep()
        director.sweep()
        (own,) = [tournament_id for tournament_id, _ in director.queue if tournament_id != small.id]
        served.append(own)
        director.work(seconds=0)
    assert sorted(served) == sorted(event.id for event in large)
    assert [event.read()["progress"]["played"] for event in (small, *large)] == [2, 0, 0, 0]


def test_a_pause_lets_games_end_and_a_cancellation_aborts_them(director):
    event = director.start("casual", "trivial", opening_list=SHORT, pairs=2)
    director.work(seconds=0)
    event.act("pause")
    director.work()
    director.work()
    assert [game["status"] for game in event.games()] == ["finished"]
    event.act("resume")
    director.work(seconds=0)
    (under_way,) = event.games("active")
    assert event.act("cancel")["progress"] == {"played": 1, "total": 4}
    director.work()
    assert director.organiser.get(f"/v1/games/{under_way['id']}")["outcome"]["reason"] == "aborted"
    assert (len(event.games()), sum(event.points().values())) == (1, 1)


def test_a_level_that_is_removed_loses_the_rest(director):
    event = director.start("club", "casual", "trivial", opening_list=ONE_MOVE)
    director.sweep()
    event.remove("club")
    assert director.play_out(event).points() == {"casual": 3, "trivial": 3, "club": 0}
