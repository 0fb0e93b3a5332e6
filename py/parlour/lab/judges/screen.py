"""What a terminal would show of a program's output."""

import re

# Colours and cursor moves, a window's title, and the codes of one letter.
_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]*(\a|\x1b\\)|\(?[0-~])")


def as_shown(output: str) -> str:
    """The same lines, without colour codes, and without text that was written over."""
    text = _ESCAPE.sub("", output)
    if "\r" not in text and "\b" not in text:
        return text
    return "\n".join(map(_last_written, text.split("\n")))


def _last_written(line: str) -> str:
    """Text after a carriage return replaces the whole line, even if it is shorter."""
    first, *after_backspaces = line.rstrip("\r").rpartition("\r")[2].split("\b")
    shown = list(first)
    for text in after_backspaces:
        shown[-1:] = text
    return "".join(shown)
