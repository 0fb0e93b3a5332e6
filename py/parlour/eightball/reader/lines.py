"""Plain text: Parlour's own format, headings, alternate lines, labelled lines or bare lines."""

import re
from typing import NamedTuple

from parlour.eightball import notices
from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import MARKER, Row, Table, check_length, is_punctuation, most
from parlour.eightball.rules import CATEGORIES

_GAPS = (*":;,|\t–—-=", "=>", "->")
_WORD = r"(?P<open>[(\[])?\b(?P<word>(?i:non[-_ ])?\w++)(?(open)[)\]])"
_FIRST = re.compile(rf"{_WORD} *+(?P<gap>[-=]++>?|[:;,|\t–—])?\s*+(?=.)")
_LAST = re.compile(rf"{_WORD}[.!,;\0]*+$")
_MARKED = re.compile(r"^#|^//|(?:[:\]*=_]|--)$")  # as a heading is

_Labelled = list[tuple[Row, str, str]]  # with each row's response and label


class _Split(NamedTuple):
    """A line, with the word at one of its ends taken off."""

    text: str
    word: str = ""
    gap: str = ""  # the separator or bracket between them; a mere space is none

    def is_label(self) -> bool:
        return bool(self.gap and labels.category_of(self.word))


def split(text: str) -> list[Row]:
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    check_length(len(lines))
    return [Row(number, line, (line,)) for number, line in lines]


def parse_literal(text: str) -> Table | None:
    """The table, if every line is `response: category`."""
    rows = []
    for row in split(text):
        response, colon, label = row.line.rpartition(":")
        if not colon or label.strip().lower() not in CATEGORIES:
            return None
        rows.append((row, response.strip(), label.strip()))
    return Table([], exact=True, mark=":").of_pairs(rows)


def parse(table: Table) -> Table:
    """Give each of a table's lines its label, wherever the file keeps them."""
    table.skip(notices.PUNCTUATION, lambda row: is_punctuation(row.line))
    headings = _find_headings(table.rows)
    table.skip(notices.COMMENTS, lambda row: row.is_comment() and row.number not in headings)
    titles = [row.number for row in table.rows[:3] if _is_header(row.line)]
    table.skip(notices.HEADER, lambda row: titles and row.number <= titles[0])
    table.skip(notices.TITLE, _titles_of_lists(table.rows, headings).__contains__)
    found = _under_headings(table, headings) or _alternate(table) or _labelled(table)
    return table.of_pairs(found or [(row, row.line, "") for row in table.rows])


def _is_header(line: str) -> bool:
    """'Responses', or 'Response: category' either way round."""
    names = re.split(r"[:;,|\t–—-]+(?=.)", line[:80], maxsplit=1)
    kinds = (labels.RESPONSE_TITLE, labels.CATEGORY_TITLE)[: len(names)]
    plain = len(names) == 1 and not re.search("s$|answer|response", labels.letters(line))  # "Text"
    return not plain and all(labels.find_title(names, kind) for kind in kinds)


def _titles_of_lists(rows: list[Row], headings: dict[int, str]) -> set[Row]:
    """Lines that are set apart, by a colon or a gap, above numbered or bulleted ones."""
    tops = {row for row in rows if not MARKER.match(row.line)}
    shape = "".join("r" if row not in tops else ":" if row.line[-1] == ":" else "t" for row in rows)
    gap = len(rows) > 2 and rows[1].number > rows[0].number + 1
    fits = re.fullmatch("trr+" if gap and shape[0] == "t" else "(?=...)(?::r++)+", shape)
    return tops if fits and not any(row.number in headings for row in tops) else set()


def _find_headings(rows: list[Row]) -> dict[int, str]:
    """From each heading's line number to its label."""
    named = [row for row in rows if labels.group_category(row.line)]
    # A bare "Yes" or "- No!" is a response, where "Yes:" and "[No]" are headings.
    found = [row for row in named if _MARKED.search(row.line) or not labels.is_everyday(row.line)]
    found = found or _set_apart(named, rows)
    headings = {row.number: labels.group_category(row.line) or "" for row in found}
    # "Funny:" among "Positive:" and "Negative:" is a heading too, with an unknown category.
    styles = {_style(row.line) for row in found} - {""}
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False) if styles else []:
        alone = headings.keys().isdisjoint((above.number, row.number, below.number))
        if alone and _style(row.line) in styles and row.number > found[0].number:
            headings[row.number] = row.line.strip("#[]: ") or row.line
    return headings


def _style(line: str) -> str:
    """What marks a heading: '##', '[' or a closing ':'."""
    return mark[0] if (mark := re.search(r"^#+ |^\[|:$", line)) else ""


def _set_apart(named: list[Row], rows: list[Row]) -> list[Row]:
    """Bare words are headings after all if they head bullets, or each tops its own paragraph."""
    unmarked = [row for row in rows if not MARKER.match(row.line)]
    if set(unmarked) <= set(named):
        return unmarked
    filled = {row.number for row in rows}
    tops = [row for row in named if row.number - 1 not in filled and row.number + 1 in filled]
    return tops if len(tops) > 1 else []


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
    table.skip(notices.HEADINGS, lambda row: row.number in headings)
    return [(row, text, label) for row, text, label in found if row.number not in headings]


def _alternate(table: Table) -> _Labelled:
    """A response, then its category on the next line. "Yes" and then "No" are two responses."""
    responses, words = table.rows[::2], [row.line for row in table.rows[1::2]]
    paired = 0 < len(responses) == len(words) and all(map(labels.category_of, words))
    answers = len(words) == 1 or any(labels.is_everyday(row.line) for row in responses)
    if not paired or (answers and not any(map(labels.is_formal, words))):
        return []
    table.tell(notices.ALTERNATE, word=words[0])
    return [(row, row.line, word) for row, word in zip(responses, words, strict=True)]


def _labelled(table: Table) -> _Labelled:
    """If over half of the lines have a label, take it off each."""
    # "Yes: positive" splits both ways, so the file as a whole decides where labels stand.
    ends = [[split(row.line) for row in table.rows] for split in (_split_last, _split_first)]
    usual, other = sorted(ends, key=_weight, reverse=True)
    firm, formal = _weight(usual)
    rows = list(zip(table.rows, usual, other, strict=True))
    # Beside a formal label, any word that is set off in the same way is a misspelt one.
    gaps = {end.gap for end in usual if labels.is_formal(end.word)} - {"", ","}
    if not most(one.is_label() or two.is_label() or one.gap in gaps for _row, one, two in rows):
        return []
    if not formal and sum(map(_is_speech, table.rows)) >= firm / 2:
        return []
    return [(row, *_pick(row, one, two, formal <= firm / 2)[:2]) for row, one, two in rows]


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
    edge = _split_first(line).is_label() or line.count(" ") == 1
    return bool(labels.known_category(line) or (edge and re.match(sentence, line)))


def _weight(splits: list[_Split]) -> tuple[int, int]:
    words = [end.word for end in splits if end.is_label()]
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
