"""The lab's worker: it starts, stops, fails clearly, and keeps code away from the page."""

import shutil

import pytest
from playwright.sync_api import expect

from helpers import RISING, SAMPLES
from labs import FORGED, THIRDS
from parlour.lab.process import judge_apart
from player import Player
from tools.build import _integrity
from tools.pages import Pages

READY = "Ready for offline play."
NINE = "#challenge=nine-balls"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
SPY = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, parts) {
        const instance = new Instance(...parts);
        if (instance.exports.trampoline_call) console.error("A trampoline was instantiated.");
        return instance;
    } });"""
# The page refuses `import js`. To test the worker's own guards, the name is put right inside it.
UNSCREENED = """{
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", { get() {
        const data = get.call(this);
        return data.replaceAll?.("unscreened_", "") ?? data;
    } });
}"""
DEEP = """\
import functools
@functools.cache
def deeper(n): return n and deeper(n - 1)
def find(count, weigh):
    for _ in range(990): weigh([1], [2])
    return deeper(DEPTH)
"""


def printed(player):
    return player.page.get_by_role("group", name="Your code printed")


def lines(player):
    return player.field("Your code").locator(".cm-line")


@pytest.fixture
def before_the_worker(site):
    """Puts some JavaScript at the top of worker.js.

    It is read from disk, as a spare worker may ask for it while the test's server is stopping.
    """
    [worker] = site.glob("worker-*.js")

    def amend(player, script):
        served = {"content_type": "text/javascript", "body": script + worker.read_text("utf-8")}
        player.page.route("**/worker-*.js", lambda route: route.fulfill(**served))

    return amend


def test_runaway_code_is_stopped_and_the_next_run_starts_afresh(player, before_the_worker):
    before_the_worker(player, UNSCREENED)
    player.page.clock.install()
    player.open("lab", NINE)
    endless = "import unscreened_js, random\nrandom.left_over = 1\njs.console.log('looping')\nwhile True: pass"
    with player.page.expect_console_message(lambda message: message.text == "looping"):
        player.check(endless)
    player.press("Stop")
    player.hears("Stopped.")
    with player.page.expect_console_message(lambda message: message.text == "looping"):
        player.press("Check")
    player.page.clock.fast_forward(10_000)
    player.hears("took too long")
    player.check(
        "import random\nprint(hasattr(random, 'left_over'))\nheap = []\nwhile True: heap.append(bytes(10**7))",
    )
    player.hears("Line 4: Your code ran out of memory.")
    expect(printed(player)).to_have_text("False")


def test_an_endless_loop_is_interrupted_from_inside_so_it_has_a_line_and_its_prints(
    player, before_the_worker
):
    before_the_worker(
        player,
        "{ const { now } = Date, start = now(); Date.now = () => start + (now() - start) * 20 }",
    )
    player.open("lab", "#challenge=three-balls")
    player.check("print('round')\nwhile True: pass")
    player.hears("Your code had reached line 2.")
    expect(printed(player)).to_have_text("round")


def test_on_an_iphone_the_worker_and_the_page_have_no_trampoline(visitor, before_the_worker):
    player = visitor(user_agent=IPHONE)
    before_the_worker(player, SPY)
    player.page.add_init_script(SPY)
    player.play("higherlower", 5, RISING).press("Higher")
    player.hears("Score 1.")
    player.open("lab", NINE)
    player.check(THIRDS)
    player.hears("Goal met!")
    player.check(DEEP.replace("DEPTH", "-1"))
    player.hears("Line 3:")


def test_many_weighings_and_deep_recursion_get_the_terminals_verdict(player):
    player.open("lab", NINE)
    plain = DEEP.replace("@functools.cache", "").replace("DEPTH", "900")
    for code in (DEEP.replace("DEPTH", "150"), DEEP.replace("DEPTH", "-1"), plain):
        player.check(code)
        player.hears(judge_apart("nine-balls", code)["sentence"])
    player.check(DEEP.replace("DEPTH", "450"))
    player.hears("Line 3: A function called itself too many times.")
    player.sees("through @cache or max() can go only 150 deep")


def test_code_gets_neither_another_origin_nor_the_page_nor_the_saves(
    keeper, new_context, server, tmp_path, before_the_worker
):
    (tmp_path / "module.js").write_text("")
    asked, other = [], Pages(other=tmp_path)
    other.before_sending = asked.append
    # Not watched, as even a request that the policy blocks would count as going off the site.
    player = Player(new_context(service_workers="block").new_page(), f"{server.origin}/parlour/")
    before_the_worker(player, UNSCREENED)
    code = f"""
import unscreened_js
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
        player.open("lab", NINE)
        player.check(code)
        expect(printed(player)).to_have_text("['fetch'] 200 0")
    finally:
        other.stop()
    assert asked == []


