"""Every id, class and `data-` attribute that one file relies on is supplied by another."""

import re

import pytest

from tools import ROOT
from wiring.check import find_faults, read_files


def test_the_python_scripts_html_and_css_agree():
    if faults := find_faults(read_files(ROOT)):
        pytest.fail("\n\n".join(faults), pytrace=False)


GAME, OTHER, PART = "site/game.html", "site/other.html", "site/parts/tray.html"
SHEET, SCRIPT = "site/styles/game.css", "site/scripts/game.js"
BIND, TRAY = "py/parlour/web/pages/game/bind.py", "py/parlour/web/tray.py"

# A tiny site with no faults. Both pages have a `data-mode`, but only one has a tray.
SITE = {
    GAME: """<link rel="stylesheet" href="styles/game.css"><script src="scripts/game.js"></script>
<body data-page="game">
<label for="count">Balls</label><input id="count"><input id="to-left"><p id="left-pan"></p>
<button id="go" class="primary" aria-labelledby="note" data-opens="help" data-note="note"></button>
<p id="note"></p><dialog id="help"></dialog><b class="score"></b>
<template id="row"><li class="name"></li></template>
<!-- include parts/tray.html -->""",
    PART: '<div id="tray"></div>',
    OTHER: '<body data-page="other"><p id="felt" data-mode="either"></p>',
    SHEET: """[data-mode="either"] .ball.heavier, .primary, .score { color: red; }
@media print { #tray[data-size="few"] { & :is(.ball, [data-busy]) { color: blue; } } }
[data-page], [data-opens], [data-note] { color: green; }""",
    SCRIPT: 'document.getElementById("go").toggleAttribute("data-busy", true);',
    "py/parlour/web/screen.py": """
class Screen:
    def text(self, id, value): ...
    def data(self, id, name, value): ...
    def radio(self, group, value): ...
    def clone(self, template, **texts): ...
class Page:
    def on(self, kind, id, handler, within): ...""",
    BIND: """
from parlour.web import tray
from parlour.web.screen import Page, Screen
SIDES = ("left",)
class Form:
    count: str = control("count", "12")
def bind(page: Page, screen: Screen, state):
    page.on("click", "go", state.go, within=".ball")
    for side in SIDES:
        screen.text(f"{side}-pan", "")
    screen.radio("to", state.target)
    screen.clone("row", name="Ada")
    state.notes.say("Hello.", "note")
    state.dialogs.open("help")
    state.focus_on("go")
    tray.draw(screen, "tray", state)""",
    TRAY: """
LOOKS = ("heavier", "either")
def draw(screen, id, state):
    screen.data(id, "mode", state.mode)
    screen.data(id, "size", "few" if state.few else "many")
    state.button.className = f"ball {LOOKS[state.look]}"
def draw_for_another_page(screen):
    screen.text("felt", "")""",
}


def test_a_sound_site_has_no_faults():
    assert find_faults(SITE) == []


@pytest.mark.parametrize(
    ("path", "old", "new", "fault"),
    [
        # This is how the coach's marks once vanished: only another page still had the attribute.
        (TRAY, 'screen.data(id, "mode", state.mode)', "", 'game.css:1 styles [data-mode="either"]'),
        (TRAY, 'data(id, "size"', 'data("go", "size"', 'styles #tray[data-size="few"]'),
        (TRAY, '"few" if', '"some" if', 'styles #tray[data-size="few"]'),
        (TRAY, '"heavier"', '"heavy"', "styles .heavier"),
        (TRAY, '"size"', '"bulk"', "tray.py:5 supplies #tray[data-bulk"),
        (TRAY, "state.mode", "state.button.dataset.ownMode", "looks for [data-own-mode]"),
        (BIND, '"click", "go"', '"click", "felt"', "needs #felt, which site/game.html lacks"),
        (BIND, '("left",)', '("left", "right")', "needs #right-pan"),
        (BIND, 'radio("to"', 'radio("at"', "needs #at-*"),
        (BIND, 'control("count"', 'control("total"', "needs #total"),
        (BIND, 'focus_on("go")', 'focus_on("stop")', "needs #stop"),
        (BIND, 'name="Ada"', 'score="3"', "needs #row .score"),
        (BIND, '"Hello.", "note"', '"Hello.", "aside"', "looks for #aside"),
        (BIND, 'open("help")', 'open("rules")', "looks for #rules"),
        (BIND, '".ball"', '".bowl"', "looks for .bowl"),
        (GAME, "<!-- include parts/tray.html -->", "", "needs #tray"),
        (GAME, 'for="count"', 'for="felt"', "game.html:3 needs #felt"),
        (GAME, 'labelledby="note"', 'labelledby="note title"', "needs #title"),
        (GAME, 'opens="help"', 'opens="rules"', "needs #rules"),
        (GAME, 'data-note="note"', 'data-note="aside"', "needs #aside"),
        (GAME, '"primary"', '"primary big"', "supplies .big"),
        (GAME, "styles/game.css", "", "game.css is on no page"),
        (PART, 'id="tray"', 'id="go"', "tray.html:1 repeats #go"),
        (SHEET, ".score", ".score, #felt", "styles #felt"),
        (SHEET, ":is(.ball", ":is(.bowl", "game.css:2 styles .bowl"),
        (SCRIPT, '"go"', '"stop"', "game.js:1 looks for #stop"),
        (SCRIPT, "data-busy", "data-idle", "styles [data-busy]"),
    ],
)
def test_a_planted_fault_is_found(path, old, new, fault):
    assert old in SITE[path]
    assert fault in "\n".join(find_faults(SITE | {path: SITE[path].replace(old, new)}))


def test_no_style_aligns_with_safe():
    """Safari before 17.6 can't read it, and may then centre rows out of a scroll bar's reach."""
    sheets = list((ROOT / "site").rglob("*.css"))
    safe = re.compile(r"(align|justify|place)-\w+:[^;}]*\bsafe\b")
    assert sheets and [sheet.name for sheet in sheets if safe.search(sheet.read_text())] == []
