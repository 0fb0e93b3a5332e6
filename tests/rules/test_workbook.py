"""Workbooks, read by another library."""

from io import BytesIO

import openpyxl
import pytest

from parlour.teaching.workbook import write_workbook


def read(sheets, right_to_left=False):
    return openpyxl.load_workbook(BytesIO(write_workbook(sheets, right_to_left)))


@pytest.mark.parametrize("right_to_left", [False, True])
def test_a_sheet_has_titles_numbers_and_gaps(right_to_left):
    rows = [["Name", "Points", "Link"], ["نور", 0, None], ["Zoë", None, "x" * 99]]
    sheet = read({"9B": rows}, right_to_left)["9B"]
    assert [list(row) for row in sheet.values] == rows
    assert (sheet["A1"].font.b, sheet["A2"].font.b, sheet.freeze_panes) == (True, False, "A2")
    assert bool(sheet.sheet_view.rightToLeft) == right_to_left
    assert 8 <= sheet.column_dimensions["A"].width < 10 < sheet.column_dimensions["C"].width < 42


@pytest.mark.parametrize(
    "text",
    [
        "=1+1",
        "{=1+1}",
        "007",
        " a\nb ",
        "<r><t>a</t></r>",
        "<r>&</r>",
        "https://a.test/#" + "a" * 32_751,
    ],
    ids=lambda text: text[:16],
)
def test_text_stays_text(text):
    cell = read({"a": [["Title"], [text]]})["a"]["A2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (text, "s", None)


@pytest.mark.parametrize("text", ["a" * 32_768, "🎱" * 16_384], ids=len)
def test_a_text_that_does_not_fit_is_never_cut(text):
    sheet = read({"a": [["Title"], [text, 3]]})["a"]
    assert "too long for a cell" in sheet["A2"].value and sheet["B2"].value == 3


def test_names_are_made_legal_and_unique():
    names = {
        "Higher/Lower: [1]?": "Higher Lower 1",
        "'Totals'": "Totals",
        "TOTALS": "TOTALS (2)",
        "History": "History (2)",
        "***": "(2)",
        "a" * 30 + "'s": "a" * 30,
        "a" * 30 + " b": "a" * 27 + " (2)",
        "🎱" * 20: "🎱" * 15,
    }
    assert read({wish: [] for wish in names}).sheetnames == list(names.values())
