"""The one guess at which column holds the responses, and which their categories."""

import re
from typing import NamedTuple

from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import Table
from parlour.eightball.reader.settings import EVERY, NONE, TITLE

MOST_COLUMNS = 100
_DATA = re.compile(r"(?i)(?=.*\d)(?:[\W\dTZ]|[AP]M|GMT|UTC)+|(?=.*(?:\w[@._]\w|[a-z]\d))\S+")


class _AsResponses(NamedTuple):
    """How well a column would do. Tuples compare in order, so the first field counts most."""

    speaks: bool
    not_a_record: bool  # as "Name" and "Timestamp" are
    title_fits: int  # 2 for "Answer", 1 for "It says"
    letters: int


class _AsCategories(NamedTuple):
    holds_labels: bool = False  # even with slips
    titled: bool = False
    formal: int = 0
    labels: int = 0


def is_data(cell: str) -> bool:
    """A number, a date, an address or a key such as ball.reply: nothing that a ball would say."""
    return bool(_DATA.fullmatch(cell[:100]))


def contents(table: Table) -> dict[int, list[str]]:
    """The filled cells of each column that has any. A few hundred rows, evenly spread, will do."""
    found: dict[int, list[str]] = {}
    for row in table.rows[:: len(table.rows) // 200 + 1]:
        for column, cell in enumerate(row.cells[:MOST_COLUMNS]):
            if cell:
                found.setdefault(column, []).append(cell)
    return dict(sorted(found.items()))


def choose(table: Table) -> tuple[int, int]:
    """Where the responses are, and where their categories are."""
    titles, rows = table.titles, table.rows
    if labels.are_categories(titles) and not labels.find_title(titles, labels.RESPONSE_TITLE):
        return EVERY, TITLE
    responses, categories = pick(table)
    widths, cells = {len(row.cells) for row in rows}, [cell for row in rows for cell in row.cells]
    if titles or widths <= {1} or any(is_data(cell) or labels.is_formal(cell) for cell in cells):
        return responses, categories
    # One row, or rows of all lengths, is a list with commas in it: "Pizza, pasta, salad".
    is_run_on = len(rows) == 1 and len(cells) > 2
    is_loose = categories == NONE and all(cells) and (len(rows) == 1 or len(widths) > 1)
    return (EVERY, NONE) if is_run_on or is_loose else (responses, categories)


def pick(table: Table) -> tuple[int, int]:
    """The best single column for the responses, and for their categories."""
    cells = contents(table)
    titles = {column: labels.letters(title) for column, title in enumerate(table.titles)}
    speech = {column: _as_responses(titles.get(column, ""), cells[column]) for column in cells}
    fit = {column: _as_categories(titles.get(column, ""), cells[column]) for column in cells}
    label = max(reversed(cells), key=fit.__getitem__, default=0)
    text = max(cells.keys() - {label}, key=speech.__getitem__, default=None)
    found = fit.get(label, _AsCategories())
    # Beside only numbers or people's names, "Yes" and "No" are the responses themselves.
    said = text is not None and speech[text].speaks and speech[text].not_a_record
    if text is not None and (found.formal or found.titled or (found.holds_labels and said)):
        return text, label
    return max(cells, key=speech.__getitem__, default=0), NONE


def _as_responses(title: str, cells: list[str]) -> _AsResponses:
    said = [cell for cell in cells if not is_data(cell)]
    titled = bool(labels.RESPONSE_TITLE.fullmatch(title))
    return _AsResponses(
        speaks=titled or (len(said) > len(cells) / 2 and (len({*cells}) > 1 or len(cells) < 3)),
        not_a_record=not labels.RECORD_TITLE.fullmatch(title),
        title_fits=titled + bool(titled or re.search("answer|respon|say", title)),
        letters=sum(map(len, {*said})),
    )


def _as_categories(title: str, cells: list[str]) -> _AsCategories:
    found = [cell for cell in cells if labels.category_of(cell)]
    formal = sum(map(labels.is_formal, found))
    holds = len(found) > len(cells) / 2 or formal >= len(cells) / 3
    titled = bool(labels.CATEGORY_TITLE.fullmatch(title))
    return _AsCategories(holds, titled, formal * holds, len(found))
