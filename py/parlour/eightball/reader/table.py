"""CSV and TSV, as spreadsheets save and copy them, and Markdown's tables."""

import csv
import re

from parlour.eightball import notices
from parlour.eightball.reader import columns, labels, lines
from parlour.eightball.reader.rows import Row, Table, check_length, is_punctuation, most, one_line
from parlour.language import _
from parlour.text import quote


def parse(text: str, named: bool) -> Table | None:
    """The table, unless these are plain lines. The file may be `named` like a spreadsheet."""
    # Read with the wrong separator, any table looks like a single column.
    tries = [Table(split(text, mark), mark=mark) for mark in "\t;,|" if mark in text or mark == ","]
    table = max(tries, key=lambda one: (sum(len(row.cells) > 1 for row in one.rows), len(one.rows)))
    if not table.rows:
        return None
    # People type a space after a comma, and programs don't.
    saved = most(re.search(rf'[{table.mark}](?! [^"])|^\|', row.line) for row in table.rows)
    wide = [row for row in table.rows if row.filled()[1:]]
    sparse = len(wide) <= len(table.rows) / 2
    # A spreadsheet writes the separator on every row, even where few rows have a label after it.
    label = columns.choose(table).categories if most(row.cells[1:] for row in table.rows) else None
    partly = sparse and label is not None and not most(row.cell(label) for row in table.rows)
    if not _take_header(table, saved or named) and not partly:
        if sparse:
            return _one_column(table, saved or named)
        if _is_typed(table, saved, named):
            return None
        table.skip(notices.TITLE, lambda row: row.number < wide[0].number)
    table.skip(notices.RULE, lambda row: is_punctuation(row.line))
    table.skip(notices.COMMENTS, lambda row: row.is_comment() and not labels.any_label(row.cells))
    return _unstacked(table) or _with_even_rows(table)


def split(text: str, mark: str, quotes: str | None = '"') -> list[Row]:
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
        return split(text, mark, quotes=None) if quotes and mark in "\t|" else []
    return rows


def _take_header(table: Table, saved: bool) -> bool:
    """Find the row of titles. A name for the whole sheet, and remarks, may come above it."""
    for at, row in enumerate([] if _share_a_key(table.rows) else table.rows[:8]):
        if row.filled()[1:] and _is_header(row, table.rows[at + 1 : at + 9], saved):
            table.skip(notices.TITLE, table.rows[:at].__contains__)
            table.titles, table.rows = row.cells, table.rows[1:]
            return True
        if labels.any_label(row.cells):
            break
    return False


def _is_header(row: Row, below: list[Row], saved: bool) -> bool:
    """Titles are known words, or stand above numbers, or are each a category."""
    if _are_categories(row.cells):
        # "Yes, positive" and "No, maybe" are more likely rows of an ordinary list.
        formal = not any(map(labels.is_everyday, row.cells))
        return formal or (saved and bool(below) and columns.choose(Table(below)).categories is None)
    numbers = [columns.is_data(each.cells[0]) for each in (row, *below)]
    known = sum(map(labels.is_title, row.cells)) + (not numbers[0] and most(numbers[1:]))
    remark = row.cells[0][-1:] == ":" or any(wide.filled()[len(row.cells) + 2 :] for wide in below)
    return known >= (1 if saved else 2) and not (remark or labels.any_label(row.cells))


def _are_categories(titles: tuple[str, ...]) -> bool:
    kinds = [kind for kind in map(labels.group_category, titles[:50]) if kind]
    return 1 < len(set(kinds)) == len(kinds)


def _one_column(table: Table, saved: bool) -> Table | None:
    """Once its quotes are off, one column is plain text."""
    quoted = [row for row in table.rows if row.line.startswith('"') and not row.filled()[1:]]
    needed = any(re.search('[",;]', row.cells[0]) or row.line[-1] != '"' for row in quoted)
    if not (saved or needed or quoted == table.rows):
        return None
    for row in quoted[:1]:
        table.tell(notices.QUOTES, old=row.line, new=row.cells[0])
    texts = {row.number: row.line if row.filled()[1:] else row.filled()[0] for row in table.rows}
    table.rows, table.mark = [Row(number, text, (text,)) for number, text in texts.items()], ""
    return lines.parse(table)


def _is_typed(table: Table, saved: bool, named: bool) -> bool:
    """Rows with no header may only be sentences with commas, or lines with a label each."""
    if any(f'"{cell}"' in row.line for row in table.rows for cell in row.cells[:9]):
        return False
    label = columns.choose(table).categories
    if named:
        return not (saved or any(labels.is_formal(row.cell(label)) for row in table.rows))
    if not saved or not all(all(row.cells) for row in table.rows):
        return not saved
    if label is not None:
        return most(len(row.cells) == 2 for row in table.rows)
    numbered = most(columns.is_data(row.cells[0]) for row in table.rows)
    return not (numbered or _share_a_key(table.rows) or "\t" in table.rows[0].line)


def _share_a_key(rows: list[Row]) -> bool:
    return len(rows) > 1 and all("" != row.cells[0] == rows[0].cells[0] for row in rows)


def _unstacked(table: Table) -> Table | None:
    """Every cell is a response if each column is a category, or if there is only one row."""
    cells = sorted((at, row) for row in table.rows for at, cell in enumerate(row.cells) if cell)
    alone = len(table.rows) == 1 and len(cells) > 2 and not table.titles
    if _are_categories(table.titles) and not labels.find_title(table.titles, labels.RESPONSE_TITLE):
        table.notices.append(_("Each column was read as one category."))
        kinds = {at: labels.group_category(name) or name for at, name in enumerate(table.titles)}
        unused = [at for at, name in kinds.items() if labels.is_title(name) or name == "#"]
        table.notices += [_("Not used: {parts}.", parts=quote(kinds[at])) for at in unused]
        cells = [(at, row) for at, row in cells if at not in unused]
    elif alone and not any(map(labels.is_formal, table.rows[0].cells)):
        table.notices.append(_("Each cell of the only row was read as a response."))
        kinds = {}
    else:
        return None
    return table.of_pairs((row, row.cells[at], kinds.get(at, "")) for at, row in cells)


def _with_even_rows(table: Table) -> Table:
    """A row has too many cells if its response holds the separator, with no quotes round it."""
    text, widths = columns.choose(table).responses, [len(row.cells) for row in table.rows]
    width = len(table.titles) or max(sorted({*widths}), key=widths.count, default=0)
    for at, row in enumerate(table.rows):
        if any(row.cells[width:]):
            end = text + 1 + len(row.cells) - width
            joined = f"{table.mark.strip()} ".join(row.cells[text:end]).strip()
            table.rows[at] = row._replace(cells=(*row.cells[:text], joined, *row.cells[end:]))
            table.notices.append(_(notices.JOINED, n=str(row.number), text=quote(joined)))
    return table
