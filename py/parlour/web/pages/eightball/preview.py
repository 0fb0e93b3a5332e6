"""A list that is being imported. Nothing is stored until the player accepts it.

The reader guesses how the text is laid out. As in a spreadsheet's import, the player can instead
say where to split it, whether it has titles, and which columns to take.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from parlour.eightball import notices, rules
from parlour.eightball.reader import columns, labels, lines, read_table, table
from parlour.eightball.reader.entries import Entry, check_entries, find_entries, judge
from parlour.eightball.reader.rows import Choice, Row, Table, one_line
from parlour.language import _
from parlour.text import Refusal, quote
from parlour.web.pages.eightball.draft import Choices, Source

NO_COLUMN, TICKS = -1, -2  # with ticks, a row's category is the title of the column that it fills
_MOST_WORDS = 20


class Line(NamedTuple):
    text: str
    category: str  # "" leaves it out
    problem: str = ""


class Preview:
    """`choices` holds all that the player has overruled or edited."""

    def __init__(self, source: Source, choices: Choices) -> None:
        self.source, self.choices = source, choices
        guessed = read_table(source.text, source.filename)
        self.mark: str = guessed.mark if choices.mark is None else choices.mark
        self.has_titles: bool = bool(guessed.titles) if choices.titles is None else choices.titles
        # A guess may have rearranged the cells, and then the menus offer the text's own.
        is_as_written = guessed.choice is None or guessed.unit == notices.ITEM
        is_resplit = (choices.mark, choices.titles) != (None, None)
        by_hand = is_resplit or not is_as_written
        grid = _split(source.text, self.mark, self.has_titles) if by_hand else guessed
        self.columns = _name_columns(grid)
        text, label = columns.choose(grid)
        self.choice: list[int] = choices.columns or [text, NO_COLUMN if label is None else label]
        overruled = is_resplit or choices.columns
        self._table = grid if overruled else guessed
        self._read(_take_columns(grid, *self.choice) if overruled else columns.choose(guessed))

    def again(self, **overruled: Any) -> "Preview":
        """The same text, read another way. Another split has other columns."""
        if overruled.keys() & {"mark", "titles"}:
            overruled["columns"] = None
        return Preview(self.source, replace(self.choices, **overruled))

    def edit(self, at: int, **change: str) -> None:
        """Change a line's `text` or its `category`. Rewording a line keeps its category."""
        entry, line, edits = self.entries[at], self.lines[at], self.choices.edits
        kept = {"category": line.category} if line.category else {}
        edit = edits[_key(entry)] = kept | edits.get(_key(entry), {}) | change
        text, label = edit.get("text", entry.text), edit.get("category", entry.label)
        [verdict] = judge([Entry(entry.number, one_line(text), label)], self._table)
        self._judged[at] = Line(text, "") if edit.get("category") == "" else _line(text, verdict)
        self._mark_repeats()

    def place(self, at: int) -> str:
        return notices.place(self._table.unit, self.entries[at].number)

    def responses(self) -> dict[str, str]:
        return {one_line(line.text): line.category for line in self.lines if line.category}

    def _read(self, choice: Choice) -> None:
        found, mapped = find_entries(self._table, choice), self.choices.words
        unknown = [label for *_line, label in found if label and not labels.category_of(label)]
        self.words = {word.casefold(): word for word in reversed(unknown)}
        self.words = dict(sorted(self.words.items())[:_MOST_WORDS])
        self.entries = [
            entry._replace(label=mapped.get((entry.label or "").casefold()) or entry.label)
            for entry in found
        ]
        self.notices = self.source.notices + check_entries(self.entries, self._table).notices
        verdicts = dict(zip(self.entries, judge(self.entries, self._table), strict=True))
        firsts = {(entry.text, str(verdicts[entry])): entry for entry in reversed(self.entries)}
        self.entries = sorted(firsts.values())  # the notices tell of exact repeats
        self._judged = [_line(entry.text, verdicts[entry]) for entry in self.entries]
        self._mark_repeats()
        self.troubled = [at for at, line in enumerate(self.lines) if line.problem]
        self.sound = [at for at, line in enumerate(self.lines) if not line.problem]
        for at, entry in enumerate(self.entries):
            if edit := self.choices.edits.get(_key(entry)):
                self.edit(at, **edit)

    def _mark_repeats(self) -> None:
        """A file that Parlour wrote opens as it was saved, even with "Pizza" and "pizza"."""
        identity = str if self._table.exact and self.source.filename else rules.identity
        self.lines, seen = list(self._judged), dict[str, str]()
        for at, (text, category, _problem) in enumerate(self._judged):
            if category and (same := identity(one_line(text))) in seen:
                repeats = _(
                    "{place} repeats {response}.", place=self.place(at), response=quote(seen[same])
                )
                self.lines[at] = Line(text, "", repeats)
            elif category:
                seen[same] = text


def _split(text: str, mark: str, has_titles: bool) -> Table:
    rows = table.split(text, mark) if mark else lines.split(text)
    if not rows:  # a quotation mark was never closed, so each line must stand by itself
        rows = [
            row._replace(number=line.number)
            for line in lines.split(text)
            for row in table.split(line.line, mark) or table.split(line.line, mark, quotes=None)
        ]
    return Table(rows[1:], rows[0].cells) if has_titles and rows[1:] else Table(rows)


def _name_columns(grid: Table) -> dict[int, str]:
    """Name each column that isn't empty, by its title or else by its first cell."""
    firsts = {
        at: cell for row in grid.rows[::-1] for at, cell in enumerate(row.cells[:100]) if cell
    }
    titles = dict(enumerate(grid.titles))
    return {
        at: titles.get(at) or _("Column {n}, {cell}", n=at + 1, cell=quote(firsts[at]))
        for at in sorted(firsts)
    }


def _take_columns(grid: Table, text: int, label: int) -> Choice:
    def ticked(row: Row) -> str:
        filled = [title for at, title in enumerate(grid.titles) if at != text and row.cell(at)]
        return ", ".join([title for title in filled if labels.category_of(title)] or filled)

    if label != TICKS:
        return Choice(text, None if label == NO_COLUMN else label)
    grid.of_pairs([(row, row.cell(text), ticked(row)) for row in grid.rows])
    return Choice(0, 1)


def _key(entry: Entry) -> str:
    return f"{entry.number}: {entry.text}"


def _line(text: str, verdict: str | Refusal) -> Line:
    return Line(text, "", str(verdict)) if isinstance(verdict, Refusal) else Line(text, verdict)
