"""The board inside another site's page."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

MOST_BYTES = 100_000


@pytest.fixture
def publish(tmp_path):
    """Serves some HTML from another site: `localhost`, where the board is on 127.0.0.1."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()

        def address_of(html):
            (tmp_path / "index.html").write_text(f"<!doctype html><title>A blog</title>{html}")
            return f"http://localhost:{server.server_port}/"

        yield address_of
        server.shutdown()


def test_the_snippet_plays_in_another_site_with_no_cookie_and_no_other_host(visit, site, publish):
    reader = visit("/?variant=russian&level=beginner", viewport={"width": 900, "height": 900})
    reader.sees("Your move")
    reader.button("Embed").click()
    expect(reader["#snippet-text"]).to_be_visible()
    blog = publish(reader["#snippet-text"].input_value())
    responses = []
    reader.page.on("response", lambda response: responses.append(response))
    reader.page.goto(blog)
    reader.view = reader.page.frame_locator("iframe")
    reader.move("c3", "d4")
    expect(reader["#moves button"]).to_have_count(2)
    expect(reader["#terms"]).to_have_text("Russian · Beginner level")
    expect(reader.button("Full screen")).to_be_visible()
    assert reader["html"].evaluate("root => [root.scrollWidth, root.scrollHeight]") == [620, 760]
    assert reader.page.context.cookies() == []
    assert not [response.url for response in responses if response.header_value("set-cookie")]
    assert all(response.url.startswith((blog, f"{site}/")) for response in responses)


def test_the_board_plays_where_storage_is_blocked(visit, site, publish):
    frame = f'<iframe src="{site}/embed" sandbox="allow-scripts" width="620" height="620"></iframe>'
    reader = visit(publish(frame))
    reader.view = reader.page.frame_locator("iframe")
    reader.sees("Your move", "This site blocks saving, so reloading it ends the game.")
    reader.view.get_by_role("link", name="Rules").click()
    reader.sees("Your move", f"This site blocks new tabs. The rules are at {site}/rules")
    reader.move("11", "15")
    expect(reader["#moves button"]).to_have_count(2)
    assert reader["html"].evaluate("() => { try { localStorage } catch { return 'blocked' } }") == "blocked"
    reader.button("New game").click()
    reader.choose_variant("Brazilian")
    reader.button("Play").click()
    reader.sees_on("c3", "white man")


def test_two_sandboxed_boards_each_keep_their_game_and_open_the_rules(visit, site, publish):
    sandbox = "allow-scripts allow-same-origin allow-popups"
    frame = f'<iframe src="{site}/embed" sandbox="{sandbox}" width="600" height="620"></iframe>'
    reader = visit(publish(2 * frame))
    openings = [("11", "15"), ("9", "13")]
    for index, opening in enumerate(openings):
        reader.view = reader.page.locator("iframe").nth(index).content_frame
        reader.move(*opening)
        expect(reader["#moves button"]).to_have_count(2)
    reader.page.reload()
    for index, opening in enumerate(openings):
        reader.view = reader.page.locator("iframe").nth(index).content_frame
        expect(reader["#moves button"].first).to_have_text("-".join(opening))
    with reader.page.expect_popup() as rules:
        reader.view.get_by_role("link", name="Rules").click()
    expect(rules.value.locator("h1")).to_have_text("How to play")


def test_the_page_is_light_even_before_compression(visit):
    reader = visit("/")
    reader.sees("Your move")
    sizes = reader.page.evaluate("performance.getEntries().map(entry => entry.decodedBodySize ?? 0)")
    assert MOST_BYTES / 4 < sum(sizes) < MOST_BYTES
