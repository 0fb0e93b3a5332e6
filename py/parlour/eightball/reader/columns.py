"""The one guess at which column holds the responses, and which their categories."""

import re

from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import Choice, Table

_MOST_COLUMNS = 50
# Numbers, dates, addresses and keys such as ball.reply_1.
NOT_SPEECH = re.compile(
    r"(?=.*\d)(?:[\W\d]|[AP]M|GMT|UTC|T|Z)+|(?=.*(?:\w[@._]\w|[a-z]\d))\S+", re.I
)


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
    # In "1,Yes" and "2,No" the labels are the responses, as nothing else could be.
    if text is not None and ((any(fit[label][:2]) and speech[text][0]) or fit[label][2]):
        return Choice(text, label)
    return Choice(max(cells, key=speech.__getitem__, default=0), None)


def _as_responses(title: str, cells: list[str]) -> tuple[bool, bool, bool, int]:
    """How well a column would do: it holds speech, is titled so, and has the most to say."""
    said = [cell for cell in cells if not NOT_SPEECH.fullmatch(cell[:100])]
    speaks = len(said) > len(cells) / 2 and not (title and labels.RECORD_TITLE.fullmatch(title))
    titled = bool(labels.RESPONSE_TITLE.fullmatch(title))
    hinted = bool(re.search("answer|respon|say", title))
    return speaks or titled, titled, speaks and hinted, sum(map(len, set(said)))


def _as_categories(title: str, cells: list[str]) -> tuple[bool, bool, int, int]:
    """How well a column would do: it holds labels, even with slips, or is titled so."""
    found = [cell for cell in cells if labels.category_of(cell)]
    formal = sum(map(labels.is_formal, found))
    holds = len(found) > len(cells) / 2 or formal >= len(cells) / 3
    return holds, bool(labels.CATEGORY_TITLE.fullmatch(title)), formal * holds, len(found)
