"""Reads a list of responses from a file, in whatever shape people saved it.

The bytes are decoded, one parser is chosen to find the entries, and the entries are checked.
A file that can't be read at all raises Refusal; a bad line is only a Problem.
"""

import re
from pathlib import Path, PurePath

from parlour.eightball.reader import jsonlist, labels, lines, table
from parlour.eightball.reader.decoding import decode
from parlour.eightball.reader.entries import Entry, Problem, Reading, check_entries, check_length
from parlour.eightball.rules import MOST_BYTES
from parlour.text import Refusal

__all__ = ["Problem", "Reading", "read_bytes", "read_path"]

_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # round a list copied from a chat
_JSON_START = re.compile(r"""\s*(?://.*\n\s*)*(?:\{\s*["'}\n]|\[\s*["'{\[\]])""")
_YAML_START = re.compile(r"\s*(?:#.*\n\s*)*(?:%YAML|(?:---\s+)?(?:- +)?([a-z_]+):(.*)\n(.*))")
_MOST_PROBLEMS_NAMED = 10


def read_bytes(file: bytes, name: str = "") -> Reading:
    """Read a file's content. Its name, if it has one, only helps to choose the format."""
    notices: list[str] = []
    text = decode(file, notices)
    check_length(text.count("\n"), marks_each=10)
    entries = lines.parse_literal(text) or _parse(text, PurePath(name).suffix.lower(), notices)
    return check_entries(entries, notices)


def read_path(path: Path) -> Reading:
    """Read a file, and refuse it if it has any problem."""
    with path.open("rb") as file:
        reading = read_bytes(file.read(MOST_BYTES + 1), path.name)
    if reading.problems:
        named = [problem.sentence for problem in reading.problems[:_MOST_PROBLEMS_NAMED]]
        more = len(reading.problems) - len(named)
        raise Refusal(" ".join(named) + (f" {more:,} more have problems." if more else ""))
    return reading


def _parse(text: str, suffix: str, notices: list[str]) -> list[Entry]:
    text = _FENCE.sub("", text)
    check_length(sum(map(text.count, ",;\t[{")), marks_each=10)
    start = text.lstrip()[:4096]
    if not start:
        return []
    if start.lower().startswith(("%pdf-", "{\\rtf", "<?xml", "<!doctype")):
        raise Refusal("The file is a formatted document: save it as plain text, CSV or JSON.")
    if suffix in (".yaml", ".yml") or _is_yaml(start):
        raise Refusal("The file is YAML, which Parlour doesn't read: save it as text or JSON.")
    if suffix == ".json" or _JSON_START.match(start):
        return jsonlist.parse(text, notices)
    return table.parse(text, suffix in (".csv", ".tsv"), notices) or lines.parse(text, notices)


def _is_yaml(text: str) -> bool:
    """Pasted YAML has no file name, but opens with a key that has items or fields under it."""
    start = _YAML_START.match(text)
    if start is None or start[1] is None:
        return start is not None
    key, value, next_line = start.groups()
    if value.strip():
        return key in labels.RESPONSE_FIELDS and bool(re.match(r" +[a-z_]+: ", next_line))
    return not labels.group_category(key) and bool(re.match(r" *- | +[a-z_]+:", next_line))
