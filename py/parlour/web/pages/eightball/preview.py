"""A list that is being imported. Nothing is stored until the player accepts it.

The reader's guess sets the controls. As in a spreadsheet's import, the player can change any of
them, and the text is then read again in the same way as the first time.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from parlour.eightball import notices, rules
from parlour.eightball.reader import labels
from parlour.eightball.reader.columns import MOST_COLUMNS
from parlour.eightball.reader.entries import Entry, check_entries, find_entries, judge
from parlour.eightball.reader.guess import guess_columns, guess_settings
from parlour.eightball.reader.rows import Table, one_line
from parlour.eightball.reader.settings import OWN_FORMAT, ImportSettings
from parlour.language import _
from parlour.text import Refusal, quote
from parlour.web.pages.eightball.draft import Choices, Source

_MOST_WORDS = 20


class Line(NamedTuple):
    text: str
    category: str  # "" leaves it out
    problem: str = ""


class Preview:
    """`choices` holds all that the player has overruled or edited."""

    def __init__(self, source: Source, choices: Choices) -> None:
        self.source, self.choices = source, choices
        self._guess = guess_settings(source.text, source.filename)
        self._read()
        if self.refusal and not self.is_changed:
            raise Refusal(self.refusal)

    @property
    def settings(self) -> ImportSettings:
        settings = self._guess._replace(**self.choices.settings)
        responses, categories = self.choices.columns.get(settings.split, self._guess.columns)
        return settings._replace(responses=responses, categories=categories)

    @property
    def is_changed(self) -> bool:
        return bool(self.settings != self._guess or self.choices.words or self.choices.edits)

    def overrule(self, **change: Any) -> None:
        """Change some settings. Only a split that is new to this preview changes the columns."""
        new, columns = self.settings._replace(**change), self.choices.columns
        if "split" not in change:
            columns[new.split] = new.columns
        elif new.split != self._guess.split and new.split not in columns:
            with suppress(Refusal):  # the reading will name the cause
                columns[new.split] = guess_columns(self.source.text, new).columns
        self.choices.settings |= change
        self._read()

    def map_word(self, word: str, category: str) -> None:
        self.choices.words[word] = category
        self._read()

    def edit(self, at: int, **change: str) -> None:
        """Change a line's `text` or its `category`. The other still comes from the reading."""
        entry, edits = self.entries[at], self.choices.edits
        edits[_key(entry)] = edits.get(_key(entry), {}) | change
        self._judge_edit(at)
        self._mark_repeats()

    def name_columns(self) -> dict[int, str]:
        """Each column that is filled or chosen, by its title or else by its first cell."""
        firsts, titles = self._table.first_cells(), dict(enumerate(self._table.titles))
        shown = {at for at in (*firsts, *self.settings.columns) if 0 <= at < MOST_COLUMNS}
        return {
            at: titles.get(at) or _("Column {n}, {cell}", n=at + 1, cell=quote(firsts.get(at, "")))
            for at in sorted(shown)
        }

    def place(self, at: int) -> str:
        return notices.place(self._table.unit, self.entries[at].number)

    def responses(self) -> dict[str, str]:
        return {one_line(line.text): line.category for line in self.lines if line.category}

    def _read(self) -> None:
        """If the settings give no list, `refusal` says why, and the controls stay."""
        self._table, self.words, self.refusal = Table([]), dict[str, str](), ""
        try:
            found, self._table = find_entries(self.source.text, self.settings)
            self.entries = self._map_words(found)
            self.notices = self.source.notices + check_entries(self.entries, self._table).notices
        except Refusal as refusal:
            self.entries, self.notices, self.refusal = [], [], str(refusal)
        verdicts = dict(zip(self.entries, judge(self.entries, self._table), strict=True))
        firsts = {(entry.text, str(verdicts[entry])): entry for entry in reversed(self.entries)}
        self.entries = sorted(firsts.values())  # the notices tell of exact repeats
        self._judged = [_line(entry.text, verdicts[entry]) for entry in self.entries]
        self._mark_repeats()
        self.troubled = [at for at, line in enumerate(self.lines) if line.problem]
        self.sound = [at for at, line in enumerate(self.lines) if not line.problem]
        for at, entry in enumerate(self.entries):
            if _key(entry) in self.choices.edits:
                self._judge_edit(at)
        self._mark_repeats()

    def _map_words(self, found: list[Entry]) -> list[Entry]:
        unknown = [label for *_line, label in found if label and not labels.category_of(label)]
        words, mapped = {word.casefold(): word for word in reversed(unknown)}, self.choices.words
        self.words = dict(sorted(words.items())[:_MOST_WORDS])
        return [
            entry._replace(label=mapped.get((entry.label or "").casefold()) or entry.label)
            for entry in found
        ]

    def _judge_edit(self, at: int) -> None:
        number, old_text, old_label = entry = self.entries[at]
        edit = self.choices.edits[_key(entry)]
        kept = labels.known_category(old_text) if old_label is None else old_label
        text, label = edit.get("text", old_text), edit.get("category", kept)
        [verdict] = judge([Entry(number, one_line(text), label)], self._table)
        self._judged[at] = Line(text, "") if edit.get("category") == "" else _line(text, verdict)

    def _mark_repeats(self) -> None:
        """A file that Parlour wrote opens as it was saved, even with "Pizza" and "pizza"."""
        is_saved_list = self.settings == OWN_FORMAT and self.source.filename
        identity = str if is_saved_list else rules.identity
        self.lines, seen = list(self._judged), dict[str, str]()
        for at, (text, category, _problem) in enumerate(self._judged):
            if category and (same := identity(one_line(text))) in seen:
                repeats = _(
                    "{place} repeats {response}.", place=self.place(at), response=quote(seen[same])
                )
                self.lines[at] = Line(text, "", repeats)
            elif category:
                seen[same] = text


def _key(entry: Entry) -> str:
    return f"{entry.number}: {entry.text}"


def _line(text: str, verdict: str | Refusal) -> Line:
    return Line(text, "", str(verdict)) if isinstance(verdict, Refusal) else Line(text, verdict)
