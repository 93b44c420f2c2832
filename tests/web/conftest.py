"""One server and one Chromium for all the browser tests."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import serving
from tests.web.visitors import TIMEOUT_MS, Visitor

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def playwright():
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    # The headless shell is the same engine without the toolbars, and opens a page for a third of the work.
    on_path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("CROWNHEAD_TEST_CHROMIUM") or on_path
    if not path:
        pytest.skip("needs Chromium: put `chromium` on PATH, or its path in CROWNHEAD_TEST_CHROMIUM")
    return playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site"), CROWNHEAD_RATE_LIMITS="off") as server:
        yield server.url


@pytest.fixture
def visit(browser, site):
    """Opens a path in a browser of its own. A script error or a CSP violation fails the test."""
    visitors = []

    def open_page(path=None, **options):
        options = {"base_url": site, "reduced_motion": "reduce", **options}
        visitors.append(Visitor(browser.new_context(**options), site))
        if path:
            visitors[-1].page.goto(path)
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
