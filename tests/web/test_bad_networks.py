"""A stored game with a clock, when requests are dropped or the connection is lost."""

import re

from playwright.sync_api import expect

from tests.web.stored_games import CLOCK, StoredGame
from tests.web.visitors import PHONE

# Notes each request's timeout, which is what decides how long the page stays silent.
NOTE_TIMEOUTS = """() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    window.timeouts = [];
    AbortSignal.timeout = (ms) => (timeouts.push(ms), timeout(ms));
}"""


def test_a_move_that_gets_no_response_is_warned_of_and_sent_again(visit, site):
    game = StoredGame(site, clock=CLOCK).start()
    player = game.open_as_red(visit)
    player.sees("Your move")
    player.page.evaluate(NOTE_TIMEOUTS)
    held = player.hold("**/moves")
    player.move("11", "15")
    expect(player["#connection"]).to_contain_text("not answering. Your move is not confirmed.")
    player.wait_for(lambda: len(held) > 1)
    assert min(player.page.evaluate("timeouts")) <= 3000
    assert len({route.request.headers["idempotency-key"] for route in held}) == 1
    player.page.unroute("**/moves")
    player.sees("White to move")
    expect(player["#connection"]).to_be_empty()
    assert game.read()["moves"] == ["11-15"]


def test_a_move_whose_response_is_lost_is_confirmed_by_the_poll(visit, site):
    game = StoredGame(site).start()
    player = game.open_as_red(visit)
    player.page.route("**/moves", lambda route: route.fetch() and route.abort())
    player.move("11", "15")
    player.sees("White to move")
    expect(player["#connection"]).to_be_empty()
    game.white_does("moves", move="24-20")
    player.sees_moves("11-15", "24-20")
    player.page.unroute_all(behavior="ignoreErrors")


def test_the_clocks_tell_the_truth_when_the_server_is_silent_or_the_phone_is_offline(visit, site):
    game = StoredGame(site, "11-15", clock=CLOCK).start()
    player = visit(**PHONE)
    player.page.context.clock.install()
    player = game.open_as_red(lambda: player)
    player.sees("White to move")
    clock, warning = player["#bottom-player .clock"], player["#connection"]

    player.page.route("**/v1/games/*", lambda route: route.abort())
    game.white_does("moves", move="24-20")
    expect(warning).to_contain_text("The clocks run on unless it is down.")
    expect(clock).to_have_text(re.compile(r"\d+:\d\d\?"))
    last_known = clock.text_content()
    player.page.clock.run_for(3000)
    assert clock.text_content() == last_known
    player.sees_whole("#top-player .clock", "#bottom-player .clock", "#connection")
    bar = player["#bottom-player"].bounding_box()
    assert warning.bounding_box()["y"] >= bar["y"] + bar["height"]

    player.page.context.set_offline(True)
    expect(warning).to_contain_text("You are offline. The clocks keep running.")
    player.page.clock.fast_forward("11:00")
    expect(clock).to_have_text("0:00?")
    expect(warning).to_contain_text("Your time has probably run out.")

    player.page.unroute("**/v1/games/*")
    player.page.context.set_offline(False)
    expect(warning).to_be_empty()
    expect(clock).to_have_text(re.compile(r"^9:\d\d$"))