def test_a_program_can_forge_neither_a_tick_nor_a_failure_to_start(player, before_the_worker):
    before_the_worker(player, UNSCREENED)
    player.open("lab", NINE)
    player.check(FORGED)
    player.hears("Line 1: parlour.lab.judging can reach the judge")
    tick = '{"met": true, "sentence": "Goal met!"}'
    player.check(f"import unscreened_js\njs.postMessage({tick!r})")
    player.hears("There is no function called find.")
    player.check("import json\n[json][0].JSONEncoder.encode = lambda *_: 'failed'")
    player.hears("its result can't be read")


def test_no_program_is_too_deep_for_the_page_to_read(player):
    player.open("lab", NINE)
    for chain in ("1+" * 40_000, "-" * 990 + "(" * 190 + "not " * 20_000, "lambda a, b: " * 7_000):
        player.check(f"x = {chain}1")
        player.hears("too many brackets inside one another")
        player.check("import js\nx = " + "1+" * 990 + "1\nif x: pass\n" + "elif x: pass\n" * 300)
        player.hears("Line 1: js can reach")


def test_each_case_has_a_fresh_folder(player):
    player.open("lab", NINE)
    writes = "    assert not os.listdir()\n    os.mkdir('a')\n    open('a/log', 'w').close()\n"
    wrapped = (
        f"import os\ndef find(count, weigh):\n{writes}    return eval('thirds')(count, weigh)\n"
    )
    player.check(wrapped + THIRDS.replace("def find", "def thirds"))
    player.hears("Goal met!")


def test_leaving_ends_the_worker_and_back_finds_the_page_as_it_was(player, before_the_worker):
    before_the_worker(player, UNSCREENED)
    page = player.on_a_phone().open("lab", NINE).page
    with page.expect_console_message(lambda message: message.text == "looping"):
        player.check("import unscreened_js\njs.console.log('looping')\nwhile True: pass")
    [worker] = page.workers
    with worker.expect_event("close"):
        player.go("Your data")
    assert page.workers == []
    page.go_back()
    expect(player.field("Your code")).to_contain_text("while True")
    with page.expect_file_chooser() as chooser:
        player.press("Open")
    chooser.value.set_files(SAMPLES / "strategies" / "thirds.py")
    player.sees("Other versions (1)")
    player.press("Check")
    player.hears("Goal met!")
    player.press("Menu")
    page.get_by_role("contentinfo").scroll_into_view_if_needed()
    player.go("Your data")
    page.go_back()
    expect(lines(player).first).to_be_attached()
    expect(page.get_by_role("contentinfo")).to_be_in_viewport()


def test_the_kit_comes_with_the_lab_and_then_works_offline_across_an_update(
    visitor, server, site, tmp_path
):
    player = visitor(service_workers="allow")
    player.open("index").sees(READY)
    assert not [name for name, _ in server.sent if name.startswith("labkit")]
    player.open("lab").field("Your code").wait_for()
    player.waits_for_offline()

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
    player.wait().waits_for_offline()

    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.open("lab", "#challenge=nine-balls")
    imports = "import collections, decimal, fractions, itertools, pprint, random, statistics\n"
    player.check(f"{imports}print(statistics.mean([fractions.Fraction(1, 3), 1]))\n{THIRDS}")
    player.hears("Goal met!")
    expect(printed(player)).to_have_text("2/3")


def test_each_way_that_python_fails_to_come_is_named_and_a_later_run_works(
    player, before_the_worker
):
    player.expected_errors = "Failed to load|Out of memory"
    page = player.page
    page.clock.install()
    page.route("**/labkit-*/*", lambda route: route.abort())
    player.open("lab").sees("The editor couldn\u2019t be downloaded.")
    player.press("Check")
    player.hears("The lab's Python couldn't be started.")

    page.unroute_all()
    full = "WebAssembly.instantiate = async () => { throw new RangeError('Out of memory') };"
    before_the_worker(player, full)
    player.press("Check")
    player.hears("There isn't enough memory")

    page.unroute_all()
    held = []
    page.route("**/labkit-*/*.zip", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/labkit-*/*.zip"):
        player.press("Check")
    player.hears("Loading the lab's Python…")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.clock.fast_forward(20_000)
    player.press("Retry")
    player.sees("Ask again later")
    expect(player.button("Step through")).to_be_visible()


def test_any_other_device_does_get_the_trampoline(player):
    """Or the test for an iPhone could pass only because its spy sees nothing."""
    player.expected_errors = "A trampoline"
    player.page.add_init_script(SPY)
    with player.page.expect_console_message(lambda message: "A trampoline" in message.text):
        player.open("eightball")
