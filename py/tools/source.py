"""Putting the games' real source, coloured by Pygments, into source.html."""

import re
from pathlib import Path

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

_MARKER = re.compile(r"<!-- source (\S+) -->")
_UNCOLOURED = re.compile(r'<span class="[nopw]">(.*?)</span>')  # names, signs and spaces


def show_source(page: str, package: Path) -> str:
    """Replace each `<!-- source NAME -->` in a page with that file of the package."""
    return _MARKER.sub(lambda marker: listing((package / marker[1]).read_text("utf-8")), page)


def listing(code: str) -> str:
    """Each line is an element that knows its depth, so that it can wrap under its own start."""
    coloured = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    coloured = _UNCOLOURED.sub(r"\1", coloured)
    lines = [
        f'<span data-depth="{(len(plain) - len(plain.lstrip())) // 4}">{line}\n</span>'
        for plain, line in zip(code.splitlines(), coloured.splitlines(), strict=True)
    ]
    return f'<pre translate="no"><code>{"".join(lines)}</code></pre>'
