"""What every shape of file becomes: rows of cells."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from parlour.eightball.notices import LINE, places
from parlour.eightball.rules import MOST_RESPONSES
from parlour.language import _, ngettext
from parlour.text import Refusal, quote

MARKER = re.compile(r"^(?:\(?\d{1,5}(?:[.):,](?!\d)| +[-–] |\t)|[-*+–]\s|[•·◦▪])\s*+(?=.)")


class Row(NamedTuple):
    number: int
    line: str  # as it was written
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def is_comment(self) -> bool:  # "#1 fan" is not one
        return self.line.startswith(("#", "//", "sep=")) and not self.line[1:2].isdigit()


@dataclass
class Table:
    rows: list[Row]
    titles: tuple[str, ...] = ()
    unit: str = LINE  # or ITEM, where a missing category is no mistake
    notices: list[str] = field(default_factory=list)

    def skip(self, notice: str, is_one: Callable[[Row], object]) -> None:
        """Take some rows out, and tell of it in a message with {places} and an {example}."""
        if skipped := [row for row in self.rows if is_one(row)]:
            self.rows = [row for row in self.rows if not is_one(row)]
            where = places(self.unit, [row.number for row in skipped])
            self.notices.append(_(notice, places=where, example=quote(skipped[0].line)))

    def first_cells(self) -> dict[int, str]:
        """The first filled cell of each column that has any."""
        return {at: cell for row in self.rows[::-1] for at, cell in enumerate(row.cells) if cell}

    def tell(self, notice: str, **quoted: str) -> None:
        self.notices.append(_(notice, **{name: quote(one_line(quoted[name])) for name in quoted}))


def most(tests: Iterable[object]) -> bool:
    return sum(1 if passed else -1 for passed in tests) > 0


def is_punctuation(text: str) -> bool:
    """A rule such as '-----', or nothing at all. An emoji is a response."""
    return all(sign in " \t=~+|<>^`" or unicodedata.category(sign)[0] == "P" for sign in text)


def check_length(rows: int) -> None:
    """Refuse a huge file before the slow work starts. Labels and repeats take rows too."""
    if rows > 4 * MOST_RESPONSES:
        raise Refusal(
            ngettext(
                "The file has too many entries: a list holds at most {n} response.",
                "The file has too many entries: a list holds at most {n} responses.",
                MOST_RESPONSES,
            )
        )


def one_line(text: str) -> str:
    """The text trimmed, with a space for each line break or tab inside it."""
    return " ".join(filter(None, map(str.strip, text.replace("\t", "\n").splitlines())))
