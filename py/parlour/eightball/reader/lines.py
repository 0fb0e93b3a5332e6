"""Plain text: Parlour's own format, headings, alternate lines, labelled lines or bare lines."""

import re
from typing import NamedTuple

from parlour.eightball.reader import labels
from parlour.eightball.reader.headings import find_headings
from parlour.eightball.reader.rows import MARKER, Row, Table, check_length, is_punctuation, most
from parlour.eightball.rules import CATEGORIES
from parlour.text import quote

_GAPS = (*":;,|\t–—-=", "=>", "->")
_WORD = r"(?P<open>[(\[])?\b(?P<word>(?i:non[-_ ])?\w++)(?(open)[)\]])"
_FIRST = re.compile(rf"{_WORD} *+(?P<gap>[-=]++>?|[:;,|\t–—])?\s*+(?=.)")
_LAST = re.compile(rf"{_WORD}[.!,;]*+$")

_Labelled = list[tuple[Row, str, str]]  # with each row's response and label


class _Split(NamedTuple):
    """A line, with the word at one of its ends taken off."""

    text: str
    word: str = ""
    gap: str = ""  # the separator or bracket between them; a mere space is none


def split(text: str) -> list[Row]:
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    check_length(len(lines))
    return [Row(number, line, (line,)) for number, line in lines]


def keep_whole(text: str) -> Table:
    return Table(split(text), exact=True, whole=True)


def parse_literal(text: str) -> Table | None:
    """The table, if every line is `response: category`."""
    rows = []
    for row in split(text):
        response, colon, label = row.line.rpartition(":")
        if not colon or label.strip().lower() not in CATEGORIES:
            return None
        rows.append((row, response.strip(), label.strip()))
    return Table([], exact=True).of_pairs(rows)


def is_comment(row: Row) -> bool:
    return row.line.startswith(("#", "//", "sep=")) and not row.line[1:2].isdigit()  # not "#1 fan"


def parse(table: Table, trust_speech: bool = True) -> Table:
    """Give each of a table's lines its label, wherever the file keeps them."""
    table.skip("bare punctuation", lambda row: is_punctuation(row.line))
    headings = find_headings(table.rows)
    table.skip("comments", lambda row: is_comment(row) and row.number not in headings)
    titles = [row.number for row in table.rows[:3] if _is_header(row.line)]
    table.skip("a header", lambda row: titles and row.number <= titles[0])
    table.skip("a title", lambda row: row == table.rows[0] and _tops_a_list(table.rows, headings))
    found = _under_headings(table, headings) or _alternate(table) or _labelled(table, trust_speech)
    return table.of_pairs(found or [(row, row.line, "") for row in table.rows])


def _is_header(line: str) -> bool:
    """'Responses', or 'Response: category' either way round."""
    names = re.split(r"[:;,|\t–—-]+(?=.)", line[:80], maxsplit=1)
    kinds = (labels.RESPONSE_TITLE, labels.CATEGORY_TITLE)[: len(names)]
    plain = len(names) == 1 and not re.search("s$|answer|response", labels.letters(line))  # "Text"
    return not plain and all(labels.find_title(names, kind) for kind in kinds)


def _tops_a_list(rows: list[Row], headings: dict[int, str]) -> bool:
    """Is the first line set apart from the numbered or bulleted ones below it?"""
    top, *rest = rows
    apart = len(rest) > 1 and (top.line.endswith(":") or rest[0].number > top.number + 1)
    marked = not MARKER.match(top.line) and all(MARKER.match(row.line) for row in rest)
    return apart and marked and top.number not in headings


