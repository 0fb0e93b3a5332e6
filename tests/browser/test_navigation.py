"""One Python for the whole visit, and the home page."""

import re
import threading
from datetime import UTC, datetime

from playwright.sync_api import expect

from audit import audit
from helpers import RISING, link

# Counts the Python that is listening on the window, the document and the shell.
COUNT_LISTENERS = """
    window.listening = 0;
    for (const [method, step] of [["addEventListener", 1], ["removeEventListener", -1]]) {
        const real = EventTarget.prototype[method];
        EventTarget.prototype[method] = function (...args) {
            const lasting = this === window || this === document || this?.closest?.("#shell");
            if (lasting && args[1]?.destroy) listening += step;
            return real.apply(this ?? window, args);
        };
    }"""


def test_links_back_and_forward_keep_python_and_behave_as_on_any_site(player):
    page = player.on_a_phone().page
    page.add_init_script(COUNT_LISTENERS)
    player.open("index").go("Higher/Lower")
    listening = page.evaluate("window.same = true, listening")
    expect(page).to_have_url(f"{player.home}higherlower.html")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    player.press("Deal")
    player.press("Menu")
    page.get_by_role("contentinfo").scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    player.go("Your data")
    assert (page.title(), page.evaluate("scrollY")) == ("Your data · Parlour", 0)
    player.press("Erase everything")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.go_back()
    player.hears("Will the next card be higher or lower?")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("scrollY") == scrolled > 0
    page.go_forward()
    expect(page).to_have_title("Your data · Parlour")

    player.go("All games").go("Odd Ball")
    player.keys("d s")  # the other page's keys
    page.evaluate("it => location.hash = it", link("prove", 9, RISING))
    player.hears("One of these 9 balls")
    for name in ("Magic Eight Ball", "Plans", "The lab", "Higher/Lower"):
        player.go("All games").go(name)
    player.hears("Will the next card be higher or lower?")
    assert page.evaluate("[window.same, listening]") == [True, listening] != [True, 0]
    assert page.locator("link[rel=stylesheet]").count() == 8

    with page.context.expect_page() as opened:
        player.link("Your data").click(modifiers=["Control"])
    expect(opened.value).to_have_title("Your data · Parlour")
    expect(page).to_have_title("Higher/Lower · Parlour")


def test_a_double_tap_leaves_the_menu_open(player):
    player.on_a_phone().open("data").button("Menu").dblclick()
    assert player.page.get_by_role("navigation", name="Menu").is_visible()


def test_the_menu_closes_when_it_is_left_and_needs_no_popover(player):
    page = player.on_a_phone().page
    page.add_init_script("delete HTMLElement.prototype.togglePopover; delete window.CloseWatcher")
    player.open("index").go("Your data")
    menu = page.get_by_role("navigation", name="Menu")
    for leave in (
        lambda: player.keys("Escape"),
        lambda: page.keyboard.press("Shift+Tab"),
        lambda: player.field("Language").press("Tab"),
        lambda: player.press("Menu"),
        player.button("Download a backup").focus,
        page.get_by_role("heading", level=1).click,
        page.go_back,
    ):
        player.press("Menu")
        expect(menu).to_be_focused()
        leave()
        expect(menu).to_be_hidden()
    expect(page).to_have_title("Parlour")
    player.go("Mark a class").go("Today's Odd Ball")
    expect(menu).to_be_hidden()


def test_doubled_slashes_in_an_address_are_mended(player):
    origin = player.home.removesuffix("/parlour/")
    for path in ("/parlour//oddball.html", "//parlour///oddball.html"):
        player.page.goto("about:blank")
        player.page.goto(f"{origin}{path}?from=a//b#code=BT4R-CPR1", wait_until="commit")
        player.wait().hears("One of these 9 balls")
        assert player.page.url == f"{player.home}oddball.html?from=a//b#code=BT4R-CPR1"


def test_every_page_has_one_header_one_width_and_a_way_home_on_a_phone(player, site):
    page, shapes = player.page, set()
    for path in site.glob("*.html"):
        page.goto(player.home + path.name)
        page.set_viewport_size({"width": 1280, "height": 720})
        header, main = (page.locator(part).first.bounding_box() for part in ("header", "main"))
        shapes.add((header["x"], header["width"], header["height"], main["x"], main["width"]))
        expect(player.on_a_phone().page.get_by_role("link", name="All games")).to_be_in_viewport()
    assert len(shapes) == 1


