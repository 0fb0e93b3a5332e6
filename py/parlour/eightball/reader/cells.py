"""From a text to rows of cells, by the settings."""

import csv
import re

from parlour.eightball import notices
from parlour.eightball.reader import jsonlist, labels, lines
from parlour.eightball.reader.rows import Row, Table, check_length, is_punctuation, most, one_line
from parlour.eightball.reader.settings import CODE, COLON, HEADINGS, SEPARATORS, ImportSettings

FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # round a list copied from a chat
_DASH = re.compile(r"(?<=.)(?: -|- |[–—])(?=.)")  # a hyphen inside a word is none


def read_table(text: str, settings: ImportSettings) -> Table:
    if settings.split == CODE:
        return jsonlist.parse(FENCE.sub("", text))
    table = find_rows(text, settings)
    if take_labels := lines.LABEL_TAKERS.get(settings.split):
        take_labels(table)
    return table


def find_rows(text: str, settings: ImportSettings) -> Table:
    """The rows that are to be read, before any label is taken from a line or a heading."""
    table = _split(FENCE.sub("", text) if settings.tidy else text, settings)
    table.skip(notices.TITLE, lambda row: row.number < settings.start)
    if settings.titles and table.rows:
        table.titles, first = table.rows[0].cells, table.rows[0].number
        table.skip(notices.HEADER, lambda row: row.number == first)
    if settings.tidy:
        _skip_clutter(table, settings.split)
    return table


def split_cells(text: str, mark: str, quotes: str | None = '"') -> list[Row]:
    """The rows of a CSV. There are none if a quotation mark is never closed."""
    source, rows, number = text.split("\n"), [], 1
    file = (line.rstrip(" ") + "\n" for line in source)
    reader = csv.reader(file, delimiter=mark, quotechar=quotes, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            line = source[number - 1].strip(" ")
            if quotes and (line == '"' or (mark == "\t" and "\t" in "".join(cells))):
                raise csv.Error  # a stray quotation mark has run many cells into one
            if any(tidy := tuple(map(one_line, cells))):
                rows.append(Row(number, line, tidy))
                check_length(len(rows))
            number = reader.line_num + 1
    except csv.Error:  # copied cells are not quoted, so a quotation mark may simply open one
        return split_cells(text, mark, quotes=None) if quotes and mark in "\t|" else []
    return rows


def find_only_column(text: str) -> tuple[str, list[Row]]:
    """The separator and rows, if a spreadsheet saved one column, with its quotes or empty cells."""
    for mark in ",;\t":
        rows = split_cells(text, mark) if '"' in text or mark in text else []
        quoted = [row for row in rows if row.line.startswith('"')]
        needed = any(re.search('[",;]', row.cells[0]) or row.line[-1] != '"' for row in quoted)
        saved = needed or quoted == rows or most(row.cells[1:] for row in rows)
        if rows and saved and not any(row.filled()[1:] for row in rows):
            return mark, rows
    return "", []


def _split(text: str, settings: ImportSettings) -> Table:
    split = settings.split
    if split in SEPARATORS:
        return Table(split_cells(text, split) or _split_each_line(text, split))
    table = Table(lines.split(text))
    if split and settings.tidy and (column := find_only_column(text)[1]):
        table.rows = [Row(row.number, row.filled()[0], (row.filled()[0],)) for row in column]
    if split and split not in lines.LABEL_TAKERS:
        table.rows = [Row(row.number, row.line, _cut_last(row.line, split)) for row in table.rows]
    return table


def _split_each_line(text: str, mark: str) -> list[Row]:
    return [
        row._replace(number=line.number)
        for line in lines.split(text)
        for row in split_cells(line.line, mark) or split_cells(line.line, mark, None) or [line]
    ]


def _cut_last(line: str, mark: str) -> tuple[str, ...]:
    """A response may have colons or dashes of its own, so only the last one counts."""
    if mark == COLON:
        return tuple(cell.strip() for cell in line.rsplit(COLON, 1))
    for dash in list(_DASH.finditer(line))[-1:]:
        return line[: dash.start()].rstrip(" -"), line[dash.end() :].lstrip(" -")
    return (line,)


def _skip_clutter(table: Table, split: str) -> None:
    table.skip(notices.PUNCTUATION, lambda row: is_punctuation(row.line))
    headings = lines.find_headings(table.rows) if split == HEADINGS else {}

    def is_comment(row: Row) -> bool:
        labelled = split in SEPARATORS and labels.any_label(row.cells)
        return row.is_comment() and not labelled and row.number not in headings

    table.skip(notices.COMMENTS, is_comment)
    titles = lines.find_titles_of_lists(table.rows)
    if not any(row.number in headings for row in titles):
        table.skip(notices.TITLE, titles.__contains__)
