"""Reads a list of responses from a file, in whatever shape people saved it.

    bytes -> text -> rows of cells -> a choice of columns -> entries -> a checked list

A file that can't be read at all raises Refusal; a bad line is only a problem.
"""

import json
import re
from pathlib import PurePath

from parlour.eightball.reader import columns, jsonlist, labels, lines, table
from parlour.eightball.reader.entries import Reading, check_entries, find_entries
from parlour.eightball.reader.rows import Table, check_length
from parlour.eightball.rules import MOST_BYTES
from parlour.language import _
from parlour.text import Refusal

_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # round a list copied from a chat
# Pasted YAML has no file name, but opens with a key that has fields or items under it.
_YAML = re.compile(
    r"(?:#.*\s+|---\s+)*+(?:%YAML|(?:- )?(?:text|answer|response):.+\n +\w+: "
    rf"|(?!{labels.ANY_LABEL})[a-z_]+: *\n(?: *- | +\w+:))"
)


def read_bytes(file: bytes, name: str = "") -> Reading:
    """Read a file's content. Its name, if it has one, only helps to choose the format."""
    text, notices = decode(file)
    found = read_table(text, name)
    found.notices[:0] = notices
    return check_entries(find_entries(found, columns.choose(found)), found)


def decode(file: bytes) -> tuple[str, list[str]]:
    """The text, with every kind of line ending made a plain one, and any notice about it."""
    if len(file) > MOST_BYTES:
        raise Refusal(_("The file is larger than 8 MB."))
    try:
        text, notices = file.decode(json.detect_encoding(file)), []
    except UnicodeDecodeError:
        text = file.decode("cp1252", "replace")
        notices = [_("Read as Windows-1252. If letters look wrong, save the file as UTF-8.")]
    start = text[:2000]
    if len(re.findall("[\x00-\x08\x0e-\x1a\x1c-\x1f]", start)) > max(1, len(start) / 25):
        raise Refusal(_("The file is binary, not text: save it as plain text, CSV or JSON."))
    # Joining two files can leave the second one's byte-order mark at the start of a line.
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text).replace("\n\ufeff", "\n"), notices


def read_table(text: str, name: str = "") -> Table:
    """The text's rows and cells, by a guess at its shape."""
    check_length(text.count("\n") // 10)
    if literal := lines.parse_literal(text):
        return literal
    text, suffix = _FENCE.sub("", text), PurePath(name).suffix.lower()
    start = text.lstrip()[:4096]
    if start.startswith("{") and '"parlour-backup"' in start:
        raise Refusal(_('The file is a backup, not a list: restore it on the page "Your data".'))
    if start.lower().startswith(("%pdf-", "{\\rtf", "<?xml", "<!doctype")):
        raise Refusal(_("The file is a formatted document: save it as plain text, CSV or JSON."))
    if suffix in (".yaml", ".yml") or _YAML.match(start):
        raise Refusal(_("The file is YAML, which Parlour doesn't read: save it as text or JSON."))
    check_length(sum(map(text.count, ",;\t[{")) // 25)  # room for 100 columns
    return (
        jsonlist.parse(text, named=suffix == ".json" and bool(start))
        or table.parse(text, named=suffix in (".csv", ".tsv"))
        or lines.parse(Table(lines.split(text)))
    )
