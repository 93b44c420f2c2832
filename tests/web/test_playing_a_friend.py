"""Two browsers and a private link, and a third that watches."""

import re

from playwright.sync_api import expect

from tests.web.visitors import call

MARKUP = '<img src=x onerror="alert(1)"><b>Bo</b>'
BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"


def invite(host):
    host.sees("Your move")
    host.button("Play a friend").click()
    host.button("Make a private link").click()
    host.sees("Invite a friend")
    return host.page.get_by_label("Private link").input_value()


def test_a_game_through_a_private_link(visit, site):
    host = visit("/")
    link = invite(host)
    assert re.fullmatch(rf"{site}/play/[\w-]+#code=[\w-]+", link)
    friend = visit(link)
    host.sees("Your move", "Move within 2:00, or the game is called off.")
    friend.sees("Red to move")
    expect(friend["#top-player .clock.first-move"]).to_have_text(re.compile(r"1:\d\d"))
    expect(friend["#bottom-player .clock"]).to_have_text("10:00")

    friend.page.get_by_label("Your name").fill(MARKUP)
    friend.button("Save").click()
    expect(friend["#bottom-player bdi"]).to_have_text(MARKUP)
    host.move("11", "15")
    friend.move("22", "18")
    host.sees("Your move", "You must capture")
    expect(host["#top-player bdi"]).to_have_text(MARKUP)
    expect(host["img, .player-bar b"]).to_have_count(0)

    watcher = visit(link)
    watcher.sees("Watching: Red to move")
    watcher.sees_marked("movable", [])
    expect(watcher.button("Resign")).to_be_hidden()

    host.page.context.set_offline(True)
    host.move("15", "22")
    expect(host["#connection"]).to_contain_text("You are offline")
    host.page.context.set_offline(False)
    watcher.sees_moves("11-15", "22-18", "15x22")
    expect(host["#connection"]).to_be_empty()
    friend.page.reload()
    friend.move("25", "18")
    host.sees_moves("11-15", "22-18", "15x22", "25x18")

    host.button("Offer draw").click()
    friend.hears("Red offers a draw.")
    assert friend.accessibility_faults() == []
    friend.button("Decline").click()
    host.sees("Your move", "White declined your draw offer.")
    friend.button("Take back").click()
    host.button("Accept").click()
    friend.sees_moves("11-15", "22-18", "15x22")
    friend.button("Resign").click()
    friend.button("Yes, resign").click()
    host.sees("You won", "White resigned.")
    watcher.sees("Red won")

    host.button("Rematch").click()
    friend.button("Accept").click()
    friend.sees("Your move", "You play Red")
    host.sees("Red to move")
    expect(host["#top-player .clock.first-move"]).to_be_visible()
    friend.button("Offer draw").click()
    host.button("Accept").click()
    friend.sees("A draw", "Both players agreed.")

    watcher.button("Review the game").click()
    expect(watcher[".verdict"]).to_be_visible()
    watcher["#moves button"].last.click()
    watcher.button("Try again from here").click()
    watcher.sees("Your move", "You must capture, with the ringed piece on 15.")


def test_a_seat_outlasts_a_reload_where_storage_is_blocked(visit):
    host = visit()
    host.page.add_init_script(BLOCK_STORAGE)
    host.page.goto("/")
    link = invite(host)
    host.page.reload()
    host.sees("Invite a friend")

    stranger = visit(link + "wrong")
    stranger.sees("This link does not work", "send it again")
    stranger.page.goto(link)
    host.move("11", "15")
    stranger.sees("Your move")


def test_a_flag_falls(visit, site):
    token = call(site, "users", {})["token"]
    terms = {"opponent": {"kind": "invite"}, "color": "black", "clock": {"initial_ms": 100}}
    friend = visit(call(site, "games", terms, token)["invite"]["url"])
    friend.sees(re.compile("You won|No result"))
    expect(friend["#top-player .clock"]).to_have_text("0:00")


def test_a_link_to_no_game_says_so(visit):
    visit("/play/nothing").sees("No such game")
