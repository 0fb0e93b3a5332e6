"""What leaves the marking page: a sheet as text, a class as a workbook, and work given back."""

from parlour.language import _, spoken
from parlour.teaching import handins, rows, tables
from parlour.teaching.rows import SheetRow
from parlour.teaching.sheet import Sheet
from parlour.web.pages.mark.state import Marker


def write_cells(state: Marker, separator: str) -> str:
    return (
        tables.write_text(_tabulate(state, state.sheet, state.shown), separator)
        if state.sheet
        else ""
    )


def as_csv(state: Marker, sheet: Sheet) -> tuple[str, str]:
    """A file's name and text. Without the mark at its start, Excel garbles accents."""
    return tables.name_file(_class_of(sheet), sheet.title, 0, ".csv"), "\ufeff" + write_cells(
        state, ","
    )


def as_workbook(state: Marker, open_sheet: Sheet) -> tuple[str, bytes]:
    """The totals, and every lesson of the open sheet's class."""
    from parlour.teaching.workbook import write_workbook  # which is fetched only for this

    class_name = _class_of(open_sheet)
    sheets = state.shelf.read_class(class_name)
    book = {_("Totals"): tables.tabulate_totals(sheets)}
    for number, sheet in enumerate(sheets, start=1):
        table = book[f"{number}. {sheet.title}"] = _tabulate(state, sheet, sheet.latest)
        links = [_("Link to give back"), *(link_back(state, sheet, row) for row in sheet.latest)]
        for cells, link in zip(table, links, strict=True):
            cells.append(link)
    name = tables.name_file(class_name, open_sheet.title, len(sheets) - 1, ".xlsx")
    return name, write_workbook(book, spoken().right_to_left)


def link_back(state: Marker, sheet: Sheet, row: SheetRow) -> str:
    """It opens the pupil's work with the teacher's points and comment."""
    letters = handins.write_link(rows.give_back(row, sheet.specs), given_back=True)
    return state.visit.link(state.PAGE, f"handin={letters}")


def _tabulate(state: Marker, sheet: Sheet, shown: list[SheetRow]) -> tables.Cells:
    return tables.tabulate(sheet, shown, lambda time: str(state.visit.clock.day(time)))


def _class_of(sheet: Sheet) -> str:
    return label.class_name if (label := sheet.label) else ""
