"""The page that shows the games' source."""

import html
import re

from tools import ROOT
from tools.source import listing, show_source

PACKAGE = ROOT / "py" / "parlour"


def coloured(code):
    spans = re.findall(r'<span class="(\w+)">(.*?)</span>', listing(code))
    return [(kind, html.unescape(text)) for kind, text in spans]


def test_each_listing_is_its_file_to_the_letter():
    page = (ROOT / "site" / "source.html").read_text("utf-8")
    listings = re.findall(
        r"<h3[^>]*>parlour/(.*?)</h3>\s*(<pre.*?</pre>)", show_source(page, PACKAGE), re.DOTALL
    )
    assert {name.split("/")[0] for name, _ in listings} == {"eightball", "higherlower", "oddball"}
    for name, shown in listings:
        text = html.unescape(re.sub("<.*?>", "", shown))
        assert text == (PACKAGE / name).read_text("utf-8")


def test_the_colours():
    assert coloured('def suit(n):  # <b>\n    return "♠" * 2\n') == [
        ("k", "def"),
        ("nf", "suit"),
        ("c1", "# <b>"),
        ("k", "return"),
        ("s2", '"♠"'),
        ("mi", "2"),
    ]
