"""Turning a program's output into coloured lines, as a terminal does. This needs no browser."""

import re
from itertools import groupby
from typing import NamedTuple

from parlour.web.console.colours import Style, restyle

MOST_LINES = 1_000  # the oldest are dropped
_WIDEST = 200  # columns that a code may move the cursor to
_PIECE = re.compile(
    r"(?P<text>[^\x00-\x08\n-\x1f\x7f-\x9f]+)"
    r"|\x1b\[(?P<numbers>[0-?]*)[ -/]*(?P<command>[@-~])"
    r"|\x1b\][^\a\x1b\n]*(?:\a|\x1b\\)"  # a window's title
    r"|\x1b\(?[0-~]|[\s\S]"
)


class Span(NamedTuple):
    text: str
    classes: str  # from console.css


TerminalLine = tuple[Span, ...]


class Terminal:
    def __init__(self) -> None:
        self.lines: list[TerminalLine] = [()]
        self.dropped = 0  # how many lines have gone from the top, or been cleared away
        self._row = self._column = 0  # the cursor
        self._style = Style()

    def write(self, output: str) -> None:
        for piece in _PIECE.finditer(output):
            if piece["text"]:
                self._put(Span(piece["text"], self._style.classes))
            elif piece["command"]:
                numbers = [int(n[:4]) if n.isdecimal() else 0 for n in piece["numbers"].split(";")]
                self._obey(piece["command"], numbers)
            elif piece[0] == "\n":
                self._move(self._row + 1, 0)
            elif piece[0] == "\r":
                self._column = 0
            elif piece[0] == "\b":
                self._column = max(0, self._column - 1)
            elif piece[0] == "\x1bc":
                self._clear()

    def echo(self, typed: str) -> None:
        """Show a line that the player has typed."""
        self._put(Span(typed, "typed"))
        self._move(self._row + 1, 0)

    def _obey(self, command: str, numbers: list[int]) -> None:
        """Follow one of the ANSI codes that beginners use, and ignore any other."""
        first, steps = numbers[0], max(numbers[0], 1)
        row, column = self._row, self._column
        moves = {
            "A": (row - steps, column),
            "B": (row + steps, column),
            "C": (row, min(column + steps, _WIDEST)),
            "D": (row, column - steps),
            "F": (row - steps, 0),
            "G": (row, min(steps - 1, _WIDEST)),
            "H": (steps - 1, min([*numbers, 1][1] - 1, _WIDEST)),
        }
        if command in moves:
            self._move(*moves[command])
        elif command == "m":
            self._style = restyle(self._style, numbers)
        elif command == "J" and first in (2, 3):
            self._clear()
        elif command in "JK":  # erase the rest of the line, and with J the lines below too
            self.lines[row] = _join(_split(self.lines[row])[: 0 if first else column])
            if command == "J":
                del self.lines[row + 1 :]

    def _put(self, span: Span) -> None:
        line, column = self.lines[self._row], self._column
        if column == sum(len(each.text) for each in line):
            if line and line[-1].classes == span.classes:
                line = (*line[:-1], Span(line[-1].text + span.text, span.classes))
            else:
                line = (*line, span)
        else:  # it writes over some text, or past the end of the line
            letters = _split(line) + [Span(" ", "")] * (column - len(_split(line)))
            letters[column : column + len(span.text)] = _split((span,))
            line = _join(letters)
        self.lines[self._row], self._column = line, column + len(span.text)

    def _move(self, row: int, column: int) -> None:
        self._row, self._column = max(row, 0), max(column, 0)
        self.lines += [()] * (self._row + 1 - len(self.lines))
        if (extra := len(self.lines) - MOST_LINES) > 0:
            del self.lines[:extra]
            self._row -= extra
            self.dropped += extra

    def _clear(self) -> None:
        self.dropped += len(self.lines)
        self.lines, self._row, self._column = [()], 0, 0


def replay(printed: list[str], typed: list[str]) -> Terminal:
    """The screen after a whole run, in which a line was typed between each two outputs."""
    terminal = Terminal()
    terminal.write("".join(printed[:1]))
    for line, text in zip(typed, printed[1:], strict=False):
        terminal.echo(line)
        terminal.write(text)
    return terminal


def _split(line: TerminalLine) -> list[Span]:
    return [Span(letter, span.classes) for span in line for letter in span.text]


def _join(letters: list[Span]) -> TerminalLine:
    runs = groupby(letters, lambda letter: letter.classes)
    return tuple(Span("".join(each.text for each in run), classes) for classes, run in runs)
