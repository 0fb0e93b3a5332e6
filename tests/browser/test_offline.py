import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tools import ROOT
from tools.build import build_site

READY = "Ready for offline play."


@pytest.fixture
def player(visitor):
    return visitor(service_workers="allow")


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A release in which Higher/Lower's page and its Python both say something new."""
    root = tmp_path_factory.mktemp("release")
    for folder in ("site", "py/parlour"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "pyscript.toml", root)
    for name, old in (
        ("site/higherlower.html", "Call the next"),
        ("py/parlour/higherlower/rules.py", "Stuck"),
    ):
        (root / name).write_text(
            (root / name).read_text("utf-8").replace(old, f"NEW {old}"), "utf-8"
        )
    return build_site(root, root / "built")


def release(player):
    """Which release the markup is from, and which the Python."""
    player.press("Deal", "Stick")
    parts = player.page.get_by_role("banner"), player.page.get_by_role("status")
    return ["new" if "NEW" in part.text_content() else "old" for part in parts]


def cut_off(player, server):
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def runtime_downloads(server):
    return Counter(name for name, _ in server.sent if name.startswith("runtime-"))


def test_after_the_home_page_alone_every_page_plays_with_no_server(player, server):
    player.open("index").sees(READY)
    assert player.page.locator("script[type=py]").count() == 0
    cut_off(player, server)
    player.page.get_by_role("link", name="Magic Eight Ball").click()
    player.wait().press("Shake")
    player.hears(re.compile("positive|vague|negative"))
    player.paste_list('["Read while offline"]')
    player.sees("Read 1 response.")
    assert release(player.open("higherlower")) == ["old", "old"]
    player.open("oddball", "?from=a-link").weigh("1", "2")
    player.hears("Now guess")
    assert b"parlour:oddball" in player.open("data").download("Download a backup")
    player.page.goto(player.home)
    player.sees(READY)


def test_a_host_that_redirects_each_page_works_from_the_second_visit_on(player, server):
    server.redirects = True
    player.open("index").sees(READY)
    assert player.page.url == player.home
    cut_off(player, server)
    for address in ("", "index.html", "data", "data.html"):
        player.page.goto(player.home + address)
        player.sees(READY)


def test_a_first_visit_downloads_nothing_twice_and_can_be_installed(player, server):
    player.open("oddball").sees(READY)
    assert set(runtime_downloads(server).values()) == {1}
    assert sum(size for _, size in server.sent) <= 5_500_000
    tools = player.page.context.new_cdp_session(player.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_an_update_is_offered_and_releases_never_mix(player, server, next_release):
    player.open("higherlower").sees(READY)
    old_tab = player.new_tab().open("higherlower")
    server.sites["parlour"] = next_release
    server.sent.clear()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload().sees("A new version of Parlour is ready.")
    assert release(player.reload()) == ["old", "old"]
    with player.page.expect_navigation():
        player.press("Update")
    assert release(player.wait()) == ["new", "new"]
    assert runtime_downloads(server) == {}

    assert release(old_tab) == ["old", "old"]
    with old_tab.page.expect_navigation():
        old_tab.press("Update")
    old_tab.wait().sees(READY)
    cut_off(player, server)
    assert release(old_tab.reload()) == ["new", "new"]
    expect(old_tab.rows("High scores")).to_have_count(4)


def test_an_update_warns_of_unsaved_work_and_gets_past_the_http_cache(player, server, next_release):
    player.open("eightball").sees(READY)
    server.sites["parlour"] = next_release
    player.reload().type("New response", "Half typed")
    warnings = []
    player.page.once("dialog", lambda it: (warnings.append(it.message), it.dismiss()))
    player.press("Update")
    assert "not saved" in warnings[0]
    player.press("Add")
    with player.page.expect_navigation():
        player.press("Update")
    assert release(player.open("higherlower")) == ["new", "new"]


def test_an_interrupted_update_leaves_the_old_release_working(
    player, server, next_release, tmp_path
):
    player.expected_errors = "integrity|Failed to fetch"
    player.open("higherlower").sees(READY)
    server.sites["parlour"] = shutil.copytree(next_release, tmp_path / "cut")
    [archive] = server.sites["parlour"].glob("parlour-*.zip")
    archive.write_bytes(archive.read_bytes()[:1000])
    outcome = player.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")
    assert outcome == "redundant"
    expect(player.button("Update")).to_be_hidden()
    cut_off(player, server)
    assert release(player.reload()) == ["old", "old"]


def test_two_copies_keep_their_own_caches_and_an_evicted_one_refills(player, server, next_release):
    server.sites["other"] = next_release
    other = player.new_tab()
    other.home = f"{server.origin}/other/"
    player.open("index").sees(READY)
    player.page.evaluate("caches.open('someone else').then(cache => cache.add('licences.txt'))")
    other.open("index").sees(READY)
    player.page.evaluate("name => caches.delete(name)", f"parlour:{other.home}")
    other.open("higherlower").sees(READY)
    cut_off(player, server)
    assert release(player.open("higherlower")) == ["old", "old"]
    assert release(other.reload()) == ["new", "new"]
    assert player.page.evaluate("caches.has('someone else')")
