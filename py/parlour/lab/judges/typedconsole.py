"""The console of a run. It hands out the lines typed, and keeps what is printed between them."""

from collections.abc import Callable, Sequence
from typing import Any

from parlour.lab.judges.clock import RunClock
from parlour.lab.judges.console import Console
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.screen import as_shown
from parlour.lab.judges.stopping import Asking, Brake
from parlour.lab.runs import LONGEST_LINE, MOST_LINES_TYPED, MOST_PRINTED
from parlour.language import N_, _, ngettext


class PastLimit(Mistake):
    """Its sentence is translated later, as Parlour's own games run in English."""

    def __init__(self, say: Callable[[], str], advice: str = "") -> None:
        super().__init__("endless", "")
        self._say, self._advice = say, advice

    def translate(self) -> None:
        self.sentence = self._say()
        self.advice = self._advice and _(self._advice)


def _say_printed_too_much() -> str:
    return ngettext(
        "The run was stopped, as it can print at most {n} character.",
        "The run was stopped, as it can print at most {n} characters.",
        MOST_PRINTED,
    )


def _say_too_many_lines() -> str:
    return ngettext(
        "The run was stopped, as it can take at most {n} typed line.",
        "The run was stopped, as it can take at most {n} typed lines.",
        MOST_LINES_TYPED,
    )


def _say_line_too_long() -> str:
    return ngettext(
        "The run was stopped, as a typed line can have at most {n} character.",
        "The run was stopped, as a typed line can have at most {n} characters.",
        LONGEST_LINE,
    )


class TypedConsole(Console):
    def __init__(self, typed: Sequence[tuple[str, int]], began: int, brake: Brake) -> None:
        super().__init__()
        self.clock = RunClock(began, self._pause)
        self.pauses: dict[int, float] = {}  # since the last typed line, by the characters before
        self._typed, self._brake = typed, brake
        self._chunks: list[list[str]] = [[]]  # before the first typed line, and after each
        self._count = self._count_when_typed = 0  # of characters printed
        self._measured = self._measure = 0  # whole lines: their bytes, and their length as shown

    def chunks(self) -> list[str]:
        return list(map("".join, self._chunks))

    def shown(self) -> str:
        return self.text()

    def shown_length(self) -> int:
        lines, newline, rest = self.written[self._measured :].rpartition(b"\n")
        self._measured += len(lines + newline)
        self._measure += len(as_shown((lines + newline).decode(errors="replace")))
        return self._measure + len(as_shown(rest.decode(errors="replace")))

    def write(self, content: Any) -> int:
        if self._brake.reason:
            return len(content)
        text, room = str(content, "utf-8", "replace"), MOST_PRINTED - self._count
        if len(text) > room:
            self.write(text[:room].encode())
            advice = N_("Look for a loop that never ends: does something change each time round?")
            self._brake.stop(PastLimit(_say_printed_too_much, advice))
        self._chunks[-1].append(text)
        self._count += len(text)
        self.written += content
        return len(content)

    def read(self, size: int | None = -1) -> bytes:
        while size is None or size < 0:  # it wants all the input, which has no end here
            self.read1()
        return self.read1()

    def read1(self, _size: int | None = -1) -> bytes:
        line, when = self._next_line()
        self.clock.reach(when)
        self._chunks.append([])
        self.pauses, self._count_when_typed = {}, self._count
        typed = line.replace("\n", " ").encode(errors="replace") + b"\n"
        self.written += typed  # as a terminal shows what is typed
        return typed

    def _next_line(self) -> tuple[str, int]:
        taken = len(self._chunks) - 1
        if taken == MOST_LINES_TYPED:
            self._brake.stop(PastLimit(_say_too_many_lines))
        if taken == len(self._typed) or self._brake.reason:
            self._brake.stop(Asking())
        if len(self._typed[taken][0]) > LONGEST_LINE:
            self._brake.stop(PastLimit(_say_line_too_long))
        return self._typed[taken]

    def _pause(self, seconds: float) -> None:
        if not self._brake.reason:
            place = self._count - self._count_when_typed
            self.pauses[place] = self.pauses.get(place, 0) + seconds
