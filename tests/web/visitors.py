"""A page object for the board. It sees and does only what a person could."""

import itertools
import re
from contextlib import suppress

import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

TIMEOUT_MS = 15_000
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
MY_TURN_OR_THE_END = re.compile("Your move|You won|You lost|A draw")


def call(site, path, body=None, token=None, method=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    method = method or ("GET" if body is None else "POST")
    response = requests.request(method, f"{site}/v1/{path}", json=body, headers=headers, timeout=60)
    assert response.ok, response.text
    return response.json()


class Visitor:
    def __init__(self, context, site):
        context.set_default_timeout(TIMEOUT_MS)
        self.site = site
        self.page = context.new_page()
        self.view = self.page  # or a frame in it
        self.errors = []
        self._held = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text or "Trusted" in message.text:
            self.errors.append(message.text)

    def __getitem__(self, selector):
        return self.view.locator(selector)

    def square(self, name):
        return self[f'[data-square="{name}"]']

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    def choose(self, group, option):
        self.view.get_by_role("group", name=group).get_by_label(option, exact=True).check()

    def choose_variant(self, title):
        self.view.get_by_role("combobox", name="Variant").select_option(label=title)

    def sees(self, headline, detail=None):
        expect(self["#headline"]).to_have_text(headline)
        if detail:
            expect(self["#detail"]).to_contain_text(detail)

    def sees_on(self, square, content):
        expect(self.square(square)).to_have_attribute("aria-label", re.compile(f"^{square}, {content}"))

    def sees_marked(self, kind, squares):
        marked = self[f"[data-square].{kind}"]
        expect(marked).to_have_count(len(squares))
        assert set(marked.evaluate_all("cells => cells.map(cell => cell.dataset.square)")) == set(squares)

    def sees_moves(self, *notations):
        expect(self["#moves button"]).to_have_text(list(notations))

    def hears(self, words):
        expect(self["#announcer"]).to_contain_text(words)

    def record(self):
        return dict(
            zip(self["#record dt"].all_inner_texts(), self["#record dd"].all_inner_texts(), strict=True)
        )

    def middle_of(self, square):
        box = self.square(square).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *squares):
        for square in squares:
            self.page.mouse.click(*self.middle_of(square))

    def move(self, *squares):
        expect(self.square(squares[0])).to_have_class(re.compile("movable"))
        self.click(*squares)

    def drag(self, start, end):
        self.page.mouse.move(*self.middle_of(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle_of(end), steps=3)
        self.page.mouse.up()

    def key_in(self, *squares):
        """Walks the cursor to each square with the arrow keys, and presses Enter or Space on it."""
        for square, key in zip(squares, ["Enter", *["Space"] * len(squares)], strict=False):
            across, down = self.square(square).evaluate(
                """goal => {
                    const index = (node) => [...node.parentNode.children].indexOf(node);
                    const cursor = document.activeElement;
                    return [index(goal) - index(cursor), index(goal.parentNode) - index(cursor.parentNode)];
                }"""
            )
            arrows = ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across)
            arrows += ["ArrowDown" if down > 0 else "ArrowUp"] * abs(down)
            for pressed in [*arrows, key]:
                self.page.keyboard.press(pressed)

    def play_out(self, make_move, level):
        """Plays an American game to its end with that level's moves, and returns all the moves."""
        while True:
            self.sees(MY_TURN_OR_THE_END)
            moves = self["#moves button"].all_text_contents()
            if self["#headline"].text_content() != "Your move":
                return moves
            move = call(self.site, "bot-move", {"moves": moves, "level": level, "seed": 1})["move"]
            make_move(*move["path"])
            expect(self["#moves button"].nth(len(moves))).to_have_text(move["notation"])

    def hold(self, pattern):
        """Leaves matching requests unanswered. The list that it returns gets their routes as they come."""
        routes = []
        self._held.append(routes)
        self.page.route(pattern, lambda route: routes.append(route))
        return routes

    def close(self):
        for route in itertools.chain(*self._held):
            with suppress(Error):
                route.abort()
        self.page.context.close()

    def wait_for(self, condition):
        """Unlike `time.sleep`, this lets Playwright call our handlers."""
        for _ in range(TIMEOUT_MS // 20):
            if condition():
                return
            self.page.wait_for_timeout(20)
        raise AssertionError("it never happened")

    def sees_whole(self, *selectors):
        for selector in selectors:
            expect(self[selector]).to_be_in_viewport(ratio=0.99)

    def another_tab(self, path):
        tab = Visitor(self.page.context, self.site)
        tab.errors = self.errors  # so that the fixture sees this tab's too
        tab.page.goto(path)
        return tab

    def accessibility_faults(self):
        violations = Axe().run(self.page).response["violations"]
        return [(fault["id"], [node["target"] for node in fault["nodes"]]) for fault in violations]
