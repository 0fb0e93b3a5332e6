"""The page that shows the games' source."""

import html
import re

import pytest

from tools import ROOT
from tools.source import listing, show_source

PACKAGE = ROOT / "py" / "parlour"


def coloured(code):
    spans = re.findall(r'<span class="(\w+)">(.*?)</span>', listing(code))
    return [(kind, html.unescape(text)) for kind, text in spans]


def listings(game):
    """By the name that the page gives each file."""
    page = show_source((ROOT / "site" / "source.html").read_text("utf-8"), PACKAGE)
    section = re.search(f'<section[^>]* id="{game}".*?</section>', page, re.DOTALL)[0]
    found = re.findall(r"<summary><code[^>]*>(.*?)</code>.*?(<pre.*?</pre>)", section, re.DOTALL)
    return {name: html.unescape(re.sub("<.*?>", "", shown)) for name, shown in found}


@pytest.mark.parametrize(
    ("game", "required"),
    [
        ("eightball", {"main.py", "game.py", "menu.py", "magic.py", "responses.py"}),
        ("higherlower", {"terminal.py", "cards.py", "rules.py"}),
        ("oddball", {"oddball.py"}),
    ],
)
def test_a_game_is_shown_to_the_letter_with_the_files_of_its_own_that_it_imports(game, required):
    shown = listings(game)
    assert required <= shown.keys()
    for name, text in shown.items():
        assert text == (PACKAGE / game / name).read_text("utf-8")
        imports = re.findall(rf"(?m)^from parlour\.{game}(?:\.(\w+)| import (.*))", text)
        modules = {module for one, several in imports for module in (one or several).split(", ")}
        assert {f"{module}.py" for module in modules} <= shown.keys()


def test_the_colours():
    assert coloured('def suit(n):  # <b>\n    return "♠" * 2\n') == [
        ("k", "def"),
        ("nf", "suit"),
        ("c1", "# <b>"),
        ("k", "return"),
        ("s2", '"♠"'),
        ("mi", "2"),
    ]
