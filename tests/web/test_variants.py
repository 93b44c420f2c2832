"""The board draws and plays each variant from what the API says of it."""

import re

from playwright.sync_api import expect

from tests.web.stored_games import StoredGame
from tests.web.visitors import PHONE, call

# Each square's name, row and column, measured on the screen in units of its own width.
MEASURE = """cells => {
    const board = document.querySelector(".squares").getBoundingClientRect();
    return Object.fromEntries(cells.map((cell) => {
        const { top, left, width } = cell.getBoundingClientRect();
        const pixels = [top - board.top, left - board.left];
        return [cell.dataset.square, pixels.map((at) => Math.round(at / width))];
    }));
}"""


def test_every_variant_is_chosen_drawn_and_played_on_a_phone(visit, site):
    variants = call(site, "variants")["items"]
    assert len(variants) >= 20
    player = visit("/?level=trivial", **PHONE)
    player.sees("Your move")
    for variant in variants:
        player["#new-game"].click()
        player["[name=variant]"].select_option(variant["name"])
        expect(player["#about-variant"]).to_have_text(variant["summary"])
        player["#start"].click()
        expect(player["#terms"]).to_have_text(f"{variant['title']} · Trivial level")

        places = {square["name"]: [square["row"], square["column"]] for square in variant["squares"]}
        if variant["first_to_move"] == "black":
            last_row, last_column = variant["height"] - 1, variant["width"] - 1
            places = {name: [last_row - row, last_column - column] for name, (row, column) in places.items()}
        assert player["[data-square]"].evaluate_all(MEASURE) == places, variant["name"]
        expect(player[".piece"]).to_have_count(2 * variant["men"])
        move = call(site, "legal-moves", {"variant": variant["name"]})["legal_moves"][0]
        player.move(*move["path"])
        expect(player["#moves button"]).to_have_text([move["notation"], re.compile(".")])


def test_a_turkish_king_jumps_along_files_and_lands_where_its_victim_stood(visit):
    player = visit("/?variant=turkish&fen=W:WKd1,a2:Bd3,f5,g4,e3,b8")
    player.move("d1", "d5")
    expect(player[".piece.jumped"]).to_have_count(1)
    player.hold("**/bot-move")
    player.click("g5", "g3", "d3")
    player.sees_moves("d1xd5xg5xg3xd3")
    player.sees_on("d3", "white king")
    expect(player[".piece"]).to_have_count(3)


def test_a_frisian_king_is_told_why_it_may_not_move_again(visit):
    player = visit("/?variant=frisian&fen=W:WK36,50:B1,2:%2B0%2B336")
    player.sees_on("36", "white king")
    player.sees("Your move")
    player.click("36")
    player.sees("Your move", re.compile("three|3 .*in a row"))


def test_other_goals_are_told_rightly(visit):
    player = visit("/?variant=antidraughts&fen=W:W32:B23,5")
    player.sees("Your move", "Lose all your pieces to win.")
    player.move("32", "28")
    player.sees("You won", "White has no pieces left.")
    player.page.goto("/?variant=breakthrough&fen=W:W6:B20")
    player.move("6", "1")
    player.sees("You won", "White crowned a man first.")


def test_rules_that_do_not_go_together_are_refused_in_the_dialog(visit):
    player = visit("/?variant=antidraughts")
    player.sees("Your move")
    player.button("New game").click()
    player.choose("Captures", "Huffing")
    player.button("Play").click()
    expect(player["#options-error"]).to_contain_text("captur")


def test_composed_rules_are_named_and_go_with_a_retry(visit, site):
    game = StoredGame(site, "11-15", "24-20", rules={"kings_fly": True, "goal": "giveaway"}).start()
    game.white_does("resign")
    player = game.open_as_red(visit)
    expect(player["#terms"]).to_have_text("American · give-away · flying kings")
    player.button("Review the game").click()
    player.button("Try again from here").click()
    expect(player["#terms"]).to_have_text("American · Casual level · give-away · flying kings")
