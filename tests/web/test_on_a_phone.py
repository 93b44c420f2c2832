"""What has to be readable, and in view, at 360 x 640."""

import re

from playwright.sync_api import expect

from tests.web.visitors import PHONE

NAME_PIXELS = "cell => parseFloat(getComputedStyle(cell, '::before').fontSize)"


def test_a_huff_is_marked_told_at_once_and_noted(visit):
    player = visit("/?variant=international&capture=huff&fen=W:W21,34,46:B1,17,29", **PHONE)
    player.sees("Your move")
    player.hold("**/bot-move")
    player.move("46", "41")
    player.sees("Casual is thinking", "Your pieces on 21 and 34 were huffed for not capturing.")
    player.sees_marked("huffed", ["21", "34"])
    player.sees_marked("named", ["21", "34"])
    player.sees_moves("46-41 huffed 21, 34")
    assert player.square("21").evaluate(NAME_PIXELS) >= 11
    assert player.square("22").evaluate(NAME_PIXELS) >= 9

    player.page.goto("/?variant=international&capture=huff&fen=W:W34:B1,29")
    player.move("34", "30")
    player.sees("You lost", "Your piece on 30 was huffed for not capturing. White has no pieces left.")


def test_the_review_shows_the_board_and_the_verdict_together(visit):
    player = visit("/?fen=B:W18:B11", **PHONE)
    player.move("11", "15")
    player.button("Review the game").tap()
    expect(player[".legend li"]).to_have_text(["Played: 11-15", "Reply: 18x11", re.compile("Better: 11-16")])
    player.sees_marked("named", ["11", "15", "16", "18"])
    player.sees_whole("#board", ".steps", ".verdict", ".graph", ".tally")
    player.button("Next move").tap()
    expect(player[".verdict h2"]).to_contain_text("1. White 18x11")
    player.sees_whole("#board", ".verdict")
    player["#moves button"].first.tap()
    expect(player[".verdict h2"]).to_contain_text("Blunder")
    board = player["#board"].bounding_box()
    assert player[".steps"].bounding_box()["y"] >= board["y"] + board["height"]
    player.sees_whole("#board", ".verdict")
    assert player.accessibility_faults() == []


def test_play_is_in_view_in_the_dialog(visit):
    player = visit("/", **PHONE)
    player.sees("Your move")
    player.sees_whole("#board", "#detail", ".tools")
    player.button("New game").tap()
    player.sees_whole("#start", "[name=variant]")
