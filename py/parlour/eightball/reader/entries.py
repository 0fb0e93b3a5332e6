"""From the chosen columns to entries, and the checks that turn those into a list."""

from typing import NamedTuple

from parlour.eightball import rules
from parlour.eightball.reader import columns, labels
from parlour.eightball.reader.rows import MARKER, Choice, Table, is_punctuation, most, places
from parlour.text import Refusal, plural, quote


class Entry(NamedTuple):
    place: str  # "Line 3" or "Item 3"
    text: str
    label: str | None = None  # as written; None if there is none, "" if one is missing


class Problem(NamedTuple):
    sentence: str  # names the line or item
    response: str  # set if choosing a category would mend it


class Reading(NamedTuple):
    responses: dict[str, str]
    notices: list[str]
    problems: list[Problem]


def find_entries(table: Table, choice: Choice, notices: list[str]) -> list[Entry]:
    """An entry for each row, with a notice of whatever that leaves behind."""
    text, label = choice
    labelled = most(row.cell(label) for row in table.rows)
    missing = "" if labelled and table.unit == "Line" else None
    entries = [
        Entry(f"{table.unit} {row.number}", row.cell(text).strip(), row.cell(label) or missing)
        for row in table.rows
    ]
    notices += dict.fromkeys(table.notices)
    unused = {at: it for row in table.rows[::-1] for at, it in enumerate(row.cells) if it}
    if names := [f"column {at + 1} ({quote(unused[at])})" for at in sorted({*unused} - {*choice})]:
        notices.append(f"Not used: {', '.join(names[:10])}{' and more' if names[10:] else ''}.")
    if table.titles and most(columns.is_data(entry.text) for entry in entries):
        notices.append(f"The responses, from column {text + 1}, look like numbers or addresses.")
    cut = (row for row in table.rows if row.cell(label) and row.cell(text) != row.line)
    if not table.titles and not table.exact and (row := next(cut, None)):
        notices.append(f"Labels were taken off: {row.became(row.cell(text))}.")
    return entries if table.exact else _tidy(entries, notices)


def _tidy(entries: list[Entry], notices: list[str]) -> list[Entry]:
    """Skip what is empty. Remove numbers and bullets, but only if every entry has one."""
    empty = dict.fromkeys(it for it in entries if is_punctuation(it.text + (it.label or "")))
    if empty:
        notices.append(f"Skipped as empty or bare punctuation: {places([it[0] for it in empty])}.")
    entries = [entry for entry in entries if entry not in empty]
    if not entries or not all(MARKER.match(entry.text) for entry in entries):
        return entries
    bare = [entry._replace(text=MARKER.sub("", entry.text)) for entry in entries]
    example = f"{quote(entries[0].text)} became {quote(bare[0].text)}"
    notices.append(f"Numbers or bullets were taken off: {example}.")
    return bare


def judge(entries: list[Entry]) -> list[str | Problem]:
    """Each entry's category, or what is wrong with it."""
    labelled = {it.text: labels.category_of(it.label) for it in entries[::-1] if it.label}
    verdicts: list[str | Problem] = []
    for place, text, label in entries:
        response = ""
        try:
            response = rules.check_response(text, f"{place}'s response")
            verdicts.append(_category(place, response, label, labelled.get(text)))
        except Refusal as refusal:
            verdicts.append(Problem(str(refusal), response))
    return verdicts


def _category(place: str, response: str, label: str | None, first: str | None) -> str:
    if label is None:
        return first or labels.known_category(response) or "vague"
    if not label:
        raise Refusal(f"{place} has no category.")
    category = labels.category_of(label)
    if category is None:
        raise Refusal(f"{place} has the unknown category {quote(label)}.")
    if first not in (None, category):
        raise Refusal(f"{place} makes {quote(response)} {category}, but it is {first} above.")
    return category


def check_entries(entries: list[Entry], notices: list[str]) -> Reading:
    """Give each entry its category, and set aside those with a problem."""
    if not entries:
        raise Refusal("The file holds no responses.")
    reading, repeats, unlabelled = Reading({}, notices, []), [], []
    for entry, verdict in zip(entries, judge(entries), strict=True):
        if isinstance(verdict, Problem):
            reading.problems.append(verdict)
        elif entry.text in reading.responses:
            repeats.append(entry.place)
        else:
            reading.responses[entry.text] = verdict
            unlabelled += [entry.text] if entry.label is None else []
    rules.check_size(len(reading.responses) or 1)
    if repeats:
        notices.append(f"Merged {plural(len(repeats), 'exact repeat')}: {places(repeats)}.")
    if known := sum(labels.known_category(response) is not None for response in unlabelled):
        notices.append(f"{plural(known, 'well-known response')} got the usual category.")
    if vague := len(unlabelled) - known:
        notices.append(f"{plural(vague, 'response')} had no category and became vague.")
    if any(map(labels.is_formal, unlabelled)):
        notices.append("Category words were read as responses: headings must open the list.")
    return reading
