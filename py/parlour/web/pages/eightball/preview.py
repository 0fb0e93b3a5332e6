"""A list on its way in, with the player's corrections. Nothing is stored until they accept it."""

from typing import NamedTuple

from parlour import saved
from parlour.eightball.reader import columns, read_table
from parlour.eightball.reader.entries import Entry, Problem, check_entries, find_entries, judge
from parlour.eightball.reader.rows import Choice, one_line
from parlour.text import quote


class Line(NamedTuple):
    text: str
    category: str  # "" leaves it out
    problem: str = ""


class Preview:
    """`guesses` holds what the player has overruled, and their edits, as plain data."""

    def __init__(self, text: str, filename: str, notices: list[str], guesses: saved.Fields) -> None:
        self.text, self.filename, self.decoding, self.guesses = text, filename, notices, guesses
        whole = {"whole": True, "split": False}.get(saved.field(guesses, "lines", str, ""))
        self.table = read_table(text, filename, whole)
        chosen = saved.field(guesses, "columns", list, [])
        self.choice = Choice(*chosen) if chosen else columns.choose(self.table)
        titles = dict(enumerate(self.table.titles))
        self.columns = {  # each that holds anything, by its title or else by its first cell
            at: titles.get(at) or f"Column {at + 1}, {quote(cells[0])}"
            for at, cells in columns.contents(self.table).items()
        }
        self.notices = list(notices)
        entries = find_entries(self.table, self.choice, self.notices)
        check_entries(entries, self.notices)
        self.entries: list[Entry] = []
        self.lines: list[Line] = []
        self._list_once(entries)
        self.troubled = [at for at, line in enumerate(self.lines) if line.problem]
        self.sound = [at for at, line in enumerate(self.lines) if not line.problem]
        self._edits = saved.field(guesses, "edits", dict, {})
        for at, entry in enumerate(self.entries):
            if edit := self._edits.get(_key(entry)):
                self.edit(at, **edit)

    def _list_once(self, entries: list[Entry]) -> None:
        seen = set()
        for entry, verdict in zip(entries, judge(entries), strict=True):
            if isinstance(verdict, Problem) or entry.text not in seen:
                self.entries.append(entry)
                self.lines.append(_line(entry.text, verdict))
            if not isinstance(verdict, Problem):
                seen.add(entry.text)

    def again(self, **overruled: object) -> "Preview":
        """The same text, read another way."""
        return Preview(self.text, self.filename, self.decoding, self.fields() | overruled)

    def fields(self) -> saved.Fields:
        return self.guesses | {"edits": self._edits}

    def edit(self, at: int, **change: str) -> None:
        """Change a line's `text` or its `category`."""
        entry = self.entries[at]
        edit = self._edits[_key(entry)] = self._edits.get(_key(entry), {}) | change
        text, label = edit.get("text", entry.text), edit.get("category", entry.label)
        [verdict] = judge([Entry(entry.place, one_line(text), label)])
        self.lines[at] = Line(text, "") if edit.get("category") == "" else _line(text, verdict)

    def responses(self) -> dict[str, str]:
        return {one_line(line.text): line.category for line in self.lines if line.category}


def _key(entry: Entry) -> str:
    return f"{entry.place}: {entry.text}"


def _line(text: str, verdict: str | Problem) -> Line:
    return Line(text, "", verdict.sentence) if isinstance(verdict, Problem) else Line(text, verdict)
