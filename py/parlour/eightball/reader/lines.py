"""Plain text: Parlour's own format, labelled lines, alternate lines, headings or bare lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from parlour.eightball.reader import labels
from parlour.eightball.reader.entries import (
    Entry,
    check_length,
    drop_markers,
    drop_punctuation,
    is_comment,
    note,
)
from parlour.eightball.reader.headings import find_headings
from parlour.eightball.rules import CATEGORIES

_GAP = r"(?:[:;,|–—]|-+|\t)"
# A label at the end or the start of a line, set off by a separator or by a mere space.
_LAST = re.compile(rf"(?:\s*(?P<gap>{_GAP})|\s)\s*(?P<label>{labels.LABEL})[.!,;]*$", re.IGNORECASE)
_FIRST = re.compile(rf"(?P<label>{labels.LABEL})(?:\s*(?P<gap>{_GAP})|\s)", re.IGNORECASE)
_LOOK = 80  # how far from a line's end a label's separator can stand


class _Split(NamedTuple):
    text: str
    label: str
    firm: bool  # set off by a separator


def parse_literal(text: str) -> list[Entry]:
    """The entries, if every line is `response: category`. Nothing is tidied away."""
    entries = []
    for line in _lines(text):
        response, colon, label = line.text.rpartition(":")
        if not colon or label.strip().lower() not in CATEGORIES:
            return []
        entries.append(Entry(line.place, response, label.strip()))
        check_length(len(entries))
    return entries


def parse(text: str, notices: list[str]) -> list[Entry]:
    check_length(len(re.findall(r"\S.*", text)))
    return parse_lines(list(_lines(text)), notices)


def parse_lines(lines: list[Entry], notices: list[str]) -> list[Entry]:
    """Try each shape in turn. Each has its own notices, which count only if it fits."""
    lines = drop_punctuation(lines, notices)
    for shape in (_under_headings, _alternate_lines, _line_by_line):
        found: list[str] = []
        if entries := shape(lines, found):
            notices += found
            return entries
    return []


def _lines(text: str) -> Iterator[Entry]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line := line.strip():
            yield Entry(f"Line {number}", line)


def _drop_comments(lines: list[Entry], notices: list[str]) -> list[Entry]:
    note(notices, "Skipped as comments", [line.place for line in lines if is_comment(line.text)])
    return [line for line in lines if not is_comment(line.text)]


def _alternate_lines(lines: list[Entry], notices: list[str]) -> list[Entry]:
    """A response, then its category on the next line."""
    lines = _drop_comments(lines, notices)
    responses, categories = lines[::2], [line.text for line in lines[1::2]]
    if len(responses) != len(categories) or not all(map(labels.category_of, categories)):
        return []
    if all(labels.is_everyday(line.text) for line in lines):
        return []  # "Yes" and then "No" are two answers, not an answer and its label
    notices.append("Every second line was read as a category.")
    pairs = zip(drop_markers(responses, notices), categories, strict=True)
    return [response._replace(label=category) for response, category in pairs]


def _under_headings(lines: list[Entry], notices: list[str]) -> list[Entry]:
    """Groups of responses, each under a heading such as 'Positive answers:' or '# No'."""
    headings = find_headings(lines)
    groups: list[list[Entry]] = []
    for line in _drop_comments([headings.get(line, line) for line in lines], notices):
        if line.label:
            groups.append([])
            category = line.label
        elif groups:
            groups[-1].append(line._replace(label=category))
        else:
            return []
    if not groups or not all(groups):
        return []
    note(notices, "Read as headings", [heading.place for heading in headings])
    entries = drop_markers([entry for group in groups for entry in group], notices)
    return [_own_label(entry) for entry in entries]


def _own_label(entry: Entry) -> Entry:
    """Under a heading, 'Go on: positive' still has a label, but 'As I see it, yes' has none."""
    split = _split_last(entry.text)
    if split and split.firm and labels.is_formal(split.label):
        return Entry(entry.place, split.text, split.label)
    return entry


def _line_by_line(lines: list[Entry], notices: list[str]) -> list[Entry]:
    """A response a line: each with its label, if over half have one, or else whole."""
    lines = _drop_comments(lines, notices)
    if lines and _is_header(lines[0].text):
        note(notices, "Skipped as a header", [lines.pop(0).place])
    lines = drop_markers(lines, notices)
    lasts = [_split_last(line.text) for line in lines]
    firsts = [_split_first(line.text) for line in lines]
    labelled = sum(bool(_firm([last, first])) for last, first in zip(lasts, firsts, strict=True))
    if labelled <= len(lines) / 2:
        return lines
    # "Yes: positive" splits both ways, so the file as a whole decides where labels stand.
    usual, other = sorted([lasts, firsts], key=_weight, reverse=True)
    firm, formal = _weight(usual)
    everyday = formal <= firm / 2
    entries, spaced = [], []
    for line, split, reverse in zip(lines, usual, other, strict=True):
        if not everyday and _is_plain_speech(line.text, split):
            split = None
        if split is None and reverse and reverse.firm and labels.is_formal(reverse.label):
            split = reverse
        if split and not split.firm:
            spaced.append(line.place)
        entries.append(Entry(line.place, *split[:2]) if split else _unknown(line, usual is lasts))
    note(notices, "The category was found after a mere space", spaced)
    return entries


def _is_header(line: str) -> bool:
    """'Response: category', either way round."""
    names = re.split(_GAP, line, maxsplit=1)
    kinds = (labels.RESPONSE_FIELDS, labels.CATEGORY_FIELDS)
    return all(labels.find_field(names, kind) is not None for kind in kinds)


def _split_last(line: str) -> _Split | None:
    if not line.rstrip(".!,;").lower().endswith(labels.ENDINGS):
        return None  # most lines; the search below is much slower
    found = _LAST.search(line, max(0, len(line) - _LOOK))
    return _Split(line[: found.start()], found["label"], bool(found["gap"])) if found else None


def _split_first(line: str) -> _Split | None:
    found = _FIRST.match(line)
    return _Split(line[found.end() :], found["label"], bool(found["gap"])) if found else None


def _firm(splits: list[_Split | None]) -> list[_Split]:
    return [split for split in splits if split and split.firm]


def _weight(splits: list[_Split | None]) -> tuple[int, int]:
    firm = _firm(splits)
    return len(firm), sum(labels.is_formal(split.label) for split in firm)


def _is_plain_speech(line: str, split: _Split | None) -> bool:
    """Among formal labels, the 'no' of 'My reply is no' is not one."""
    if split is None or not labels.is_everyday(split.label):
        return False
    return not split.firm or labels.known_category(line) is not None


def _unknown(line: Entry, label_is_last: bool) -> Entry:
    """A line that needs a label. A single word where the label belongs is a misspelt one."""
    parts = re.split(r"([:;,\t|]| [-–—] )", line.text)
    label, rest = (parts[-1], parts[:-2]) if label_is_last else (parts[0], parts[2:])
    if rest and len(label.split()) <= 1 and not labels.known_category(line.text):
        return Entry(line.place, "".join(rest), label.strip())
    return Entry(line.place, line.text, "")
