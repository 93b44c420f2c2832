"""Making moves: by mouse, touch and keyboard."""

import re
import time

import pytest
from playwright.sync_api import expect

# Red's man on 2 jumps to 11, and from there either on to 18 and 25, or to 20.
FORK = "/?seed=1&fen=B:W7,15,16,22,32:B2,5"


def test_a_whole_game_by_mouse(visit):
    player = visit("/?level=trivial&seed=1")
    player.sees("Your move", "You play Red")
    moves = player.play_out(player.move, "master")
    player.sees("You won", re.compile("White has no (pieces|move) left"))
    player.sees_whole("#moves li:last-child")
    record = player.record()
    assert re.fullmatch(r"\d+:\d\d", record.pop("Best time"))
    assert record == {"Played": "1", "Won": "1", "Win rate": "100%", "Streak": "1", "Best streak": "1"}

    player.page.reload()
    player.sees("You won")
    player.sees_moves(*moves)
    assert player.record()["Played"] == "1"


def test_a_whole_game_by_keyboard_alone(visit):
    player = visit("/?level=master&seed=1")
    player.sees("Your move")
    record = {"played": 3, "won": 2, "streak": 2, "bestStreak": 2, "bestMs": 61_000}
    player.page.evaluate("record => localStorage['crownhead:record'] = JSON.stringify(record)", record)
    while not player["[role=gridcell]:focus"].count():
        player.page.keyboard.press("Tab")
    moves = player.play_out(player.key_in, "trivial")
    player.sees("You lost")
    player.hears(f"White: {' to '.join(re.split('[-x]', moves[-1]))}")
    player.hears("You lost. Red has no")
    assert list(player.record().values()) == ["4", "2", "50%", "0", "2", "1:01"]

    player.page.keyboard.press("n")
    player.sees("Your move")
    player.key_in("11")
    player.sees_marked("target", ["15", "16"])
    expect(player.square("11")).to_have_attribute("aria-label", "11, red man, can move, selected")
    player.page.keyboard.press("Escape")
    player.sees_marked("target", [])
    player.page.keyboard.press("f")
    expect(player[":root:fullscreen"]).to_have_count(1)


def test_a_forked_jump_goes_hop_by_hop(visit):
    player = visit(FORK, reduced_motion="no-preference")
    player.sees("Your move", "You must capture")
    player.sees_marked("must", ["2"])
    player.click("5")
    player.sees("Your move", "A capture is compulsory: play the ringed piece on 2.")

    player.move("2")
    player.sees_marked("target", ["11"])
    player.click("11")
    player.sees_marked("target", ["18", "20"])
    player.sees("Your move", "Jump on to 18 or 20.")
    expect(player[".piece.jumped"]).to_have_count(1)
    player.page.keyboard.press("Escape")
    expect(player[".piece.jumped"]).to_have_count(0)

    player.move("2", "11", "18")
    player.sees_marked("target", ["25"])
    player.sees_moves()
    player.click("25")
    expect(player["#moves button"]).to_have_text(["2x11x18x25", re.compile("-")])
    player.hears("Red: 2 to 11 to 18 to 25, taking 7, 15 and 22.")
    player.sees_on("25", "red man")
    expect(player[".piece"]).to_have_count(4)


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 2), ("reduce", 0)])
def test_both_sides_moves_slide_unless_motion_is_reduced(visit, motion, slides):
    player = visit("/?fen=B:W32:B1", reduced_motion=motion)
    player.page.evaluate(
        """() => {
            window.slides = 0;
            new MutationObserver((changes) => {
                const moved = new Set(changes.map((change) => change.target));
                const running = [...moved].flatMap((node) => node.getAnimations());
                slides += running.filter((each) => each.transitionProperty === "translate" && !each.id)
                    .map((each) => (each.id = "counted")).length;
            }).observe(document.body, { subtree: true, attributeFilter: ["style"] });
        }"""
    )
    player.move("1", "5")
    expect(player["#moves button"]).to_have_count(2)
    assert player.page.evaluate("slides") == slides


def test_a_capture_may_come_home_by_either_route(visit):
    player = visit("/?fen=B:W14,15,22,23:BK10")
    for route in (["19", "26", "17"], ["17", "26", "19"]):
        player.move("10", *route, "10")
        player.sees("You won", "White has no pieces left.")
        player.sees_on("10", "red king")
        player.button("Undo").click()
        player.sees("Your move")
    assert player.record()["Played"] == "0"


def test_the_majority_rule_is_explained_and_a_far_end_is_enough(visit):
    player = visit("/?variant=international&fen=W:W32,35:B1,17,27,30")
    player.sees_marked("must", ["32"])
    player.click("35")
    player.sees("Your move", "you must take the most pieces: 32x21x12 takes 2")
    player.move("32", "12")
    expect(player["#moves button"].first).to_have_text("32x21x12")


def test_dragging_hint_and_undo(visit):
    player = visit("/?seed=1")
    player.sees("Your move")
    player.drag("11", "19")
    player.sees("Your move", "pieces move along the diagonals")
    player.drag("11", "16")
    expect(player["#moves button"]).to_have_count(2)
    reply = player["#moves button"].last.text_content()
    expect(player["#opening"]).to_have_text(
        {"24-19": "Paisley", "23-18": "Bristol Cross"}.get(reply, "Bristol")
    )
    player.sees_marked("last", player["#moves button"].last.text_content().split("-"))

    player["#moves button"].first.click()
    player.sees_marked("last", ["11", "16"])
    player.sees_marked("movable", [])
    player.button("Undo").click()
    player.sees_moves()
    player.sees_on("11", "red man")
    player.button("Hint").click()
    player.sees("Your move", re.compile(r"Try \d+-\d+"))
    expect(player[".arrows polyline"]).to_have_count(1)


@pytest.mark.parametrize("seconds_a_step", [0.2, 0.008], ids=["drag", "flick"])
def test_touch_on_a_phone(visit, seconds_a_step):
    player = visit(FORK, viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    player.sees("Your move")
    screen = player.page.context.new_cdp_session(player.page)
    drag = [("touchStart", "2"), ("touchMove", "7"), ("touchMove", "11"), ("touchEnd", None)]
    middles, start = {square: player.middle_of(square) for square in ("2", "7", "11", "20")}, time.time()
    for step, (kind, square) in enumerate(drag):
        points = [dict(zip("xy", middles[square], strict=True))] if square else []
        touch = {"type": kind, "touchPoints": points, "timestamp": start + step * seconds_a_step}
        screen.send("Input.dispatchTouchEvent", touch)
    player.sees_marked("target", ["18", "20"])
    player.page.touchscreen.tap(*middles["20"])
    expect(player["#moves button"].first).to_have_text("2x11x20")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_huffed_piece_leaves_the_board(visit):
    player = visit("/?capture=huff&fen=B:W18,32:B1,15")
    player.move("1", "5")
    player.hears("Red: 1 to 5, huffed on 15.")
    player.sees("Your move", "Your piece on 15 was huffed for not capturing.")
    expect(player[".piece"]).to_have_count(3)


def test_the_keys_have_help_and_work_after_a_button(visit):
    player = visit("/")
    player.sees("Your move")
    player.button("Keys").click()
    expect(player["#keys"]).to_contain_text("Start a new game")
    expect(player["#keys"]).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player["#keys"]).to_be_hidden()
    player.button("Hint").click()
    player.page.keyboard.press("ArrowUp")
    player.key_in("11", "15")
    expect(player["#moves button"].first).to_have_text("11-15")
