"""Choosing a language, and a tour of every page in one that changes every message."""

import re
import shutil

import pytest
from babel.messages import pofile
from playwright.sync_api import expect

from audit import MEASURE
from helpers import RISING, link
from madeup import made_up_catalogue
from tools import ROOT, languages
from tools.build import build_site

# All that is shown or read out, but for code, and for what the player wrote.
WORDS = """() => {
    const found = [document.title];
    (function walk(node) {
        if (node.nodeType === Node.TEXT_NODE) return found.push(node.data);
        if (node.matches?.("script, noscript, code, kbd, pre, textarea, [translate=no], .cm-editor")) return;
        for (const name of ["alt", "aria-label", "placeholder", "title", "label"]) found.push(node.getAttribute?.(name) ?? "");
        for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) walk(child);
    })(document.body);
    return [...found, document.getElementById("message")?.value ?? ""].join(" ");
}"""
# Game codes, addresses, Python's own words, and the names of functions.
STAYS = re.compile(
    r'\w{4}-\w{4}|http\S+|"(left|right|balanced|higher|lower|stick)"|\b(find|move)\b|\b\w\b'
)


def tour(player):
    """It finds controls by their ids, so it works in any language."""
    page = player.page

    def press(*selectors, **typed):
        for id, text in typed.items():
            page.locator(f"#{id.replace('_', '-')}").fill(text)
        for selector in selectors:
            player.click(page.locator(selector).first)

    def unfold():
        page.evaluate(
            "document.querySelectorAll('main details').forEach((fold) => (fold.open = true))"
        )
        page.evaluate("new Promise((resolve) => setTimeout(resolve))")

    player.open("eightball")
    unfold()
    yield press(
        "#shake",
        "#responses [value=delete]",
        "#run-trials [value='100']",
        "#reveal",
        "#share-answer",
    )
    press("#message-dialog [data-close]", "#import")
    yield press("#read-pasted", pasted="1. ж: ы\n2. щ: +\n2. щ: +")
    player.open("higherlower", f"#{link('higherlower', 5, RISING)}&beat=3")
    yield press("#show-odds", "#higher")
    unfold()
    yield press("#stick", "#replay", "#next", "#stop-replay", "#working")
    player.open("oddball", f"#{link('either', 3, 1)}")
    yield press("#show-marks", "#show-split", *["#hint"] * 3)
    press("#weigh", *["#hint"] * 3, "#weigh", *["#hint"] * 3, "#give-guess")
    yield unfold()
    yield press("#open-review")
    player.open("plan")
    yield press("#branch-")
    yield press("#weigh", "#check-par", "#finish", left="1-4", right="5-8")
    for challenge in ("nine-balls", "when-to-stick"):
        player.open("lab", f"#challenge={challenge}")
        press("#hint", "#check", "#step-through", "#step-on", "#step-on")
        yield
    player.open("lab", "#challenge=make-higherlower")
    yield press("#hint", "#check", "#step-through", "#step-done")
    player.open("lab", "#own")
    yield press("#run", "#step-run", "#add-file")
    player.open("teach")
    unfold()
    yield
    press("[name=edit]")
    yield press("#task-form button", lesson_title="ж")
    player.open("class", "#lesson=balance")
    press("#name-form button", "#tasks a", pupil_name="ж")
    expect(page.locator("#class-name")).to_have_text("ж")
    yield press("#to-guess", "#tray .ball", "#give-guess")
    yield press("#class-back", "#hand-in")
    player.open("mark", "#" + page.locator("#link").input_value().partition("#")[2])
    yield
    press("#keep")
    yield expect(page.locator("#pupils tr")).to_have_count(1)
    yield press("#pupils button")
    for name, fragment in (("data", ""), ("index", ""), ("plan", "#plan=abc")):
        yield player.open(name, fragment)
    for name in ("source", "404"):
        page.goto(f"{player.home}{name}.html")
        yield expect(page.locator("html")).not_to_have_attribute("lang", "en")


@pytest.fixture
def made_up_site(tmp_path):
    for folder in ("site", "py/parlour"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.po"))
    shutil.copy(ROOT / "pyscript.toml", tmp_path)
    with (tmp_path / languages.LOCALES / "el.po").open("wb") as file:
        pofile.write_po(file, made_up_catalogue(), width=0)
    return build_site(tmp_path, tmp_path / "built")


def test_a_new_language_is_one_file_and_leaves_no_english(keeper, visitor, server, made_up_site):
    server.sites["parlour"] = made_up_site
    player = visitor(locale="el")
    for state, _ in enumerate(tour(player)):
        shown = STAYS.sub("", player.page.evaluate(WORDS))
        assert re.findall("[A-Za-z]{2,}", shown) == [], state


def test_arabic_mirrors_all_but_the_scale_and_fits_a_phone(keeper, visitor):
    player = visitor(locale="ar-EG").on_a_phone().open("oddball")
    page = player.page
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    parts = page.locator(".pan.left"), page.locator(".pan.right"), player.button("قائمة الصفحات")
    left, right, menu = (part.bounding_box()["x"] for part in parts)
    assert left < right
    assert menu < page.locator("h1").bounding_box()["x"]
    page.set_viewport_size({"width": 1280, "height": 720})
    for state, _ in enumerate(tour(player)):
        page.set_viewport_size({"width": 360, "height": 640})
        assert page.evaluate(MEASURE) == [], state
        page.set_viewport_size({"width": 1280, "height": 720})


def test_the_menu_overrules_the_browser_and_its_language_works_offline(keeper, visitor, server):
    player = visitor(service_workers="allow")
    player.open("higherlower").sees("Ready for offline play")
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.press("Menu")
    expect(player.page.get_by_text("model-made")).to_be_hidden()
    with player.page.expect_navigation():
        player.field("Language").select_option("Español")
    player.wait().press("Menú")
    expect(player.page.locator("#translation-note")).to_be_visible()
    player.open("index").go("Mayor o menor").press("Repartir", "Plantarse")
    player.sees("Victoria con 0 puntos")
    expect(player.rows("Mejores puntuaciones")).to_contain_text([re.compile(r"\d de \w+ de \d{4}")])


def test_a_failure_to_start_is_in_the_players_language(visitor):
    player = visitor(locale="es-MX")
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(f"{player.home}oddball.html")
    player.wait("failed").sees("Python necesita WebAssembly")
    expect(player.page.locator("html")).to_have_attribute("lang", "es")