def _under_headings(table: Table, headings: dict[int, str]) -> _Labelled:
    """Groups of responses, each under a heading. The list opens with one, and none is empty."""
    shape = "".join("h" if row.number in headings else "r" for row in table.rows)
    if not re.fullmatch("(?:hr++)+", shape):
        return []
    found, heading = [], ""
    for row in table.rows:
        heading, own = headings.get(row.number, heading), _split_last(row.line)
        # "Go on: positive" still has a label of its own, but "As I see it, yes" has none.
        labelled = own.gap and labels.is_formal(own.word)
        found.append((row, *own[:2]) if labelled else (row, row.line, heading))
    table.skip("headings, which give the categories", lambda row: row.number in headings)
    return [it for it in found if it[0].number not in headings]


def _alternate(table: Table) -> _Labelled:
    """A response, then its category on the next line. "Yes" and then "No" are two responses."""
    responses, words = table.rows[::2], [row.line for row in table.rows[1::2]]
    paired = 0 < len(responses) == len(words) and all(map(labels.category_of, words))
    answers = any(labels.is_everyday(row.line) for row in responses)
    if not paired or (answers and not any(map(labels.is_formal, words))):
        return []
    table.notices.append(f"Every second line was read as a category, such as {quote(words[0])}.")
    return [(row, row.line, word) for row, word in zip(responses, words, strict=True)]


def _labelled(table: Table, trust_speech: bool) -> _Labelled:
    """If over half of the lines have a label, take it off each."""
    # "Yes: positive" splits both ways, so the file as a whole decides where labels stand.
    ends = [[split(row.line) for row in table.rows] for split in (_split_last, _split_first)]
    usual, other = sorted(ends, key=_weight, reverse=True)
    firm, formal = _weight(usual)
    rows = list(zip(table.rows, usual, other, strict=True))
    # Beside a formal label, any word that is set off in the same way is a misspelt one.
    gaps = {it.gap for it in usual if labels.is_formal(it.word)} - {"", ","}
    if not most(_is_label(one) or _is_label(two) or one.gap in gaps for _, one, two in rows):
        return []
    table.whole = trust_speech and not formal and sum(map(_is_speech, table.rows)) >= firm / 2
    everyday = formal <= firm / 2
    return [] if table.whole else [(it[0], *_pick(*it, everyday)[:2]) for it in rows]


def _pick(row: Row, usual: _Split, other: _Split, everyday: bool) -> _Split:
    """Among formal labels, the 'no' of 'My reply is no' is not one."""
    if labels.is_formal(usual.word) or (everyday and labels.category_of(usual.word)):
        return usual
    if other.gap and labels.is_formal(other.word):
        return other
    return usual if usual.gap and not labels.known_category(row.line) else _Split(row.line)


def _is_speech(row: Row) -> bool:
    """'Yes, I think so', 'No - never' and 'Sadly, no' are sentences, label and all."""
    sentence = r"[A-Z]\w+(?:, | ?[-–—] ?[a-z])|\w+, [a-z]+\W*$"
    line = MARKER.sub("", row.line)
    edge = _is_label(_split_first(line)) or line.count(" ") == 1
    return bool(labels.known_category(line) or (edge and re.match(sentence, line)))


def _is_label(it: _Split) -> bool:
    return bool(it.gap and labels.category_of(it.word))


def _weight(splits: list[_Split]) -> tuple[int, int]:
    words = [it.word for it in splits if _is_label(it)]
    return len(words), sum(map(labels.is_formal, words))


def _split_first(line: str) -> _Split:
    bare = MARKER.sub("", line)
    if not (found := _FIRST.match(bare)):
        return _Split(line)
    text = line.removesuffix(bare) + bare[found.end() :]
    return _Split(text, found["word"], found["open"] or found["gap"] or "")


def _split_last(line: str) -> _Split:
    found = _LAST.search(line, max(0, len(line) - 30))
    text = line[: found.start()].rstrip(" \xa0") if found else ""
    if not found or MARKER.sub("", text + " ?").strip() == "?":
        return _Split(line)
    gap = text[-1] if text.endswith(_GAPS) else ""
    text = text.removesuffix(">").rstrip("-=") if gap in ("-", "=", ">") else text.removesuffix(gap)
    return _Split(text.rstrip(), found["word"], found["open"] or gap)
