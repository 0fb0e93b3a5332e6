"""Plain text whose labels are in headings, on every second line, or at an end of each line.

For each of those, one function says whether the lines look so, and one takes the labels.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from parlour.eightball import notices
from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import MARKER, Row, Table, check_length, most
from parlour.eightball.reader.settings import ALTERNATE, HEADINGS, WORD

_GAPS = (*":;,|\t–—-=", "=>", "->")
_WORD = r"(?P<open>[(\[])?\b(?P<word>(?i:non[-_ ])?\w++)(?(open)[)\]])"
_FIRST = re.compile(rf"{_WORD} *+(?P<gap>[-=]++>?|[:;,|\t–—])?\s*+(?=.)")
_LAST = re.compile(rf"{_WORD}[.!,;\0]*+$")
_MARKED = re.compile(r"^#|^//|(?:[:\]*=_]|--)$")  # as a heading is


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


def find_titles_of_lists(rows: list[Row]) -> set[Row]:
    """Lines that are set apart, by a colon or a gap, above numbered or bulleted ones."""
    tops = {row for row in rows if not MARKER.match(row.line.lstrip('"'))}
    shape = "".join("r" if row not in tops else ":" if row.line[-1] == ":" else "t" for row in rows)
    gap = len(rows) > 2 and rows[1].number > rows[0].number + 1
    fits = re.fullmatch("trr+" if gap and shape[0] == "t" else "(?=...)(?::r++)+", shape)
    return tops if fits else set()


def find_headings(rows: list[Row]) -> dict[int, str]:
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


def are_under_headings(rows: list[Row]) -> bool:
    """The list opens with a heading, and no heading has nothing under it."""
    headings = find_headings(rows)
    shape = "".join("h" if row.number in headings else "r" for row in rows)
    return bool(re.fullmatch("(?:hr++)+", shape))


def _take_headings(table: Table) -> None:
    headings, heading = find_headings(table.rows), ""
    for at, row in enumerate(table.rows):
        heading, own = headings.get(row.number, heading), _split_last(row.line)
        # "Go on: positive" still has a label of its own, but "As I see it, yes" has none.
        labelled = own.gap and labels.is_formal(own.word)
        table.rows[at] = row._replace(cells=own[:2] if labelled else (row.line, heading))
    table.skip(notices.HEADINGS, lambda row: row.number in headings)


def are_alternate(rows: list[Row]) -> bool:
    """A response, then its category on the next line. "Yes" and then "No" are two responses."""
    responses, words = rows[::2], [row.line for row in rows[1::2]]
    paired = 0 < len(responses) == len(words) and all(map(labels.category_of, words))
    answers = len(words) == 1 or any(labels.is_everyday(row.line) for row in responses)
    return paired and not (answers and not any(map(labels.is_formal, words)))


def _take_next_lines(table: Table) -> None:
    words = [*(row.line for row in table.rows[1::2]), ""]
    pairs = zip(table.rows[::2], words, strict=False)
    table.rows = [row._replace(cells=(row.line, word)) for row, word in pairs]
    table.tell(notices.ALTERNATE, word=words[0])


def are_labelled(rows: list[Row]) -> bool:
    """Over half of the lines have a label, and don't read as sentences."""
    usual, other, firm, formal = _split_ends(tuple(row.line for row in rows))
    # Beside a formal label, any word that is set off in the same way is a misspelt one.
    gaps = {end.gap for end in usual if labels.is_formal(end.word)} - {"", ","}
    ends = zip(usual, other, strict=True)
    if not most(one.is_label() or two.is_label() or one.gap in gaps for one, two in ends):
        return False
    return bool(formal) or sum(map(_is_speech, rows)) < firm / 2


def _take_words(table: Table) -> None:
    usual, other, firm, formal = _split_ends(tuple(row.line for row in table.rows))
    table.rows = [
        row._replace(cells=_pick(row, one, two, formal <= firm / 2)[:2])
        for row, one, two in zip(table.rows, usual, other, strict=True)
    ]


LABEL_TAKERS = {HEADINGS: _take_headings, ALTERNATE: _take_next_lines, WORD: _take_words}


@lru_cache(maxsize=1)  # the guess and the reading both ask
def _split_ends(lines: tuple[str, ...]) -> tuple[list[_Split], list[_Split], int, int]:
    """Each line split at the end where most labels stand, and at the other end.

    "Yes: positive" splits both ways, so the file as a whole decides. The two numbers count the
    labels at the usual end: all of them, and the formal ones.
    """
    ends = [list(map(split, lines)) for split in (_split_last, _split_first)]
    usual, other = sorted(ends, key=_weight, reverse=True)
    return usual, other, *_weight(usual)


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
