"""CSV and TSV, as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from itertools import zip_longest
from typing import NamedTuple

from parlour.eightball.reader import labels, lines
from parlour.eightball.reader.entries import (
    Entry,
    check_length,
    drop_markers,
    drop_punctuation,
    is_comment,
    note,
    one_line,
)
from parlour.text import Refusal

_HEADER_WITHIN = 6  # rows, which leaves room for a title and a few remarks
_MOST_COLUMNS = 30  # to search for the responses and their categories
_CATEGORY_TITLE = re.compile("[ck]at[eé]g|typ|class|label|outcome|result|value", re.IGNORECASE)


class _Row(NamedTuple):
    place: str
    cells: list[str]
    joint: str  # the separator, as it would stand in a sentence

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def parse(text: str, spreadsheet: bool, notices: list[str]) -> list[Entry]:
    """The entries, or none if this is no table. A `spreadsheet` is named like one."""
    delimiters = [delimiter for delimiter in "\t;," if delimiter in text] or [","]
    tables = [_rows(text, delimiter) for delimiter in delimiters]
    # Read with the wrong separator, any table looks like a single column.
    tables.sort(key=lambda rows: sum(len(row.cells) > 1 for row in rows), reverse=True)
    candidates = [(rows, spreadsheet or _looks_saved(text, rows)) for rows in tables if rows]
    for shape in (_with_header, _column_per_category, _without_header, _single_column):
        for rows, saved in candidates:
            found: list[str] = []
            if entries := shape(rows, saved, found):
                notices += found
                return entries
    return []


def _rows(text: str, delimiter: str) -> list[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(tidy := [one_line(cell) for cell in cells]):
                rows.append(_Row(f"Line {line}", tidy, f"{delimiter.strip()} "))
                check_length(len(rows))
            line = reader.line_num + 1
    except csv.Error:
        return []
    return rows


def _looks_saved(text: str, rows: list[_Row]) -> bool:
    """Pasted cells have no file name, but every row is as wide, or every line is quoted."""
    widths = {len(row.cells) for row in rows}
    if len(widths) == 1 and min(widths) > 1:
        marks = "\t" in text or any(not all(row.cells) or row.cells[0].isdigit() for row in rows)
        if marks or re.search(r'^".*"[,;\t]|[,;\t] ?".*"$', text, re.MULTILINE):
            return True
    return all(line.lstrip().startswith('"') for line in text.split("\n") if line.strip())


def _with_header(rows: list[_Row], saved: bool, notices: list[str]) -> list[Entry]:
    for index, header in enumerate(rows[:_HEADER_WITHIN]):
        text = labels.find_field(header.cells, labels.RESPONSE_FIELDS)
        label = labels.find_field(header.cells, labels.CATEGORY_FIELDS)
        if text is None and label is None:
            continue
        body = rows[index + 1 :]
        if label is None:
            label = _label_column(body, besides=text)
        elif text is None and len(header.filled()) > 1:
            text = _text_column(body, besides=label)
        if text is None or len(header.filled()) < 2 or any(map(labels.category_of, header.cells)):
            continue
        if label is None and not saved:
            continue
        note(notices, "Skipped above the header", [row.place for row in rows[:index]])
        if not body:
            raise Refusal("The file holds no responses, only a header.")
        return _entries(body, text, label, len(header.cells), notices)
    return []


def _column_per_category(rows: list[_Row], saved: bool, notices: list[str]) -> list[Entry]:
    """A header such as 'Positive, Neutral, Negative', with responses below each."""
    top = 1 if len(rows) > 1 and len(rows[0].filled()) == 1 else 0
    header = rows[top]
    categories = [labels.group_category(title) for title in header.cells]
    if None in categories or not 1 < len(set(categories)) == len(categories):
        return []
    # "Yes, positive" and "No, maybe" are more likely rows of an ordinary list.
    if any(map(labels.is_everyday, header.cells)) and (
        not saved or _label_column(rows) is not None
    ):
        return []
    note(notices, "Skipped as a title", [row.place for row in rows[:top]])
    notices.append("Each column was read as one category.")
    return [
        Entry(row.place, cell, category or "")
        for row in rows[top + 1 :]
        for cell, category in zip_longest(row.cells, categories)
        if cell
    ]


def _without_header(rows: list[_Row], saved: bool, notices: list[str]) -> list[Entry]:
    """Columns known by what they hold: labels, numbers and text."""
    body = [row for row in rows if not is_comment(row.cells[0])]
    if not saved or all(len(row.filled()) < 2 for row in body):
        return []
    label = _label_column(body)
    text = _text_column(body, besides=label)
    numbered = len(body) > 1 and all(row.cells[0].isdigit() for row in body[1:])
    if numbered and text == 0:
        text, label = label, None  # "1,Yes" and "2,No" have no labels
    if text is None or (label is None and not numbered):
        return []
    titles = [row for row in body[:1] if len(row.filled()) == 1]
    titles += [row for row in body[:2] if _CATEGORY_TITLE.search(row.cell(label))]
    titles += [row for row in body[:1] if numbered and not row.cells[0].isdigit()]
    note(notices, "Skipped as a title or header", sorted({row.place for row in titles}))
    width = Counter(len(row.cells) for row in body).most_common(1)[0][0]
    return _entries([row for row in rows if row not in titles], text, label, width, notices)


def _single_column(rows: list[_Row], saved: bool, notices: list[str]) -> list[Entry]:
    """Once its quotes are off, one column is plain text. So is a single long row."""
    if not saved:
        return []
    if len(rows) == 1 and len(rows[0].filled()) > 2:
        notices.append("Each cell of the only row was read as a response.")
        return [Entry(rows[0].place, cell) for cell in rows[0].filled()]
    column = [Entry(row.place, row.joint.join(row.filled())) for row in rows]
    header = labels.find_field([row.text for row in column[:3]], labels.RESPONSE_FIELDS)
    # Under a header, a second cell is only the rest of a response that has a comma.
    if header is None and any(len(row.filled()) > 1 for row in rows):
        return []
    if header is not None:
        note(notices, "Skipped as a header", [row.place for row in column[: header + 1]])
        column = column[header + 1 :]
    return lines.parse_lines(column, notices)


def _sample(rows: list[_Row]) -> list[_Row]:
    """A few hundred rows, evenly spread, are enough to tell what a column holds."""
    return rows[:: len(rows) // 200 + 1]


def _columns(rows: list[_Row], besides: int | None) -> list[int]:
    width = min(_MOST_COLUMNS, max((len(row.cells) for row in rows), default=0))
    return [column for column in range(width) if column != besides]


def _label_column(rows: list[_Row], besides: int | None = None) -> int | None:
    """The column in which over half of the cells are labels: the most formal, then the last."""
    rows, ranked = _sample(rows), []
    for column in _columns(rows, besides):
        found = [row.cell(column) for row in rows if labels.category_of(row.cell(column))]
        if len(found) > len(rows) / 2:
            ranked.append((len(found), -sum(map(labels.is_everyday, found)), column))
    return max(ranked)[-1] if ranked else None


def _text_column(rows: list[_Row], besides: int | None) -> int | None:
    """The column with the most to say."""
    rows = _sample(rows)

    def letters(column: int) -> int:
        return sum(len(cell) for cell in {row.cell(column) for row in rows} if not cell.isdigit())

    return max(_columns(rows, besides), key=letters, default=None)


def _entries(
    rows: list[_Row], text: int, label: int | None, width: int, notices: list[str]
) -> list[Entry]:
    labelled = sum(bool(row.cell(label)) for row in rows) > len(rows) / 2
    entries, comments, unused = [], [], set[int]()
    for row in rows:
        if is_comment(row.cells[0]) and not labels.category_of(row.cell(label)):
            comments.append(row.place)
            continue
        if any(row.cells[width:]):
            # The response holds the separator, and nobody put quotes round it.
            end = text + 1 + len(row.cells) - width
            cells = [*row.cells[:text], row.joint.join(row.cells[text:end]), *row.cells[end:]]
            row = row._replace(cells=cells)
            notices.append(f"{row.place} has too many cells, so the response took the extra ones.")
        entries.append(
            Entry(row.place, row.cell(text), row.cell(label) or ("" if labelled else None))
        )
        unused.update(column for column, cell in enumerate(row.cells) if cell)
    note(notices, "Skipped as comments", comments)
    note(notices, "Not used", [f"column {column + 1}" for column in sorted(unused - {text, label})])
    return drop_markers(drop_punctuation(entries, notices), notices)