def test_the_focus_does_not_pull_a_game_from_where_back_has_scrolled_it(player):
    page = player.on_a_phone().page
    # A page that is still growing is scrolled back again, which would hide the pull.
    page.add_init_script("ResizeObserver.prototype.observe = () => {}")
    player.open("higherlower").press("Deal")
    player.press("Menu")
    page.get_by_role("contentinfo").scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    player.go("Your data").page.go_back()
    expect(player.button("Higher")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled > 0


def test_a_click_before_python_is_up_shows_the_page_and_downloads_nothing_again(visitor, server):
    gate = threading.Event()
    server.before_sending = lambda name: name.endswith(".wasm") and gate.wait(120)
    player = visitor()
    player.page.goto(player.home)
    expect(player.page.get_by_text("Loading Python")).to_be_hidden()
    player.click(player.page.get_by_role("link", name="Today's Odd Ball"))
    player.sees("Loading Python")
    expect(player.button("Weigh")).to_be_visible()
    gate.set()
    player.wait().sees(re.compile(r"\d{4} · (Prove it|Heavier or lighter)"))
    assert len([name for name, _ in server.sent if name.endswith(".wasm")]) == 1


def test_a_page_of_another_release_or_with_a_missing_style_is_loaded_in_full(player, site):
    player.expected_errors = "Failed to load"
    other = re.sub(
        r'data-release="\w+"', 'data-release="next"', (site / "oddball.html").read_text("utf-8")
    )
    player.page.route(
        "**/oddball.html", lambda route: route.fulfill(body=other, content_type="text/html")
    )
    player.open("index").page.evaluate("window.same = true")
    assert not player.go("Odd Ball").page.evaluate("window.same")
    player.open("index").page.evaluate("window.same = true")
    player.page.route("**/higherlower-*.css", lambda route: route.abort(), times=1)
    assert not player.go("Higher/Lower").page.evaluate("window.same")


def test_todays_game_is_played_across_midnight_shared_and_beaten(visitor):
    player = visitor(
        timezone_id="Pacific/Auckland", permissions=["clipboard-read", "clipboard-write"]
    )
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 10, 59, tzinfo=UTC))  # 23:59 there
    player.on_a_phone().open("index").sees("1 March 2027")
    today = player.page.get_by_role("link", name="Today's Higher/Lower", exact=True).locator("..")
    expect(today).to_be_in_viewport(ratio=1)
    play = "(it, calls) => { for (let n = 0; n < calls; n++) it.click() }"
    player.go("Today's Higher/Lower").button("Higher").evaluate(play, 51)
    points = int(player.page.get_by_role("heading", name="point").inner_text().split()[0])
    player.press("Share")
    player.sees("Copied.")
    text = player.page.evaluate("navigator.clipboard.readText()")
    assert text.startswith(
        f"Parlour Higher/Lower, 1 March 2027\nWhole deck, 52 cards\n{points} point"
    )
    player.press("Close")
    player.go("All games")
    expect(today).to_contain_text(re.compile(f"✓ {points} points? 1-day streak"))
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 11, 1, tzinfo=UTC))
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.sees("2 March 2027")
    expect(today).to_contain_text("Whole deck, 52 cards 1-day streak", use_inner_text=True)

    friend = visitor(timezone_id="America/Lima")
    friend.page.clock.set_fixed_time(datetime(2027, 3, 2, 12, tzinfo=UTC))
    friend.page.add_init_script("navigator.share = async (it) => { window.shared = it.text }")
    friend.page.goto(text.split()[-1])
    friend.sees(f"1 March 2027 · Whole deck · Score to beat: {points}")
    friend.press("Higher", "Stick")
    friend.button("Higher").evaluate(play, 50)
    friend.sees(re.compile(f"(You beat your friend’s|A tie with your friend’s) {points}"))
    friend.press("Share")
    assert friend.page.evaluate("shared") == friend.field("Text to share").input_value()


def tour(player):
    player.expected_errors = "Failed to load|WebAssembly|Failed to fetch"
    player.open("oddball", "#today").guess("1 heavier")
    yield player.press("Menu")
    yield player.go("All games").sees("1-day streak")
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(f"{player.home}oddball.html")
    yield player.sees("Loading Python")
    held[0].abort()
    yield player.wait("failed")


def test_the_home_page_and_start_up_pass_the_audit(player):
    audit(player, tour)
