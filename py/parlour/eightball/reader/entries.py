"""From the chosen columns to entries, and the checks that turn those into a list."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.eightball import notices, rules
from parlour.eightball.category_words import WORDS
from parlour.eightball.reader import columns, labels
from parlour.eightball.reader.rows import MARKER, Choice, Table, is_punctuation, most
from parlour.language import _
from parlour.text import Refusal, quote


class Entry(NamedTuple):
    number: int  # of its line or item
    text: str
    label: str | None = None  # as written; None if there is none, "" if one is missing


class Reading(NamedTuple):
    responses: dict[str, str]
    notices: list[str]
    problems: list[str]  # each names its line or item


def find_entries(table: Table, choice: Choice) -> list[Entry]:
    """An entry for each row. The table gets a notice of whatever that leaves behind."""
    (text, label), tell = choice, table.notices.append
    labelled = table.unit == notices.LINE and most(row.cell(label) for row in table.rows)
    missing = "" if labelled else None
    entries = [Entry(row.number, row.cell(text), row.cell(label) or missing) for row in table.rows]
    first = {at: cell for row in table.rows[::-1] for at, cell in enumerate(row.cells) if cell}
    if unused := sorted({*first} - {*choice}):
        names = [_("column {n} ({cell})", n=at + 1, cell=quote(first[at])) for at in unused]
        tell(_("Not used: {parts}.", parts=notices.some_of(names, 10)))
    if table.titles and most(columns.is_data(entry.text) for entry in entries):
        tell(_("The responses, from column {n}, look like numbers or addresses.", n=text + 1))
    cut = (row for row in table.rows if row.cell(label) and row.cell(text) != row.line)
    if not table.titles and not table.exact and (row := next(cut, None)):
        table.tell(notices.LABELS, old=row.line, new=row.cell(text))
    return entries if table.exact else _tidy(entries, table)


def _tidy(entries: list[Entry], table: Table) -> list[Entry]:
    """Skip what is empty. Remove numbers and bullets, but only if every entry has one."""
    if empty := {entry for entry in entries if is_punctuation(entry.text + (entry.label or ""))}:
        where = notices.places(table.unit, sorted(entry.number for entry in empty))
        table.notices.append(_("Skipped as empty or bare punctuation: {places}.", places=where))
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
