"""The lab, with real code in a real worker."""

import re
import shutil

from playwright.sync_api import expect

from audit import audit
from helpers import SAMPLES
from player import Player
from tools.build import _integrity
from tools.pages import Pages

THIRDS = (SAMPLES / "strategies" / "thirds.py").read_text()
READY = "Ready for offline play."


def run(player, code):
    player.type("Your code", code)
    player.press("Run")


def printed(player):
    return player.page.get_by_role("group", name="Your code printed")


def test_a_challenge_is_met_by_keyboard_alone_and_the_code_is_kept(player):
    player.open("lab")
    editor = player.field("Your code")
    editor.wait_for()
    player.tab_to(player.field("Nine balls"))
    player.keys("Tab Control+a")
    player.page.keyboard.type("def find(count, weigh):\nif count:\nreturn bal")
    player.keys("Control+Enter")
    player.hears("Line 3: NameError: name 'bal' is not defined.")
    expect(editor.locator(".mistake")).to_have_text("        return bal")
    expect(editor.locator(".keyword")).to_have_text(["def", "if", "return"])
    player.tab_to(player.button("Go to line 3"))
    player.keys("Enter l")
    expect(editor).to_contain_text("return ball")
    player.keys("Control+z")
    expect(editor).not_to_contain_text("return ball")

    player.keys("Control+a")
    player.page.keyboard.insert_text(THIRDS)
    player.keys("Tab Enter")
    player.hears("at most 2 weighings. Goal met!")
    player.tab_to(player.button("Next weighing"))
    player.keys("Enter")
    player.sees("Still possible: 1. It answers ball 1.")
    player.keys("Shift+Tab Shift+Tab Shift+Tab Enter")
    expect(player.page.get_by_role("heading", name="Any number of balls")).to_be_focused()
    player.reload().field("Nine balls, met").check()
    player.type("Your code", "#" * 100_001)
    player.sees("at most 100,000 characters")
    expect(editor).to_contain_text("suspects")
    assert player.download("Download").decode() == THIRDS


def test_runaway_code_is_stopped_and_the_next_run_starts_afresh(player):
    player.expected_errors = "fatal error|call stack"
    player.page.clock.install()
    player.open("lab")
    endless = "import js, random\nrandom.left_over = 1\njs.console.log('looping')\nwhile True: pass"
    with player.page.expect_console_message(lambda it: it.text == "looping"):
        run(player, endless)
    player.press("Stop")
    player.hears("Stopped.")
    with player.page.expect_console_message(lambda it: it.text == "looping"):
        player.press("Run")
    player.page.clock.fast_forward(10_000)
    player.hears("took too long")
    run(player, "import functools\n@functools.cache\ndef deeper(n): deeper(n + 1)\ndeeper(0)")
    player.hears(re.compile("recursed too deeply|recursion went too deep"))
    run(
        player,
        "import random\nprint(hasattr(random, 'left_over'))\nheap = []\nwhile True: heap.append(bytes(10**7))",
    )
    player.hears("Line 4: Your code ran out of memory.")
    expect(printed(player)).to_have_text("False")


def test_code_gets_neither_another_origin_nor_the_page_nor_the_saves(
    keeper, new_context, server, tmp_path
):
    (tmp_path / "module.js").write_text("")
    asked, other = [], Pages(other=tmp_path)
    other.before_sending = asked.append
    # Not watched, as even a request that the policy blocks would count as going off the site.
    player = Player(new_context(service_workers="block").new_page(), f"{server.origin}/parlour/")
    code = f"""
import js
names = "document localStorage caches indexedDB navigator Worker BroadcastChannel fetch"
print([name for name in names.split() if hasattr(js, name)])
js.postMessage("ready")
for address in js.location.origin + "/parlour/licences.txt", "{other.origin}/other/module.js":
    request = js.XMLHttpRequest.new()
    try:
        request.open("GET", address, False)
        request.send()
    except Exception:
        pass
    print(request.status)
"""
    try:
        player.open("lab")
        run(player, code)
        expect(printed(player)).to_have_text("['fetch'] 200 0")
    finally:
        other.stop()
    assert asked == []


def test_leaving_ends_the_worker_and_coming_back_works(player):
    page = player.open("lab").page
    with page.expect_console_message(lambda it: it.text == "looping"):
        run(player, "import js\njs.console.log('looping')\nwhile True: pass")
    [worker] = page.workers
    with worker.expect_event("close"):
        player.go("Odd Ball")
    assert page.workers == []
    page.go_back()
    expect(player.field("Your code")).to_contain_text("while True")
    with page.expect_file_chooser() as chooser:
        player.press("Open")
    chooser.value.set_files(SAMPLES / "strategies" / "thirds.py")
    player.confirm("Replace")
    player.press("Run")
    player.hears("Goal met!")


def test_the_kit_comes_with_the_lab_and_then_works_offline_across_an_update(
    visitor, server, site, tmp_path
):
    player = visitor(service_workers="allow")
    player.open("index").sees(READY)
    assert not [name for name, _ in server.sent if name.startswith("labkit")]
    player.open("lab").field("Your code").wait_for()
    player.sees(READY)

    # A release with another kit, which is let in from a page that isn't the lab.
    release = server.sites["parlour"] = shutil.copytree(site, tmp_path / "next")
    [kit] = release.glob("labkit-*")
    kit.rename(release / "labkit-0123456789")
    page = (release / "lab.html").read_bytes()
    (release / "lab.html").write_bytes(new := page.replace(kit.name.encode(), b"labkit-0123456789"))
    script = (release / "sw.js").read_text("utf-8").replace(kit.name, "labkit-0123456789")
    (release / "sw.js").write_text(script.replace(_integrity(page), _integrity(new)), "utf-8")
    player.open("index").sees("A new version of Parlour is ready.")
    with player.page.expect_navigation():
        player.press("Update")
    player.wait().sees(READY)

    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.open("lab", "#challenge=nine-balls")
    imports = "import collections, decimal, fractions, itertools, pprint, random, statistics\n"
    run(player, f"{imports}print(statistics.mean([fractions.Fraction(1, 3), 1]))\n{THIRDS}")
    player.hears("Goal met!")
    expect(printed(player)).to_have_text("2/3")


def test_a_kit_that_cannot_be_fetched_is_named_and_a_later_run_works(player):
    player.expected_errors = "Failed to load"
    player.page.route("**/labkit-*/*", lambda route: route.abort())
    player.open("lab").sees("The editor couldn't be downloaded.")
    player.press("Run")
    player.hears("The lab's Python couldn't be started.")
    player.page.unroute_all()
    player.press("Run")
    player.hears("The goal is 2.")


def tour(player):
    player.store({"parlour:program:nine-balls~1": '{"v": 1, "code": "x = 1", "met": true}'})
    player.open("lab").press("Hint", "Run")
    player.hears("The goal is 2.")
    yield
    player.press("Swap in")
    expect(player.field("Your code")).to_have_text("x = 1")
    player.press("Reset")
    yield
    player.confirm("Reset")
    run(
        player,
        "def find(count, weigh):\n    print('long ' * 999)  # a comment\n    weigh([1], [2])\n    return 1 / 0",
    )
    player.hears("Line 4: ZeroDivisionError")
    yield
    player.field("Five cards").check()
    run(player, (SAMPLES / "strategies" / "counting.py").read_text())
    player.hears("It turns all five cards in 24.36% of deals. Goal met!")
    expect(player.items("How it compares")).to_have_count(4)
    expect(player.items("The spread of its scores").last).to_have_text("4 24.4%")
    yield


def test_every_state_is_accessible(player):
    audit(player, tour)
