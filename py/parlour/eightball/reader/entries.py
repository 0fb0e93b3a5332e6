"""From a text and its settings to entries, and the checks that turn those into a list."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.eightball import notices, rules
from parlour.eightball.category_words import WORDS
from parlour.eightball.reader import cells, columns, labels
from parlour.eightball.reader.rows import (
    MARKER,
    Row,
    Table,
    check_length,
    is_punctuation,
    most,
    one_line,
)
from parlour.eightball.reader.settings import EVERY, SEPARATORS, TITLE, ImportSettings
from parlour.language import _
from parlour.text import Refusal, quote

_Pairs = list[tuple[Row, str, str]]  # each response and its label, with the row that they came from


class Entry(NamedTuple):
    number: int  # of its line or item
    text: str
    label: str | None = None  # as written; None if there is none, "" if one is missing


class Reading(NamedTuple):
    responses: dict[str, str]
    notices: list[str]
    problems: list[str]  # each names its line or item


def find_entries(text: str, settings: ImportSettings) -> tuple[list[Entry], Table]:
    """Read the text. The table has its cells, and a notice of whatever was left behind."""
    table = cells.read_table(text, settings)
    take = _take_every_cell if settings.responses == EVERY else _take_one_column
    pairs, used = take(table, settings)
    check_length(len(pairs))
    _tell_of_unused(table, used)
    missing = "" if table.unit == notices.LINE and most(label for *_row, label in pairs) else None
    entries = [Entry(row.number, one_line(cell), label or missing) for row, cell, label in pairs]
    if table.titles and most(columns.is_data(entry.text) for entry in entries):
        table.notices.append(_(notices.NUMBERS, n=max(settings.responses, 0) + 1))
    if not settings.tidy:
        return entries, table
    for row, cell, _label in [pair for pair in pairs if pair[2] and pair[1] != pair[0].line][:1]:
        if not table.titles:
            table.tell(notices.LABELS, old=row.line, new=cell)
    return _tidy(entries, table), table


def _take_one_column(table: Table, settings: ImportSettings) -> tuple[_Pairs, set[int]]:
    text, label, rows = settings.responses, settings.categories, table.rows
    if settings.split in SEPARATORS:
        rows = _even_out(table, settings.split, text)
    if label != TITLE:
        return [(row, row.cell(text), row.cell(label)) for row in rows], {text, label}

    def ticked(row: Row) -> str:
        filled = [title for at, title in enumerate(table.titles) if at != text and row.cell(at)]
        return ", ".join([title for title in filled if labels.category_of(title)] or filled)

    return [(row, row.cell(text), ticked(row)) for row in rows], {text, *range(len(table.titles))}


def _take_every_cell(table: Table, settings: ImportSettings) -> tuple[_Pairs, set[int]]:
    """Under titles, it goes column by column, and passes over such columns as "Remarks"."""
    label, titles = settings.categories, dict(enumerate(table.titles))
    kinds = {at: labels.group_category(titles[at]) or titles[at] for at in titles if label == TITLE}
    unused = {at for at, name in kinds.items() if labels.is_title(name) or name == "#"}
    found = [(at, row) for row in table.rows for at, cell in enumerate(row.cells) if cell]
    found = [(at, row) for at, row in (sorted(found) if kinds else found) if at not in unused]
    table.notices.append(_("Each column was read as one category.") if kinds else _(notices.CELLS))
    pairs = [
        (row, row.cell(at), kinds.get(at, row.cell(label))) for at, row in found if at != label
    ]
    return pairs, {at for at, _row in found}


def _even_out(table: Table, mark: str, text: int) -> list[Row]:
    """A row has too many cells if its response holds the separator, with no quotes round it."""
    widths = [len(row.cells) for row in table.rows]
    width = len(table.titles) or max(sorted({*widths}), key=widths.count, default=0)
    for at, row in enumerate(table.rows):
        if any(row.cells[width:]) and text < width:
            end = text + 1 + len(row.cells) - width
            joined = f"{mark.strip()} ".join(row.cells[text:end]).strip()
            table.rows[at] = row._replace(cells=(*row.cells[:text], joined, *row.cells[end:]))
            table.notices.append(_(notices.JOINED, n=str(row.number), text=quote(joined)))
    return table.rows


def _tell_of_unused(table: Table, used: set[int]) -> None:
    first = table.first_cells()
    if unused := sorted({*first} - used):
        names = [_("column {n} ({cell})", n=at + 1, cell=quote(first[at])) for at in unused]
        table.notices.append(_("Not used: {parts}.", parts=notices.some_of(names, 10)))


def _tidy(entries: list[Entry], table: Table) -> list[Entry]:
    """Skip what is empty. Remove numbers and bullets, but only if every entry has one."""
    if empty := {entry for entry in entries if is_punctuation(entry.text + (entry.label or ""))}:
        where = notices.places(table.unit, sorted(entry.number for entry in empty))
        table.notices.append(_("Skipped as empty or only punctuation: {places}.", places=where))
    entries = [entry for entry in entries if entry not in empty]
    if not entries or not all(MARKER.match(entry.text) for entry in entries):
        return entries
    bare = [entry._replace(text=MARKER.sub("", entry.text)) for entry in entries]
    table.tell(notices.MARKERS, old=entries[0].text, new=bare[0].text)
    return bare


def judge(entries: list[Entry], table: Table) -> Iterator[str | Refusal]:
    """Each entry's category, or what is wrong with it."""
    first = {text: labels.category_of(label) for _at, text, label in entries[::-1] if label}
    for number, text, label in entries:
        place = notices.place(table.unit, number)
        try:
            yield _category(place, rules.check_response(text, place), label, first.get(text))
        except Refusal as refusal:
            yield refusal


def _category(place: str, response: str, label: str | None, first: str | None) -> str:
    if label is None:
        return first or labels.known_category(response) or "vague"
    if not label:
        raise Refusal(_("{place} has no category.", place=place))
    if not (category := labels.category_of(label)):
        raise Refusal(_("{place} has the unknown category {word}.", place=place, word=quote(label)))
    if first and first != category:
        new, old = _(WORDS[category]), _(WORDS[first])
        raise Refusal(_(notices.CLASH, place=place, response=quote(response), new=new, old=old))
    return category


def check_entries(entries: list[Entry], table: Table) -> Reading:
    """Gather the entries into a list, and set aside those with a problem."""
    if not entries:
        raise Refusal(_("The file holds no responses."))
    reading, repeats, bare = Reading({}, [*dict.fromkeys(table.notices)], []), [], []
    for entry, verdict in zip(entries, judge(entries, table), strict=True):
        if isinstance(verdict, Refusal):
            reading.problems.append(str(verdict))
        elif entry.text in reading.responses:
            repeats.append(entry.number)
        else:
            reading.responses[entry.text] = verdict
            bare += [entry.text] if entry.label is None else []
    rules.check_size(len(reading.responses) or 1)
    known = sum(labels.known_category(response) is not None for response in bare)
    reading.notices.extend(notices.counted(table.unit, repeats, known, len(bare) - known))
    if any(map(labels.is_formal, bare)):
        reading.notices.append(_(notices.STRAY_HEADINGS))
    return reading
