"""The page that shows the games' source."""

import html
import re

from tools import ROOT
from tools.source import highlight, show_source

PACKAGE = ROOT / "py" / "parlour"


def coloured(code):
    return re.findall(r'<span class="(\w+)">(.*?)</span>', highlight(code), re.DOTALL)


def test_each_listing_is_its_file_to_the_letter():
    page = (ROOT / "site" / "source.html").read_text("utf-8")
    listings = re.findall(
        r"<h3>parlour/(.*?)</h3>\s*(<pre.*?</pre>)", show_source(page, PACKAGE), re.DOTALL
    )
    assert {name.split("/")[0] for name, _ in listings} == {"eightball", "higherlower", "oddball"}
    for name, listing in listings:
        text = html.unescape(re.sub("<.*?>", "", listing))
        assert text + "\n" == (PACKAGE / name).read_text("utf-8")


def test_the_colours():
    assert coloured('def suit(n):  # <b>\n    """♥ if\n    not"""\n    return "♠" * 2\n') == [
        ("keyword", "def"),
        ("name", "suit"),
        ("comment", "# &lt;b&gt;"),
        ("string", '"""♥ if\n'),
        ("string", '    not"""'),
        ("keyword", "return"),
        ("string", '"♠"'),
        ("number", "2"),
    ]


def test_an_f_string_is_one_string_in_every_python():
    text = """f"♥ {{if}} {1 if x else f'{y:>2}'}def\""""
    assert coloured(f"{text} or x\n") == [("string", html.escape(text, False)), ("keyword", "or")]
