"""The guess. It only chooses settings: cells.py and entries.py read the text by them."""

import re
from pathlib import PurePath

from parlour.eightball.reader import cells, columns, labels, lines, literals
from parlour.eightball.reader.rows import Row, Table, check_length, most
from parlour.eightball.reader.settings import (
    ALTERNATE,
    CODE,
    COLON,
    DASH,
    HEADINGS,
    NONE,
    OWN_FORMAT,
    SEPARATORS,
    WORD,
    ImportSettings,
)
from parlour.eightball.rules import CATEGORIES
from parlour.language import _
from parlour.text import Refusal

# Pasted YAML has no file name, but opens with a key that has fields or items under it.
_YAML = re.compile(
    r"(?:#.*\s+|---\s+)*+(?:%YAML|(?:- )?(?:text|answer|response):.+\n +\w+: "
    rf"|(?!{labels.ANY_LABEL})[a-z_]+: *\n(?: *- | +\w+:))"
)


def guess_settings(text: str, filename: str = "") -> ImportSettings:
    check_length(text.count("\n") // 10)
    if all(_is_own_format(row.line) for row in lines.split(text)):
        return OWN_FORMAT
    text, suffix = cells.FENCE.sub("", text), PurePath(filename).suffix.lower()
    _refuse_other_files(text.lstrip()[:4096], suffix)
    check_length(sum(map(text.count, ",;\t[{")) // 25)  # room for 100 columns
    if suffix == ".json" or literals.find(text) is not None:
        return guess_columns(text, ImportSettings(CODE))
    table = _guess_table(text, named=suffix in (".csv", ".tsv"))
    return guess_columns(text, table) if table else _guess_lines(text)


def guess_columns(text: str, settings: ImportSettings) -> ImportSettings:
    """The settings, with the columns that suit their way of splitting."""
    if settings.split in lines.LABEL_TAKERS:
        return settings._replace(responses=0, categories=1)
    responses, categories = columns.choose(cells.read_table(text, settings))
    return settings._replace(responses=responses, categories=categories)


def _is_own_format(line: str) -> bool:
    _response, colon, label = line.rpartition(":")
    return bool(colon) and label.strip().lower() in CATEGORIES


def _refuse_other_files(start: str, suffix: str) -> None:
    if start.startswith("{") and '"parlour-backup"' in start:
        raise Refusal(_('The file is a backup, not a list: restore it on the page "Your data".'))
    if start.lower().startswith(("%pdf-", "{\\rtf", "<?xml", "<!doctype")):
        raise Refusal(_("The file is a formatted document: save it as plain text, CSV or JSON."))
    if suffix in (".yaml", ".yml") or _YAML.match(start):
        raise Refusal(_("The file is YAML, which Parlour doesn't read: save it as text or JSON."))


def _guess_table(text: str, named: bool) -> ImportSettings | None:
    """None if these are plain lines. The file may be `named` like a spreadsheet."""
    # Read with the wrong separator, any table looks like a single column.
    tries = [(mark, cells.split_cells(text, mark)) for mark in SEPARATORS if mark in text]
    mark, rows = max(tries, key=lambda one: _count_rows(one[1]), default=("", []))
    # People type a space after a comma, and programs don't.
    saved = most(re.search(rf'[{mark}](?! [^"])|^\|', row.line) for row in rows)
    if header := _find_header(rows, saved or named):
        return ImportSettings(mark, _start_at(header, rows), titles=True)
    wide = [row for row in rows if row.filled()[1:]]
    label = columns.pick(Table(rows))[1]
    if len(wide) <= len(rows) / 2:
        # A spreadsheet writes the separator on every row, even where few have a label after it.
        is_partly_labelled = label != NONE and most(row.cells[1:] for row in rows)
        return ImportSettings(mark) if is_partly_labelled else None
    if _is_typed(rows, label, saved, named):
        return None
    return ImportSettings(mark, _start_at(wide[0], rows))


def _count_rows(rows: list[Row]) -> tuple[int, int]:
    return sum(len(row.cells) > 1 for row in rows), len(rows)


def _start_at(first: Row, rows: list[Row]) -> int:
    return 1 if first.number == rows[0].number else first.number


def _find_header(rows: list[Row], saved: bool) -> Row | None:
    """The row of titles. A name for the whole sheet, and remarks, may come above it."""
    for at, row in enumerate([] if _share_a_key(rows) else rows[:8]):
        if row.filled()[1:] and _is_header(row, rows[at + 1 : at + 9], saved):
            return row
        if labels.any_label(row.cells):
            break
    return None


def _is_header(row: Row, below: list[Row], saved: bool) -> bool:
    """Titles are known words, or stand above numbers, or are each a category."""
    if labels.are_categories(row.cells):
        # "Yes, positive" and "No, maybe" are more likely rows of an ordinary list.
        formal = not any(map(labels.is_everyday, row.cells))
        return formal or (saved and bool(below) and columns.pick(Table(below))[1] == NONE)
    numbers = [columns.is_data(each.cells[0]) for each in (row, *below)]
    known = sum(map(labels.is_title, row.cells)) + (not numbers[0] and most(numbers[1:]))
    remark = row.cells[0][-1:] == ":" or any(wide.filled()[len(row.cells) + 2 :] for wide in below)
    return known >= (1 if saved else 2) and not (remark or labels.any_label(row.cells))


def _is_typed(rows: list[Row], label: int, saved: bool, named: bool) -> bool:
    """Rows with no header may only be sentences with commas, or lines with a label each."""
    if any(f'"{cell}"' in row.line for row in rows for cell in row.cells[:9]):
        return False
    if named:
        return not (saved or any(labels.is_formal(row.cell(label)) for row in rows))
    if not saved or not all(all(row.cells) for row in rows):
        return not saved
    if label != NONE:
        return most(len(row.cells) == 2 for row in rows)
    numbered = most(columns.is_data(row.cells[0]) for row in rows)
    return not (numbered or _share_a_key(rows) or "\t" in rows[0].line)


def _share_a_key(rows: list[Row]) -> bool:
    return len(rows) > 1 and all("" != row.cells[0] == rows[0].cells[0] for row in rows)


def _guess_lines(text: str) -> ImportSettings:
    settings = ImportSettings(HEADINGS, categories=1)
    rows = cells.find_rows(text, settings).rows
    if header := next((row for row in rows[:3] if _is_title_line(row.line)), None):
        settings = settings._replace(start=_start_at(header, lines.split(text)), titles=True)
        rows = cells.find_rows(text, settings).rows
    if lines.are_under_headings(rows):
        return settings
    rows = [row for row in rows if not row.is_comment()]
    if lines.are_alternate(rows):
        return settings._replace(split=ALTERNATE)
    if lines.are_labelled(rows):
        return _simplest_split(text, settings._replace(split=WORD))
    return guess_columns(text, settings._replace(split=cells.find_only_column(text)[0]))


def _is_title_line(line: str) -> bool:
    """'Responses', or 'Response: category' either way round."""
    names = re.split(r"[:;,|\t–—-]+(?=.)", line[:80], maxsplit=1)
    kinds = (labels.RESPONSE_TITLE, labels.CATEGORY_TITLE)[: len(names)]
    plain = len(names) == 1 and not re.search("s$|answer|response", labels.letters(line))  # "Text"
    return not plain and all(labels.find_title(names, kind) for kind in kinds)


def _simplest_split(text: str, by_word: ImportSettings) -> ImportSettings:
    """Where one mark gives the same cells as the category words do, name that mark."""
    wanted = cells.read_table(text, by_word).rows
    for mark in (*SEPARATORS, COLON, DASH):
        plain = by_word._replace(split=mark)
        if mark in wanted[0].line and cells.read_table(text, plain).rows == wanted:
            return plain
    return by_word
