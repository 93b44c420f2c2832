"""Links that lead nowhere, first moves that never come, names, and watching."""

import re

from playwright.sync_api import expect

from tests.web.stored_games import CLOCK, StoredGame
from tests.web.visitors import call


def test_each_dead_end_says_what_happened_and_what_to_do(visit, site):
    game = StoredGame(site)
    visitor = visit(game.page)
    visitor.sees("This link is incomplete", "ask your friend for the whole link")

    host = game.open_as_red(visit)
    host.button("Call off").click()
    host.button("Yes, call it off").click()
    host.sees("Invitation called off", "You called it off")
    visitor.sees("Invitation called off", "Ask your friend for a new link.")
    host.page.get_by_role("link", name="Invite a friend").click()
    expect(host.button("Make a private link")).to_be_visible()

    visitor.page.goto(StoredGame(site).start().link)
    visitor.sees("Watching: Red to move", "Both seats are taken")
    expect(visitor.page.get_by_role("link", name="Invite a friend")).to_be_visible()


def test_a_host_who_has_left_loses_nothing(visit, site):
    game = StoredGame(site, clock={**CLOCK, "first_move_ms": 1000})
    friend = visit(game.link)
    friend.sees("Game called off", "Red did not move in time. Nobody wins or loses.")
    expect(friend.button("Rematch")).to_be_enabled()


def test_two_guests_may_share_a_name_and_it_shows_at_once(visit, site):
    game = StoredGame(site).start()
    player = game.open_as_red(visit)
    player.sees("Your move")
    call(site, "me", {"nickname": "Sam"}, game.white["token"], "PATCH")
    expect(player["#top-player bdi"]).to_have_text("Sam")
    player.page.get_by_label("Your name").fill("Sam")
    player.button("Save").click()
    expect(player["#name-status"]).to_have_text("Your name is saved.")
    expect(player["#bottom-player bdi"]).to_have_text("Sam")


def test_a_spectator_who_steps_back_stays_there(visit, site):
    game = StoredGame(site, "11-15", "24-20").start()
    spectator = visit(game.page)
    spectator["#moves button"].first.click()
    game.red_does("moves", move="8-11")
    spectator.sees_moves("11-15", "24-20", "8-11")
    spectator.sees("Watching: White to move", "This is an earlier position.")
    spectator.sees_on("24", "white man")
    spectator.button("Back to the latest move").click()
    spectator.sees_on("20", "white man")

    game.white_does("resign")
    spectator.button("Review the game").click()
    expect(spectator[".tally p"]).to_have_text([re.compile("^Red:.*blunder"), re.compile("^White:.*blunder")])
    spectator["#moves button"].last.click()
    spectator.button("Try again from here").click()
    spectator.sees("Your move", "A retry is practice")
    spectator.button("Back to the review").click()
    expect(spectator[".verdict h2"]).to_contain_text("2. Red 8-11")
