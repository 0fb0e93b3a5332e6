import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from player import Player
from tools import ROOT


@pytest.fixture
def player(keeper, server):
    """A server of its own makes this a first visit, yet the compiled wasm is shared."""
    player = Player(keeper.context.new_page(), f"{server.origin}/parlour/")
    with player.watched():
        yield player
        player.page.close()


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


def spoil(copy, pattern, fault):
    """Break the one file that matches, and return its name."""
    [path] = [*copy.glob(pattern), *copy.glob(f"runtime-*/{pattern}")]
    whole = path.read_bytes()
    path.unlink()
    if fault != "missing":
        path.write_bytes(whole[: len(whole) // 2] if fault == "cut" else bytes(len(whole)))
    return path.relative_to(copy).as_posix()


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


def test_nothing_jumps_when_python_is_ready(player, gate):
    def tour():
        for link in ("Eight Ball", "Higher/Lower", "Odd Ball", "Your data"):
            player.click(player.link(link))
            expect(player.page.get_by_role("heading", level=1)).to_contain_text(link)
            yield boxes(player.page)

    player.page.goto(f"{player.home}data.html")
    before = list(tour())
    gate.set()
    player.wait()
    for now, then in zip(tour(), before, strict=True):
        assert now == [box and pytest.approx(box, abs=0.25) for box in then]  # rounding is no jump


def test_slow_is_no_failure_and_typing_and_a_first_press_are_kept(player, gate):
    player.store({"parlour:setting:higherlower-count": '{"v":1,"value":"7"}'})
    player.page.clock.install()
    player.page.goto(f"{player.home}higherlower.html")
    player.sees(re.compile(r"Loading Python: [12]\d%"))  # the wasm is four fifths of it all
    player.type("Number of cards", "9")
    player.page.keyboard.press("Enter")
    player.page.clock.run_for(120_000)
    player.wait("loading").sees("This is slow, but still going.")
    gate.set()
    expect(player.page.get_by_role("img", name="Face down")).to_have_count(8)


@pytest.mark.parametrize(
    ("name", "fields", "key", "words"),
    [
        ("eightball", {"Your question": "Early?"}, "s", "Early?"),
        ("oddball", {"Left pan": "1", "Right pan": "2"}, "w", "guess"),
    ],
    ids=["eightball", "oddball"],
)
def test_a_first_key_is_kept(player, gate, name, fields, key, words):
    player.page.goto(f"{player.home}{name}.html")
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
        ("*.wasm", "garbled", "pyodide.asm.wasm is damaged"),
        ("python_stdlib.gzip", "cut", "python_stdlib.gzip arrived incomplete"),
        ("core.js", "missing", "core.js is missing"),
        ("pyodide.asm.mjs", "cut", "pyodide.asm.mjs arrived incomplete"),
        ("pyscript-*.json", "missing", ".json is missing"),
        ("games-*.gzip", "garbled", ".gzip is damaged"),
    ],
)
def test_a_bad_file_is_named(player, copy, pattern, fault, cause):
    player.expected_errors = "."
    spoil(copy, pattern, fault)
    player.page.goto(f"{player.home}oddball.html")
    assert cause in failure(player)


def test_retry_gets_past_broken_files_in_the_http_cache(player, server, site, copy):
    player.expected_errors = "."
    names = [spoil(copy, it, "cut") for it in ("*.wasm", "python_stdlib.gzip", "pyodide.asm.mjs")]
    player.page.goto(f"{player.home}oddball.html")
    assert "arrived incomplete" in failure(player)
    player.page.evaluate("all => Promise.all(all.map(async it => (await fetch(it)).blob()))", names)
    server.sites["parlour"] = site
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


@pytest.mark.parametrize(
    "age",
    [
        "delete WebAssembly.compileStreaming",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError('opcode') }",
    ],
    ids=["no streaming", "an unknown opcode"],
)
def test_a_browser_that_is_too_old_is_told_so_and_offered_no_retry(player, age):
    player.expected_errors = "."
    player.page.add_init_script(age)
    player.page.goto(f"{player.home}oddball.html")
    expect(player.wait("failed").page.get_by_role("alert")).to_contain_text("too old")
    expect(player.button("Retry")).to_be_hidden()


def test_python_runs_on_the_pages_own_stack(player):
    player.page.add_init_script("WebAssembly.promising = () => { throw Error('another stack') }")
    player.open("higherlower").press("Deal")
    player.hears("Will the next card be higher or lower?")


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
        document.getElementById("again").click();
    }""")
    player.sees("Something went wrong.")
    assert player.stored() == before
    player.press("Dismiss", "Stick")
    player.sees("Won with 0 points")
