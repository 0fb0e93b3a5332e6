"""Watching one call line by line, so that a page can step through it."""

import ast
from inspect import ismodule
from itertools import islice
from types import FrameType
from typing import Any

from parlour.lab.judges.console import MOST_SHOWN
from parlour.lab.judges.mistakes import FILENAME, Mistake
from parlour.lab.judges.program import Submission
from parlour.lab.verdict import Moment, Recording
from parlour.language import _

MOST_MOMENTS = 1_000
_MOST_VARIABLES = 30
_MOST_ITEMS = 52  # a whole deck
_LONGEST_VALUE = 220
_PLAIN = {int, float, bool, type(None)}


class Recorder:
    def __init__(self, program: Submission) -> None:
        self.recording: Recording = {"moments": [], "printed": "", "ending": "", "caps": []}
        self.full = False
        self._program = program
        self._statements: dict[int, int] = {}
        self._calls: list[tuple[str, Moment | None]] = []  # under way, each with its last moment
        self._errors = 0  # how many calls an error has reached since a line last ran
        self._cut = False

    def trace(self, frame: FrameType, _event: str, _value: object) -> Any:
        """For `sys.settrace`. A comprehension or a lambda counts as part of its line."""
        name = frame.f_code.co_name
        ended = self.recording["moments"] and not self._calls
        if ended or frame.f_code.co_filename != FILENAME or (name[0] == "<" and name != "<module>"):
            return None
        self._statements = self._statements or _statements(self._program.tree)
        self._calls.append((name, None))
        return self._step

    def finish(self) -> Recording:
        caps = self.recording["caps"]
        self.recording["printed"] = self._program.printed()
        if self.full:
            self.recording["ending"] = ""
            caps.append(_("Only the first {n} steps were recorded.", n=MOST_MOMENTS))
        if self._cut:
            caps.append(_("Some values were too big or too many to show in full."))
        return self.recording

    def _step(self, frame: FrameType, event: str, value: object) -> Any:
        before = self._calls[-1][1]
        line = self._statements.get(frame.f_lineno, frame.f_lineno)
        if event == "exception":
            self._errors += 1
        elif event == "line":
            self._errors = 0
            if not before or before["line"] != line or frame.f_lineno not in self._statements:
                self._note(frame, line)
        else:
            if self._errors < 2:  # an error is shown where it began, and not in each call it ends
                moment = self._note(frame, line)
                if not self._errors and moment["calls"]:
                    moment["returned"] = self._write(value)
            self._calls.pop()
        return self._step

    def _note(self, frame: FrameType, line: int) -> Moment:
        moments = self.recording["moments"]
        if len(moments) == MOST_MOMENTS:
            self.full = True
            raise Mistake("endless", "")
        function, before = self._calls[-1]
        variables, old = self._variables(frame), before["variables"] if before else {}
        moment: Moment = {
            "line": max(line, 1),
            "calls": [name for name, _last in self._calls if name != "<module>"],
            "variables": variables,
            "changed": [name for name in variables if variables[name] != old.get(name)],
            "printed": min(len(self._program.console.text()), MOST_SHOWN),
            "weighed": len(self.recording.get("weighings", ())),
        }
        moments.append(moment)
        self._calls[-1] = function, moment
        return moment

    def _variables(self, frame: FrameType) -> dict[str, str]:
        shown = [
            (name, value)
            for name, value in frame.f_locals.items()
            if name[:2] != "__" and not (callable(value) or ismodule(value))
        ]
        self._cut |= len(shown) > _MOST_VARIABLES
        return {name: self._write(value) for name, value in shown[:_MOST_VARIABLES]}

    def _write(self, value: object) -> str:
        try:
            text = repr(self._trim(value, _MOST_ITEMS))
        except Exception:  # its own __repr__ is broken, or it has too many digits to print
            return f"<{type(value).__name__}>"
        if len(text) <= _LONGEST_VALUE:
            return text
        self._cut = True
        return f"{text[: _LONGEST_VALUE // 2]} ... {text[-_LONGEST_VALUE // 4 :]}"

    def _trim(self, value: Any, most: int) -> object:
        """A copy that is quick to write, however big the value. Inner lists keep fewer items."""
        kind = type(value)
        if kind is str:
            return value[: _LONGEST_VALUE + 1]
        if kind not in (list, tuple, set, frozenset, dict):
            return value
        items = list(islice(value.items() if kind is dict else value, most))
        if not _PLAIN.issuperset(map(type, items)):
            items = [self._trim(item, most // 2) for item in items]
        if len(value) > most:
            self._cut = True
            items.append((_More(len(value)), ...) if kind is dict else _More(len(value)))
        return kind(items)


class _More(int):
    """Stands for the items that are left out, and says how many there are in all."""

    def __repr__(self) -> str:
        return _("... {n} in all", n=int(self))


def _statements(tree: ast.Module) -> dict[int, int]:
    """Where each line's statement starts. A loop on one line is left out, as it does repeat."""
    starts: dict[int, int] = {}
    for node in ast.walk(tree):  # outer statements come first, so inner ones overwrite them
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            starts |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), node.lineno)
        elif isinstance(node, ast.pattern):
            starts[node.lineno] = node.lineno
    for node in ast.walk(tree):
        if isinstance(node, ast.While | ast.For) and node.body[0].lineno == node.lineno:
            starts.pop(node.lineno, None)
    return starts
