"""Putting the games' real source, highlighted, into source.html."""

import html
import io
import keyword
import re
import tokenize
from collections.abc import Iterator
from itertools import accumulate, groupby
from pathlib import Path

_MARKER = re.compile(r"<!-- source (\S+) -->")
_KINDS = {"COMMENT": "comment", "STRING": "string", "NUMBER": "number"}


def show_source(page: str, package: Path) -> str:
    """Replace each `<!-- source NAME -->` in a page with that file of the package."""

    def listing(marker: re.Match[str]) -> str:
        return highlight((package / marker[1]).read_text("utf-8"))

    return _MARKER.sub(listing, page)


def highlight(code: str) -> str:
    """Each line is an element that knows its depth, so that it can wrap under its own start."""
    kinds = [""] * len(code)
    for kind, start, end in _stretches(code):
        kinds[start:end] = [kind] * (end - start)
    lines = []
    for line in re.finditer(r"( *).*\n?", code.rstrip()):
        if line[0]:
            marked = _mark(line[0], kinds[line.start() : line.end()])
            lines.append(f'<span data-depth="{len(line[1]) // 4}">{marked}</span>')
    return f'<pre translate="no"><code>{"".join(lines)}</code></pre>'


def _mark(line: str, kinds: list[str]) -> str:
    marked = ""
    for kind, run in groupby(zip(kinds, line, strict=True), key=lambda it: it[0]):
        text = html.escape("".join(letter for _, letter in run), quote=False)
        marked += f'<span class="{kind}">{text}</span>' if kind else text
    return marked


def _stretches(code: str) -> Iterator[tuple[str, int, int]]:
    """The kind, start and end of each stretch of colour. A later one paints over an earlier."""
    line_starts = [0, *accumulate(map(len, io.StringIO(code)))]
    f_strings, previous = [], ""
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        name, start = (
            tokenize.tok_name[token.type],
            line_starts[token.start[0] - 1] + token.start[1],
        )
        end = start + len(token.string)
        # Python 3.12 began to split f-strings up. They are joined, so every version builds alike.
        if name == "FSTRING_START":
            f_strings.append(start)
        elif name == "FSTRING_END":
            yield "string", f_strings.pop(), end
        elif name in _KINDS:
            yield _KINDS[name], start, end
        elif keyword.iskeyword(token.string):
            yield "keyword", start, end
        elif previous in ("def", "class"):
            yield "name", start, end
        previous = token.string
