"""Stopping code that would never stop, while it is still known where it is."""

import ast
import sys
from time import monotonic
from types import FrameType
from typing import Any

from parlour.lab.judges.mistakes import FILENAME, Mistake, own_frames
from parlour.lab.verdict import TIME_LIMIT, out_of_time
from parlour.language import _, sentences

MISTAKE = "__mistake__"  # the name by which the learner's code knows Mistake
_WATCHED = 10_000  # the lines of an endless loop that are watched, to find where it starts


class Timeout(Mistake):
    def __str__(self) -> str:
        where = _("Your code had reached line {line}.", line=str(self.line)) if self.line else ""
        if self.line and self.file:
            where = _(
                "Your code had reached line {line} of {file}.", line=str(self.line), file=self.file
            )
        return sentences(out_of_time(TIME_LIMIT)["sentence"], where)


class Timer:
    """Whoever runs the judge keeps the time, and sends SIGINT again and again once it is up."""

    def __init__(self) -> None:
        self._began = self._called = monotonic()
        self._late = False
        self._watched: list[tuple[int, int, str]] = []  # each line's depth, number and file

    def start_call(self) -> None:
        if self._late:
            raise _too_slow()
        self._called = monotonic()

    def ring(self, _signal: int, frame: FrameType | None) -> None:
        again, self._late = self._late, True
        frames = own_frames(frame)
        if not frames:
            return  # the judge's own work is never cut short
        if monotonic() - self._called < self._called - self._began:
            raise _too_slow()  # most of the time went on calls that did end
        if again:
            raise self._endless()
        for own in frames:
            own.f_trace = self._watch
        sys.settrace(lambda *_event: None)

    def _watch(self, frame: FrameType, event: str, _value: object) -> Any:
        if event == "line":
            file = frame.f_code.co_filename.removeprefix(FILENAME)
            self._watched.append((len(own_frames(frame)), frame.f_lineno, file))
        if len(self._watched) == _WATCHED:
            raise self._endless()
        return self._watch

    def _endless(self) -> Timeout:
        """The loop starts at the first line of the outermost call that is still moving."""
        _depth, line, file = min(self._watched[len(self._watched) // 2 :], default=(0, 0, ""))
        timeout = Timeout("endless", "", out_of_time(TIME_LIMIT)["advice"], line)
        timeout.file = file
        return timeout


def _too_slow() -> Timeout:
    advice = _(
        "Each call ends, but they take too long together. Look for work that is done again and "
        "again, such as searching a long list inside a loop: a set is much quicker."
    )
    return Timeout("slow", "", advice)


def let_mistakes_through(tree: ast.Module) -> ast.Module:
    """Start each `try` with `except Mistake: raise`, or a bare `except` could loop for ever."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            guard = ast.ExceptHandler(ast.Name(MISTAKE, ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(guard, node.handlers[0]))
    return ast.fix_missing_locations(tree)
