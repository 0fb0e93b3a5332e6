import shutil
import threading

import pytest
from playwright.sync_api import expect

from tools import ROOT

GAMES = ["eightball", "higherlower", "oddball"]


@pytest.fixture
def player(visitor):
    return visitor()


@pytest.fixture
def gate(server):
    """Holds the wasm back until it is set."""
    opened = threading.Event()
    server.before_sending = lambda name: name.endswith(".wasm") and opened.wait(120)
    yield opened
    opened.set()


@pytest.fixture
def copy(server, site, tmp_path):
    """A copy of the site to break."""
    server.sites["parlour"] = shutil.copytree(site, tmp_path / "site")
    return server.sites["parlour"]


def boxes(page):
    """Where things are, on a phone and on a desktop."""
    found = []
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 720})
        parts = page.locator(".stage, .stage :is(input[type=text], button.primary, #status)")
        found += [part.bounding_box() for part in parts.all()]
    return found


def failure(player):
    player.wait("failed")
    expect(player.button("Retry")).to_be_visible()
    return player.page.get_by_role("alert").inner_text()


@pytest.mark.parametrize("name", GAMES)
def test_nothing_jumps_when_python_is_ready(player, gate, name):
    player.page.goto(f"{player.home}{name}.html")
    before = boxes(player.page)
    gate.set()
    assert boxes(player.wait().page) == before


def test_slow_is_no_failure_and_typing_and_a_first_press_are_kept(player, gate):
    player.store({"parlour:setting:higherlower-count": '{"v":1,"value":"7"}'})
    player.page.clock.install()
    player.page.goto(f"{player.home}higherlower.html")
    player.sees("Loading Python: 2")  # the wasm is three quarters of it all
    player.type("Your name (optional)", "Early")
    player.type("Number of cards", "9")
    player.page.keyboard.press("Enter")
    player.page.clock.run_for(120_000)
    player.wait("loading").sees("This is slow, but still going.")
    gate.set()
    expect(player.page.get_by_role("img", name="Face down")).to_have_count(8)
    player.press("Stick")
    expect(player.rows("High scores")).to_contain_text(["Early"])


@pytest.mark.parametrize(
    ("name", "key", "words"), [("eightball", "s", "?"), ("oddball", "w", "guess")]
)
def test_a_first_key_is_kept(player, gate, name, key, words):
    player.page.goto(f"{player.home}{name}.html")
    fields = {"Your question": "?"} if name == "eightball" else {"Left pan": "1", "Right pan": "2"}
    for field, text in fields.items():
        player.type(field, text)
    player.page.get_by_role("heading", level=1).click()
    player.page.keyboard.press(key)
    gate.set()
    player.wait().hears(words)


@pytest.mark.parametrize(
    ("pattern", "fault", "cause"),
    [
        ("*.wasm", "missing", "pyodide.asm.wasm is missing"),
        ("*.wasm", "cut", "pyodide.asm.wasm arrived incomplete"),
        ("*.wasm", "garbled", "error while starting: WebAssembly"),
        ("python_stdlib.zip", "cut", "python_stdlib.zip arrived incomplete"),
        ("core.js", "missing", "core.js is missing"),
        ("pyodide.asm.mjs", "cut", "pyodide.asm.mjs arrived incomplete"),
        ("*.toml", "missing", ".toml is missing"),
        ("parlour-*.zip", "garbled", "error while starting: ModuleNotFoundError"),
    ],
)
def test_a_bad_file_is_named_and_retry_gets_past_the_cache(player, copy, pattern, fault, cause):
    player.expected_errors = "."
    [path] = copy.rglob(pattern)
    whole = path.read_bytes()
    path.unlink()
    if fault != "missing":
        path.write_bytes(whole[: len(whole) // 2] if fault == "cut" else bytes(len(whole)))
    player.page.goto(f"{player.home}eightball.html")
    assert cause in failure(player)
    if fault == "cut":  # which the HTTP cache now holds
        path.write_bytes(whole)
        player.press("Retry")
        player.wait("ready")


@pytest.mark.parametrize(
    ("sabotage", "cause"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        (
            "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }",
            "blocks site data",
        ),
        (
            "Date.now = ((now) => () => { if (window.up) throw Error('boom'); return now() })(Date.now);"
            "addEventListener('py:ready', () => window.up = true, true)",
            "error while starting",
        ),
    ],
)
def test_a_browser_that_can_not_run_it_is_told_why(player, sabotage, cause):
    player.expected_errors = "."
    player.page.add_init_script(sabotage)
    player.page.goto(f"{player.home}oddball.html")
    assert cause in failure(player)


def test_a_page_opened_as_a_file_says_so(player, site):
    player.expected_errors = "."
    player.page.goto((site / "oddball.html").as_uri())
    assert "can't run from a file" in failure(player)
    player.page.goto((ROOT / "site" / "oddball.html").as_uri())
    player.sees("can't run from a file")


def test_an_exception_in_play_gets_a_message_and_leaves_the_saves_whole(player):
    player.expected_errors = "(?s)Traceback.*boom"
    player.open("higherlower").press("Deal", "Stick")
    before = player.stored()
    player.page.evaluate("""() => {
        const now = Date.now;
        Date.now = () => { Date.now = now; throw Error("boom") };
        document.getElementById("deal").click();
    }""")
    player.sees("Something went wrong.")
    assert player.stored() == before
    player.press("Dismiss", "Deal")
    player.hears("Will the next card be higher or lower?")
