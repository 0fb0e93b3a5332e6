from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from player import PATIENCE, Player
from tools.browsers import find_chromium
from tools.pages import Pages

expect.set_options(timeout=PATIENCE)

DEFAULTS = {"service_workers": "block", "reduced_motion": "reduce", "locale": "en-GB"}


@pytest.fixture(scope="session")
def base_url():
    """Stands in for the plugin's own, which pytest deprecates."""


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {
        "executable_path": find_chromium(),
        "ignore_default_args": ["--disable-back-forward-cache"],
        # Tabs share compiled wasm, and no core is spent optimising it for a page that soon closes.
        "args": [
            "--process-per-site",
            "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
        ],
    }


@pytest.fixture(scope="session")
def keeper(browser, site):
    """A tab that holds Pyodide's compiled wasm, which lets each test's tabs start much sooner."""
    server = Pages(parlour=site)
    page = browser.new_context(**DEFAULTS).new_page()
    page.goto(f"{server.origin}/parlour/licences.txt")
    [wasm] = site.rglob("*.wasm")
    hold = "async name => { window.held = await WebAssembly.compileStreaming(fetch(name)) }"
    page.evaluate(hold, wasm.relative_to(site).as_posix())
    yield page
    page.context.close()
    server.stop()


@pytest.fixture
def player(keeper):
    """Someone in a new tab, with empty storage. A console error or an off-site request fails."""
    keeper.evaluate("localStorage.clear()")
    player = Player(keeper.context.new_page(), keeper.url.removesuffix("licences.txt"))
    with player.watched():
        yield player
        for page in set(keeper.context.pages) - {keeper}:
            page.close()


@pytest.fixture
def server(site):
    """The built site under a sub-path, for one test to change or stop."""
    pages = Pages(parlour=site)
    yield pages
    if not pages.stopped:
        pages.stop()


@pytest.fixture
def visitor(new_context, server):
    """Makes a player who has a new browser, and has never been to the site."""
    with ExitStack() as watches:

        def make(**options):
            player = Player(
                new_context(**DEFAULTS | options).new_page(), f"{server.origin}/parlour/"
            )
            watches.enter_context(player.watched())
            return player

        yield make
