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
        ("py/parlour/higherlower/rules.py", "Will the next"),
    ):
        (root / name).write_text(
            (root / name).read_text("utf-8").replace(old, f"NEW {old}"), "utf-8"
        )
    return build_site(root, root / "built")


def release(player):
    """Which release the markup is from, and which the Python."""
    player.page.bring_to_front()
    player.click(player.button("Play again").or_(player.button("Deal")).first)
    player.hears("Will the next")
    parts = player.page.get_by_role("banner"), player.page.get_by_role("status")
    releases = ["new" if "NEW" in part.text_content() else "old" for part in parts]
    player.press("Stick")
    return releases


def cut_off(player, server):
    server.stop()
    clear_http_cache(player)


def clear_http_cache(player):
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def runtime_downloads(server):
    return Counter(name for name, _ in server.sent if name.startswith("runtime-"))


def test_one_small_first_visit_is_enough_to_install_and_to_play_with_no_server(player, server):
    player.open("index").sees(READY)
    assert set(runtime_downloads(server).values()) == {1}
    assert sum(size for _, size in server.sent) <= 6_200_000  # with every language
    tools = player.page.context.new_cdp_session(player.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}

    cut_off(player, server)
    player.open("oddball", "?from=a-link").weigh("1", "2")
    player.hears("Now guess")
    assert release(player.go("Higher/Lower")) == ["old", "old"]
    assert b"parlour:oddball" in player.go("Your data").download("Download a backup")
    player.go("Eight Ball").press("Shake")
    player.hears(re.compile("positive|vague|negative"))
    player.paste_list('["Read while offline"]')
    player.sees("Read 1 response.")
    player.page.goto(f"{player.home}oddball.html%23code=BT4R-CPR1")
    player.wait().hears("One of these 9 balls")
    player.page.goto(f"{player.home}source.html")
    player.sees("def weigh(")
    player.page.goto(player.home)
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Parlour")


def test_offline_play_is_announced_once_and_a_page_left_out_says_what_it_needs(player, server):
    player.expected_errors = "Failed to (load|fetch)|FetchEvent"
    player.open("index").sees(READY)
    news = player.page.locator("#offline-news")
    expect(player.go("Odd Ball").page.locator("#offline-news")).to_be_empty()
    player.reload().waits_for_offline(re.compile(READY))
    expect(news).to_be_empty()
    cut_off(player, server)
    player.click(player.link("The lab"))
    player.wait("failed").sees("This page needs one visit online.")
    assert player.page.evaluate("document.fonts.load('1em Fraunces').then(it => it.length)") == 1


def test_a_host_that_redirects_each_page_works_from_the_second_visit_on(player, server):
    server.redirects = True
    player.open("data").sees(READY)
    assert player.page.url == f"{player.home}data"
    cut_off(player, server)
    for address, title in {"": "Parlour", "data.html": "Your data", "oddball": "Odd Ball"}.items():
        player.page.goto(player.home + address)
        expect(player.page.get_by_role("heading", level=1)).to_have_text(title)
    assert release(player.wait().go("Higher/Lower")) == ["old", "old"]


def interrupt_an_update(player, server, next_release, folder):
    server.sites["parlour"] = shutil.copytree(next_release, folder)
    [archive] = folder.glob("games-*.gzip")
    archive.write_bytes(archive.read_bytes()[:1000])
    return player.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
    }""")


def test_only_a_whole_update_is_offered_and_releases_never_mix(
    player, server, next_release, tmp_path
):
    player.expected_errors = "integrity|Failed to fetch|404"
    player.open("higherlower").sees(READY)
    assert interrupt_an_update(player, server, next_release, tmp_path / "cut") == "redundant"
    expect(player.button("Update")).to_be_hidden()
    server.sites.clear()
    clear_http_cache(player)
    old_tab = player.new_tab().open("higherlower")
    assert release(old_tab) == ["old", "old"]

    server.sites["parlour"] = next_release
    server.sent.clear()
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.sees("A new version of Parlour is ready.")
    assert release(player.reload()) == ["old", "old"]
    with player.page.expect_navigation():
        player.press("Update")
    assert release(player.wait()) == ["new", "new"]
    assert runtime_downloads(server) == {}

    # The old tab's Python must not be given the new release's page, so this link loads in full.
    assert release(old_tab) == ["old", "old"]
    old_tab.sees("A new version of Parlour is ready.")
    cut_off(player, server)
    assert release(old_tab.go("Your data").go("Higher/Lower")) == ["new", "new"]
    expect(old_tab.rows("High scores")).to_have_count(5)


def test_an_update_keeps_what_is_half_typed_and_gets_past_the_http_cache(
    player, server, next_release
):
    player.open("eightball").sees(READY)
    server.sites["parlour"] = next_release
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.type("New response", "Half typed")
    with player.page.expect_navigation():
        player.press("Update")
    expect(player.wait().field("New response")).to_have_value("Half typed")
    assert release(player.go("Higher/Lower")) == ["new", "new"]


def test_two_copies_keep_their_own_caches_and_an_evicted_one_refills(player, server, next_release):
    server.sites["other"] = next_release
    other = player.new_tab()
    other.home = f"{server.origin}/other/"
    # The page of source starts no Python, but it stores the site like any other.
    for tab in (player, other):
        tab.page.goto(f"{tab.home}source.html")
        tab.sees(READY)
    player.page.evaluate("caches.open('someone else').then(cache => cache.add('licences.txt'))")
    player.page.evaluate("name => caches.delete(name)", f"parlour:{other.home}")
    other.page.reload()
    other.sees(READY)
    cut_off(player, server)
    assert release(player.open("higherlower")) == ["old", "old"]
    assert release(other.open("higherlower")) == ["new", "new"]
    assert player.page.evaluate("caches.has('someone else')")
