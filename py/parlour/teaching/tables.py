"""Mark sheets as cells for a spreadsheet. A number is an int, and what is not known is None."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable

from parlour.language import _, ngettext
from parlour.teaching import rows
from parlour.teaching.grades import name_help
from parlour.teaching.mistakes import name_mistake
from parlour.teaching.rows import SheetRow
from parlour.teaching.sheet import Sheet
from parlour.teaching.task import MOST_POINTS
from parlour.text import fold_name

Cells = list[list[str | int | None]]

# A spreadsheet runs a cell that starts so. It may also split a cell at a semicolon or a line break.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=\s*[-=+@\uff0b\uff0d\uff1d\uff20])")
_DIRECTION_MARKS = re.compile("[\u2068\u2069]")


def tabulate(sheet: Sheet, shown: list[SheetRow], write_day: Callable[[int], str]) -> Cells:
    titles = [_("Name"), _("Handed in"), _("Total out of {most}", most=count_most(sheet))]
    for number, spec in enumerate(sheet.specs, start=1):
        titles.append(_("{n}. {title}", n=number, title=spec.make_task().title))
        titles.append(_("Points {n}, out of {most}", n=number, most=MOST_POINTS))
        titles += [_("Help {n}", n=number), _("Tries {n}", n=number)]
        titles.append(_("First mistake {n}", n=number))
    table: Cells = [[*titles, _("Comment")]]
    for row in shown:
        table.append([row.name, write_day(row.hand_in.time), row.total])
        for (_task, effort, grade, _program), points, *_marked in row.cells:
            table[-1] += [
                grade.outcome,
                points,
                name_help(grade),
                effort.tries,
                name_mistake(grade),
            ]
        table[-1].append(row.comment)
    return _without_direction_marks(table)


def tabulate_totals(sheets: list[Sheet]) -> Cells:
    """A row for each name. If two pupils share a name, each of their totals has a row to itself."""
    names = [Counter(fold_name(row.hand_in.name) for row in sheet.latest) for sheet in sheets]
    shared = {name for counts in names for name in counts if counts[name] > 1}
    pupils: dict[str, tuple[str, dict[int, int | None]]] = {}
    for place, sheet in enumerate(sheets):
        for row in sheet.latest:
            key = (
                f"{place} {row.id}"
                if fold_name(row.hand_in.name) in shared
                else fold_name(row.name)
            )
            pupils.setdefault(key, (row.name, {}))[1][place] = row.total
    titles = [
        _("{title}, out of {most}", title=each.title, most=count_most(each)) for each in sheets
    ]
    table: Cells = [
        [_("Name"), *titles, _("Total out of {most}", most=sum(map(count_most, sheets)))]
    ]
    for name, totals in sorted(pupils.values(), key=lambda pupil: rows.sort_key(pupil[0])):
        total = None if None in totals.values() else sum(filter(None, totals.values()))
        table.append([name, *map(totals.get, range(len(sheets))), total])
    return _without_direction_marks(table)


def count_most(sheet: Sheet) -> int:
    return MOST_POINTS * len(sheet.specs)


def write_text(table: Cells, separator: str) -> str:
    """As CSV, or to paste. Text that could be taken for a formula gets an apostrophe."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in table
    )
    return text.getvalue()


def name_file(class_name: str, title: str, more_lessons: int, ending: str) -> str:
    if more_lessons:
        title = ngettext("{title} and {n} more", "{title} and {n} more", more_lessons, title=title)
    name = _DIRECTION_MARKS.sub("", " - ".join(filter(None, [class_name, title])))
    return re.sub(r'[\\/:*?"<>|]+', "-", name).strip(". ") + ending


def _without_direction_marks(table: Cells) -> Cells:
    return [
        [_DIRECTION_MARKS.sub("", cell) if isinstance(cell, str) else cell for cell in row]
        for row in table
    ]
