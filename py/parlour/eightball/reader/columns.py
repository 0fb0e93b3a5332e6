"""The one guess at which column holds the responses, and which their categories."""

import re

from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import Choice, Table

_MOST_COLUMNS = 50
_DATA = re.compile(r"(?i)(?=.*\d)(?:[\W\dTZ]|[AP]M|GMT|UTC)+|(?=.*(?:\w[@._]\w|[a-z]\d))\S+")


def is_data(cell: str) -> bool:
    """A number, a date, an address or a key such as ball.reply: nothing that a ball would say."""
    return bool(_DATA.fullmatch(cell[:100]))


def contents(table: Table) -> dict[int, list[str]]:
    """The filled cells of each column that has any. A few hundred rows, evenly spread, will do."""
    found: dict[int, list[str]] = {}
    for row in table.rows[:: len(table.rows) // 200 + 1]:
        for column, cell in enumerate(row.cells[:_MOST_COLUMNS]):
            if cell:
                found.setdefault(column, []).append(cell)
    return dict(sorted(found.items()))


def choose(table: Table) -> Choice:
    if table.choice:
        return table.choice
    cells = contents(table)
    titles = {column: labels.letters(title) for column, title in enumerate(table.titles)}
    speech = {column: _as_responses(titles.get(column, ""), cells[column]) for column in cells}
    fit = {column: _as_categories(titles.get(column, ""), cells[column]) for column in cells}
    label = max(reversed(cells), key=fit.__getitem__, default=0)
    text = max(cells.keys() - {label}, key=speech.__getitem__, default=None)
    holds, titled, formal, _ = fit.get(label, (False, False, 0, 0))
    # Beside only numbers or people's names, "Yes" and "No" are the responses themselves.
    if text is not None and (formal or titled or (holds and all(speech[text][:2]))):
        return Choice(text, label)
    return Choice(max(cells, key=speech.__getitem__, default=0), None)


def _as_responses(title: str, cells: list[str]) -> tuple[bool, bool, bool, bool, int]:
    """How well a column would do: it holds speech, is titled so, and has the most to say."""
    said = [cell for cell in cells if not is_data(cell)]
    speaks = len(said) > len(cells) / 2 and (len({*cells}) > 1 or len(cells) < 3)
    titled, hinted = labels.RESPONSE_TITLE.fullmatch(title), re.search("answer|respon|say", title)
    own = not labels.RECORD_TITLE.fullmatch(title)
    return speaks or bool(titled), own, bool(titled), bool(hinted), sum(map(len, {*said}))


def _as_categories(title: str, cells: list[str]) -> tuple[bool, bool, int, int]:
    """How well a column would do: it holds labels, even with slips, or is titled so."""
    found = [cell for cell in cells if labels.category_of(cell)]
    formal = sum(map(labels.is_formal, found))
    holds = len(found) > len(cells) / 2 or formal >= len(cells) / 3
    return holds, bool(labels.CATEGORY_TITLE.fullmatch(title)), formal * holds, len(found)
