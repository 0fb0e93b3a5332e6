"""Tables as an Excel workbook. On a page, load the "office" packages before importing this."""

import re
from io import BytesIO
from itertools import zip_longest
from typing import Any

import xlsxwriter

from parlour.language import _

WorkbookRows = list[list[str | int | None]]

# Excel's limits. It counts in UTF-16, where an emoji is two characters.
_LONGEST_CELL = 32_767
_LONGEST_NAME = 31
_NOT_IN_A_NAME = r"[\s\[\]:*?/\\\x00-\x1f\ufffe\uffff]+"
_RESERVED_NAME = "history"

_NARROWEST, _WIDEST = 8, 40  # a column, in characters


def write_workbook(sheets: dict[str, WorkbookRows], right_to_left: bool) -> bytes:
    """Each sheet's first row is its titles. Its name is changed only if Excel would refuse it."""
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        bold, taken = workbook.add_format({"bold": True}), {_RESERVED_NAME}
        for wish, rows in sheets.items():
            name = _name_sheet(wish, taken)
            taken.add(name.casefold())
            sheet = workbook.add_worksheet(name)
            if right_to_left:
                sheet.right_to_left()
            _fill(sheet, rows, bold)
    return file.getvalue()


def _fill(sheet: Any, rows: WorkbookRows, title_style: object) -> None:
    sheet.freeze_panes(1, 0)
    for x, column in enumerate(zip_longest(*rows)):
        longest = max(len(str(cell or "")) for cell in column)
        sheet.set_column(x, x, min(max(longest + 2, _NARROWEST), _WIDEST))
    for y, row in enumerate(rows):
        style = None if y else title_style
        for x, cell in enumerate(row):
            if isinstance(cell, int):
                sheet.write_number(y, x, cell, style)
            elif cell:
                sheet.write_string(y, x, _fit(cell), style)


def _fit(text: str) -> str:
    """Part of a link would look like all of it, so a text that doesn't fit is left out whole."""
    encoded = text.encode("utf-16-le", "replace")
    if len(encoded) > 2 * _LONGEST_CELL:
        return _("This is left out: it is too long for a cell in Excel.")
    return encoded.decode("utf-16-le")


def _name_sheet(wish: str, taken: set[str]) -> str:
    legal = re.sub(_NOT_IN_A_NAME, " ", wish).strip(" '")
    name, copies = _cut(legal, _LONGEST_NAME).rstrip(" '"), 1
    while not name or name.casefold() in taken:
        copies += 1
        ending = f" ({copies})"
        name = (_cut(legal, _LONGEST_NAME - len(ending)).rstrip() + ending).lstrip()
    return name


def _cut(text: str, longest: int) -> str:
    """The start of the text, as Excel counts it, and never half of a character."""
    return text.encode("utf-16-le", "replace")[: 2 * longest].decode("utf-16-le", "ignore")
