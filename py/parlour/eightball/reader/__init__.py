"""Reads a list of responses from a file, in whatever shape people saved it.

    bytes -> text -> rows of cells -> a choice of columns -> entries -> a checked list

A file that can't be read at all raises Refusal; a bad line is only a Problem.
"""

import re
from pathlib import Path, PurePath

from parlour.eightball.reader import columns, jsonlist, labels, lines, table
from parlour.eightball.reader.decoding import decode
from parlour.eightball.reader.entries import Problem, Reading, check_entries, find_entries
from parlour.eightball.reader.rows import Table, check_length
from parlour.eightball.rules import MOST_BYTES
from parlour.text import Refusal

__all__ = ["Problem", "Reading", "read_bytes", "read_path", "read_table"]

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # round a list copied from a chat
# Pasted YAML has no file name, but opens with a key that has fields or items under it.
_YAML = re.compile(
    r"(?:#.*\s+|---\s+)*+(?:%YAML|(?:- )?(?:text|answer|response):.+\n +\w+: "
    rf"|(?!{labels.ANY_LABEL})[a-z_]+: *\n(?: *- | +\w+:))"
)


def read_bytes(file: bytes, name: str = "") -> Reading:
    """Read a file's content. Its name, if it has one, only helps to choose the format."""
    notices: list[str] = []
    found = read_table(decode(file, notices), name)
    return check_entries(find_entries(found, columns.choose(found), notices), notices)


def read_path(path: Path) -> Reading:
    """Read a file, and refuse it if it has any problem."""
    with path.open("rb") as file:
        reading = read_bytes(file.read(MOST_BYTES + 1), path.name)
    if reading.problems:
        named = [problem.sentence for problem in reading.problems[:10]]
        more = len(reading.problems) - len(named)
        raise Refusal(" ".join(named) + (f" {more:,} more have problems." if more else ""))
    return reading


def read_table(text: str, name: str = "", whole: bool | None = None) -> Table:
    """The text's rows and cells. `whole` overrules the guess at whether to split its lines."""
    check_length(text.count("\n") // 10)
    if whole:
        return lines.keep_whole(text)
    if literal := lines.parse_literal(text):
        return literal
    text, suffix = _FENCE.sub("", text), PurePath(name).suffix.lower()
    start = text.lstrip()[:4096]
    if start.startswith("{") and '"parlour-backup"' in start:
        raise Refusal('The file is a backup, not a list: restore it on the page "Your data".')
    if start.lower().startswith(("%pdf-", "{\\rtf", "<?xml", "<!doctype")):
        raise Refusal("The file is a formatted document: save it as plain text, CSV or JSON.")
    if suffix in (".yaml", ".yml") or _YAML.match(start):
        raise Refusal("The file is YAML, which Parlour doesn't read: save it as text or JSON.")
    check_length(sum(map(text.count, ",;\t[{")) // 10)
    return (
        jsonlist.parse(text, named=suffix == ".json" and bool(start))
        or table.parse(text, named=suffix in (".csv", ".tsv"))
        or lines.parse(Table(lines.split(text)), trust_speech=whole is None)
    )
