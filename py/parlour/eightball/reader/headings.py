"""Telling a heading, such as 'Positive answers:' or '# No', from a response."""

import re

from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import MARKER, Row


def find_headings(rows: list[Row]) -> dict[int, str]:
    """From each heading's line number to its label."""
    named = [row for row in rows if labels.group_category(row.line)]
    # A bare "Yes" or "- No!" is a response, where "Yes:" and "[No]" are headings.
    found = [row for row in named if not _is_bare_answer(row.line)] or _set_apart(named, rows)
    headings = {row.number: labels.group_category(row.line) or "" for row in found}
    # "Funny:" among "Positive:" and "Negative:" is a heading too, with an unknown category.
    styles = {_style(row.line) for row in found} - {""}
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False) if styles else []:
        alone = not any(it.number in headings for it in (above, row, below))
        if alone and _style(row.line) in styles and row.number > found[0].number:
            headings[row.number] = row.line.strip("#[]: ") or row.line
    return headings


def _style(line: str) -> str:
    """What marks a heading: '##', '[' or a closing ':'."""
    mark = re.match(r"#+ |\[", line)
    return mark[0] if mark else ":" if line.endswith(":") else ""


def _set_apart(named: list[Row], rows: list[Row]) -> list[Row]:
    """Bare words are headings after all if they head bullets, or each tops its own paragraph."""
    unmarked = [row for row in rows if not MARKER.match(row.line)]
    if set(unmarked) <= set(named):
        return unmarked
    filled = {row.number for row in rows}
    tops = [row for row in named if row.number - 1 not in filled and row.number + 1 in filled]
    return tops if len(tops) > 1 else []


def _is_bare_answer(line: str) -> bool:
    return labels.is_everyday(line) and not re.search(r"^#|^//|(?:[:\]*=_]|--)$", line)
