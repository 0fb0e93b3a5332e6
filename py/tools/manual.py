"""python3 run.py manual: write docs/teaching.md from the page for teachers, its one source."""

import re
import textwrap

from tools import ROOT

_PREFACE = """# For teachers

<!-- "python3 run.py manual" writes this from site/parts/lessons.html. -->

This is the text of `teach.html`, where you can also make and keep lessons of your own.
[Lessons and marking](marking.md) has the details and the limits.
"""
_BLOCK = re.compile(r"<(h2|h3|p|li)\b[^>]*>(.*?)</\1>|<(ol)>")
_BUTTONS = re.compile(r'<div class="buttons giving">.*?href="(.*?)".*?</div>', re.DOTALL)
_OPENINGS = {"h2": "\n## ", "h3": "\n### ", "p": "\n", "li": "1. "}


def write_teaching() -> str:
    lines = [_PREFACE.rstrip()]
    page = (ROOT / "site/parts/lessons.html").read_text("utf-8")
    page = _BUTTONS.sub(r"<p>Its address is `\1`.</p>", page)
    for tag, html, opens_list in _BLOCK.findall(page):
        text = re.sub("</?code>", "`", html)
        text = re.sub(r'<a [^>]*?href="(.*?)">(.*?)</a>', r"\2 (`\1`)", text)
        wrapped = textwrap.fill(
            text, 96, subsequent_indent="   " * (tag == "li"), break_on_hyphens=False
        )
        lines.append("" if opens_list else _OPENINGS[tag] + wrapped)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (ROOT / "docs" / "teaching.md").write_bytes(write_teaching().encode())
