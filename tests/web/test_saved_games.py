"""The game against the bot is never lost: not to a second tab, a new game or a retry."""

from playwright.sync_api import expect

# Red wins with 11-15 18x11 7x16. Edited into a saved game, since a set position would not count.
NEARLY_WON = """() => {
    const saved = JSON.parse(localStorage["crownhead:game:/?"]);
    saved.game.initialFen = "B:W18:B7,11,2";
    localStorage["crownhead:game:/?"] = JSON.stringify(saved);
}"""


def test_the_newest_game_outlasts_an_older_tab(visit):
    first = visit("/")
    first.move("11", "15")
    expect(first["#moves button"]).to_have_count(2)
    # As a tab that the browser has frozen, the first hears of no change until it is closed.
    first.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    first.page.reload()
    first.sees("Your move")

    second = first.another_tab("/")
    second.button("Undo").click()
    second.move("9", "13")
    expect(second["#moves button"]).to_have_count(2)
    moves = second["#moves button"].all_text_contents()
    first.page.close(run_before_unload=True)
    second.page.reload()
    second.sees_moves(*moves)


def test_two_tabs_follow_one_game_and_count_it_once(visit):
    first = visit("/")
    first.sees("Your move")
    first.page.evaluate(NEARLY_WON)
    first.page.reload()
    second = first.another_tab("/")
    second.sees("Your move")
    first.move("11", "15")
    second.sees_moves("11-15", "18x11")
    second.move("7", "16")
    for tab in (first, second):
        tab.sees("You won")
        expect(tab["#record dd"].first).to_have_text("1")

    first.button("Undo").click()
    first.move("7", "16")
    first.sees("You won", "Only this game’s first result counts")
    assert first.record()["Played"] == "1"


def test_a_new_game_or_a_retry_keeps_the_way_back(visit):
    player = visit("/")
    player.sees("Your move")
    player.page.evaluate(NEARLY_WON)
    player.page.reload()
    player.move("11", "15")
    player.move("7", "16")
    player.button("Review the game").click()
    expect(player[".verdict"]).to_be_visible()

    player.page.keyboard.press("n")
    player.sees("Your move", "This is a new game. Your last one is kept.")
    player.page.reload()
    player.button("Back to the last game").click()
    player.button("Review the game").click()
    expect(player[".verdict"]).to_be_visible()
    player["#moves button"].last.click()
    player.button("Try again from here").click()
    player.sees("Your move", "A retry is practice")
    player.move("7", "16")
    player.sees("You won", "A retry is practice: it does not count in your record.")
    assert player.record()["Played"] == "1"
    player.button("Back to the review").click()
    expect(player[".verdict h2"]).to_contain_text("2. Red 7x16")


def test_a_game_saved_by_release_0_2_goes_on_with_its_unsent_move(visit):
    player = visit()
    player.page.add_init_script(
        """localStorage["crownhead:game:/?"] = JSON.stringify({address: "{}", game: {
            settings: {variant: "american", level: "casual", color: "first", capture: "mandatory",
                       draws: "usual", clock: "10+5"},
            mine: "black", initialFen: null, moves: [], owed: "9-13", opening: null,
            ms: 0, counting: true}})"""
    )
    player.page.goto("/")
    expect(player["#moves button"]).to_have_count(2)
    expect(player["#moves button"].first).to_have_text("9-13")
