"""Time is moved by hand, in steps far larger than a slow machine can add."""

import pytest
from sqlalchemy import update

from service.database.heartbeat import beat
from service.database.tables import heartbeat
from service.draughts import Color
from service.games.actions import Action, play_move
from service.games.clock import Clock, TimeControl
from service.games.deadlines import settle_overdue_games
from service.games.game import DAY_MS, IDLE_MS, SEEKING_MS, UNSTARTED_MS
from service.games.store import read_game
from service.games.tables import games
from tests.databases import let_time_pass
from tests.games.playing import OPENING, ending, refused

MINUTE = 60_000
TEN_MINUTES = TimeControl(10 * MINUTE, 2 * MINUTE)


def minutes_left(game):
    return [round(game.time_left(color) / MINUTE) for color in (Color.BLACK, Color.WHITE)]


def as_stored(database, game):
    with database.read() as tx:
        return read_game(tx, game.id)


def test_a_move_is_charged_its_time_and_earns_the_increment(club, database):
    game = club.game(control=TEN_MINUTES)
    let_time_pass(database, 3 * MINUTE)
    assert minutes_left(club.latest(game)) == [7, 10]
    club.play(game, "11-15")
    let_time_pass(database, 4 * MINUTE)
    assert minutes_left(club.latest(game)) == [9, 6]
    club.resign(club.ada, game)
    let_time_pass(database, 4 * MINUTE)
    assert minutes_left(club.latest(game)) == [9, 6]


def test_an_allowance_for_lag_is_free_and_puts_off_the_flag(club, database):
    game = club.game(control=TimeControl(2 * MINUTE, lag_ms=5 * MINUTE))
    let_time_pass(database, 6 * MINUTE)
    assert minutes_left(club.play(game, "11-15")) == [1, 2]


def test_a_late_move_is_refused_and_the_flag_stays_down(club, database):
    game = club.game(control=TEN_MINUTES)
    let_time_pass(database, 10 * MINUTE)
    assert refused(play_move, database, Action(club.ada, game.id), "11-15") == "game_over"
    stored = as_stored(database, game)
    assert (ending(stored), stored.time_left(Color.BLACK)) == (("white", "timeout"), 0)


def test_a_flag_falls_with_nobody_asking(club, database):
    short, long = club.game(control=TEN_MINUTES), club.game(control=TimeControl(30 * MINUTE))
    let_time_pass(database, 11 * MINUTE)
    assert round(settle_overdue_games(database) / MINUTE) == 19
    assert [ending(as_stored(database, game)) for game in (short, long)] == [("white", "timeout"), None]
    assert club.tally(club.bob).won == 1


def test_an_outage_costs_no_time_before_or_after_the_sweeper_is_back(club, database):
    game = club.game(control=TEN_MINUTES)
    hour = 60 * MINUTE
    with database.write() as tx:  # as if all this had been an hour ago, and the service down since
        tx.execute(update(heartbeat).values(beat_at=tx.now - hour))
        tx.execute(
            update(games).values(turn_began=games.c.turn_began - hour, deadline=games.c.deadline - hour)
        )
    assert minutes_left(club.latest(game)) == [10, 10]
    with database.write() as tx:
        beat(tx)
    assert minutes_left(club.play(game, "11-15")) == [12, 10]


def test_a_level_is_not_charged_for_waiting_its_turn_to_think(club, database):
    game = club.play(club.propose(club.ada, "level", control=TEN_MINUTES), "11-15")
    let_time_pass(database, 60 * MINUTE)
    assert minutes_left(club.reply(club.latest(game))) == [12, 12]


@pytest.mark.parametrize(
    "control", [TimeControl(1_000), TimeControl(60_000), TimeControl(100, 5_000)], ids=str
)
def test_a_levels_budget_lasts_a_long_game(control):
    clock = Clock.set_to(control)
    for _ in range(80):
        clock.charge(Color.WHITE, clock.thinking_time(Color.WHITE) or 3_000)
        assert clock.left[Color.WHITE] > 0
        clock.add_increment(Color.WHITE)


def test_games_that_nobody_starts_are_aborted(club, database):
    seeking = club.propose(club.ada, "anyone", control=TEN_MINUTES)
    rated = club.game(control=TEN_MINUTES, rated=True)
    patient = [club.propose(club.ada, "invite"), club.game(moves=OPENING[:1])]
    let_time_pass(database, SEEKING_MS)
    assert club.propose(club.bob, "anyone", control=TEN_MINUTES).id != seeking.id
    assert [ending(club.latest(game)) for game in (seeking, rated, *patient)] == [(None, "aborted")] * 2 + [
        None
    ] * 2
    let_time_pass(database, UNSTARTED_MS)
    assert [ending(club.latest(game)) for game in patient] == [(None, "aborted")] * 2


def test_a_game_with_no_clock_is_lost_by_staying_away(club, database):
    game = club.game(moves=OPENING[:2])
    let_time_pass(database, IDLE_MS - DAY_MS)
    club.play(game, OPENING[2])
    let_time_pass(database, IDLE_MS - DAY_MS)
    assert ending(club.latest(game)) is None
    let_time_pass(database, DAY_MS)
    assert ending(club.latest(game)) == ("black", "timeout")
