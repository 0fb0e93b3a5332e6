"""Telling a heading, such as 'Positive answers:' or '# No', from a response."""

import re

from parlour.eightball.reader import labels
from parlour.eightball.reader.entries import MARKER, Entry


def find_headings(lines: list[Entry]) -> dict[Entry, Entry]:
    """From each heading's line to an entry that holds only its category."""
    named = [line for line in lines if labels.group_category(line.text)]
    # A bare "Yes" or "- No!" is a response, where "Yes:" and "[No]" are headings.
    found = [line for line in named if not _is_bare_answer(line.text)]
    found = found or _set_apart(named, lines)
    headings = {line: labels.group_category(line.text) for line in found}
    # "Funny:" among "Positive:" and "Negative:" is a heading too, with an unknown category.
    styles = {_style(line.text) for line in found} - {""}
    for above, line, below in zip(lines, lines[1:], lines[2:], strict=False):
        alone = not {above, line, below} & headings.keys()
        if _style(line.text) in styles and alone and _number(line) > _number(found[0]):
            headings[line] = line.text.strip("#[]: ") or line.text
    return {line: Entry(line.place, "", label) for line, label in headings.items()}


def _style(line: str) -> str:
    """What marks a heading: '##', '[' or a closing ':'."""
    mark = re.match(r"#+ |\[", line)
    return mark[0] if mark else ":" if line.endswith(":") else ""


def _set_apart(named: list[Entry], lines: list[Entry]) -> list[Entry]:
    """Bare words are headings after all if they head bullets, or each tops its own paragraph."""
    unmarked = [line for line in lines if not MARKER.match(line.text)]
    if set(unmarked) <= set(named):
        return unmarked
    filled = {_number(line) for line in lines}
    tops = {number for number in filled if number - 1 not in filled and number + 1 in filled}
    found = [line for line in named if _number(line) in tops]
    return found if len(found) > 1 else []


def _is_bare_answer(text: str) -> bool:
    return labels.is_everyday(text) and not re.search(r"^#|^//|(?:[:\]*=_]|--)$", text)


def _number(line: Entry) -> int:
    return int(line.place.removeprefix("Line "))
