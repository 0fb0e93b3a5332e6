import pytest
from playwright.sync_api import expect

from player import Player
from tools.browsers import find_chromium
from tools.pages import Pages

expect.set_options(timeout=12_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | {
        "executable_path": find_chromium(),
        "ignore_default_args": ["--disable-back-forward-cache"],
    }


@pytest.fixture
def server(site):
    """The built site, under a sub-path."""
    pages = Pages(parlour=site)
    yield pages
    if not pages.stopped:
        pages.stop()


@pytest.fixture
def visitor(new_context, server):
    """Makes players, each with a new browser. A console error or an off-site request fails."""
    players = []

    def make(**options):
        defaults = {"service_workers": "block", "reduced_motion": "reduce", "locale": "en-GB"}
        context = new_context(**defaults | options)
        players.append(Player(context.new_page(), f"{server.origin}/parlour/"))
        players[-1].watch(server.origin)
        return players[-1]

    yield make
    assert [trouble for player in players for trouble in player.troubles] == []


@pytest.fixture
def player(visitor):
    return visitor()
