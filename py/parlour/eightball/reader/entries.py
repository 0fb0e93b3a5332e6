"""Entries as a parser finds them, and the checks that turn them into a list."""

import re
import unicodedata
from typing import NamedTuple

from parlour.eightball import rules
from parlour.eightball.reader import labels
from parlour.text import Refusal, plural, quote

# Room for a full list with its categories on lines of their own, and as much again.
_MOST_ENTRIES = 4 * rules.MOST_RESPONSES
MARKER = re.compile(r"(?:\(?\d{1,5}(?:[.):](?!\d)|\s+[-–]\s|\t)|[-*+–]\s|[•·◦▪])\s*")


class Entry(NamedTuple):
    place: str  # "Line 3" or "Item 3"
    text: str
    label: str | None = None  # as written; None if there is none, "" if one is missing
    fault: str = ""  # what the parser itself found wrong


class Problem(NamedTuple):
    sentence: str  # names the line or item
    response: str  # set if choosing a category would mend it


class Reading(NamedTuple):
    responses: dict[str, str]
    notices: list[str]
    problems: list[Problem]


def check_length(entries: int, marks_each: int = 1) -> None:
    """Refuse a huge file before the slow work starts. An entry may be counted by its marks."""
    if entries > _MOST_ENTRIES * marks_each:
        raise Refusal(f"The file has too many entries: a list holds {rules.MOST_RESPONSES:,}.")


def is_comment(line: str) -> bool:
    return line.startswith(("#", "//")) and not line[1:2].isdigit()  # "#1 fan" is a response


def one_line(text: str) -> str:
    """The text trimmed, with a space for each line break or tab inside it."""
    if text.isprintable():
        return text.strip()
    return " ".join(filter(None, map(str.strip, text.replace("\t", "\n").splitlines())))


def note(notices: list[str], what: str, places: list[str]) -> None:
    """Tell of something that happened in these places, if there are any."""
    if places:
        more = f" and {len(places) - 5:,} more" if len(places) > 5 else ""
        notices.append(f"{what}: {', '.join(places[:5]).lower()}{more}.")


def drop_punctuation(entries: list[Entry], notices: list[str]) -> list[Entry]:
    """Skip rules such as '-----'. A label makes '???' a response, and an emoji is always one."""
    kept: list[Entry] = []
    skipped: list[Entry] = []
    for entry in entries:
        bare = not (entry.label or entry.fault) and _is_punctuation(entry.text)
        (skipped if bare else kept).append(entry)
    note(notices, "Skipped as empty or bare punctuation", [entry.place for entry in skipped])
    return kept


def drop_markers(entries: list[Entry], notices: list[str]) -> list[Entry]:
    """Remove numbers and bullets, but only if every entry has one."""
    bare = []
    for entry in entries:
        marker = MARKER.match(entry.text)
        if marker is None or marker.end() == len(entry.text):
            return entries
        bare.append(entry._replace(text=entry.text[marker.end() :]))
    if bare:
        notices.append("The list's numbers or bullets were removed.")
    return bare


def check_entries(entries: list[Entry], notices: list[str]) -> Reading:
    """Give each entry its category, and set aside those with a problem."""
    check_length(len(entries))
    labelled = {
        entry.text.strip(): entry.label
        for entry in entries
        if labels.category_of(entry.label or "")
    }
    reading = Reading({}, notices, [])
    repeats, unlabelled = [], []
    for entry in entries:
        response = ""
        try:
            response = _response(entry)
            label = labelled.get(response) if entry.label is None else entry.label
            category = _category(entry.place, response, label, reading.responses.get(response))
        except Refusal as refusal:
            reading.problems.append(Problem(str(refusal), response))
            continue
        if response in reading.responses:
            repeats.append(entry.place)
        elif label is None:
            unlabelled.append(response)
        reading.responses[response] = category
    if not entries:
        raise Refusal("The file holds no responses.")
    rules.check_size(len(reading.responses) or 1)
    note(notices, f"Merged {plural(len(repeats), 'exact repeat')}", repeats)
    _note_unlabelled(notices, unlabelled)
    return reading


def _is_punctuation(text: str) -> bool:
    if text[:1].isalnum():
        return False
    return all(it in " \t=~+|<>^`" or unicodedata.category(it).startswith("P") for it in set(text))


def _response(entry: Entry) -> str:
    if entry.fault:
        raise Refusal(f"{entry.place} {entry.fault}.")
    return rules.check_response(entry.text, f"{entry.place}'s response")


def _category(place: str, response: str, label: str | None, earlier: str | None) -> str:
    if label is None:
        return earlier or labels.known_category(response) or "vague"
    if not label:
        raise Refusal(f"{place} has no category.")
    category = labels.category_of(label)
    if category is None:
        raise Refusal(f"{place} has the unknown category {quote(label)}.")
    if earlier not in (None, category):
        raise Refusal(f"{place} makes {quote(response)} {category}, but it is {earlier} above.")
    return category


def _note_unlabelled(notices: list[str], responses: list[str]) -> None:
    known = sum(labels.known_category(response) is not None for response in responses)
    if known:
        notices.append(f"{plural(known, 'well-known response')} got the usual category.")
    if vague := len(responses) - known:
        notices.append(f"{plural(vague, 'response')} had no category and became vague.")
    if any(labels.group_category(it) and labels.is_formal(it) for it in responses):
        notices.append("Category words were read as responses: headings must open the list.")
