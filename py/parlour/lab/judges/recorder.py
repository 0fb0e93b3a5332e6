"""Watching one call line by line, so that a page can step through it."""

import ast
from inspect import ismodule
from types import FrameType
from typing import Any

from parlour.lab.judges.mistakes import FILENAME, Mistake, is_own
from parlour.lab.judges.program import Submission
from parlour.lab.judges.values import Writer
from parlour.lab.verdict import Moment, Recording
from parlour.language import _, ngettext

MOST_MOMENTS = 1_000
MOST_MOMENTS_OF_A_RUN = 5_000
_MOST_VARIABLES = 30


class Recorder:
    _most = MOST_MOMENTS

    def __init__(self, program: Submission) -> None:
        self.recording: Recording = {"moments": [], "printed": "", "ending": "", "caps": []}
        self.full = False
        self._program = program
        self._statements: dict[str, dict[int, int]] = {}  # by file
        self._calls: list[tuple[str, Moment | None]] = []  # under way, each with its last moment
        self._errors = 0  # how many calls an error has reached since a line last ran
        self._writer = Writer()

    def trace(self, frame: FrameType, _event: str, _value: object) -> Any:
        """For `sys.settrace`. A comprehension or a lambda counts as part of its line."""
        name = frame.f_code.co_name
        if self._has_ended() or not is_own(frame.f_code.co_filename):
            return None
        if name[0] == "<" and name != "<module>":
            return None
        if (file := _file(frame)) not in self._statements:
            self._statements[file] = _statements(self._program.tree_of(file))
        self._calls.append((name, None))
        return self._step

    def finish(self) -> Recording:
        caps = self.recording["caps"]
        self.recording["printed"] = self._program.printed()
        if self.full:
            self.recording["ending"] = ""
            caps.append(
                ngettext(
                    "Only the first {n} step was recorded.",
                    "Only the first {n} steps were recorded.",
                    self._most,
                )
            )
        if self._writer.cut:
            caps.append(_("Some values were too big or too many to show in full."))
        return self.recording

    def _has_ended(self) -> bool:
        """A judge may make the call again, to find a line."""
        return bool(self.recording["moments"]) and not self._calls

    def _step(self, frame: FrameType, event: str, value: object) -> Any:
        before = self._calls[-1][1]
        statements = self._statements[_file(frame)]
        line = statements.get(frame.f_lineno, frame.f_lineno)
        if event == "exception":
            self._errors += 1
        elif event == "line":
            self._errors = 0
            if not before or before["line"] != line or frame.f_lineno not in statements:
                self._note(frame, line)
        else:
            if self._errors < 2:  # an error is shown where it began, and not in each call it ends
                moment = self._note(frame, line)
                if not self._errors and moment["calls"]:
                    moment["returned"] = self._writer.write(value)
            self._calls.pop()
        return self._step

    def _note(self, frame: FrameType, line: int) -> Moment:
        moments = self.recording["moments"]
        if len(moments) == self._most:
            self.full = True
            raise Mistake("endless", "")
        function, before = self._calls[-1]
        variables, old = self._variables(frame), before["variables"] if before else {}
        moment: Moment = {
            "line": max(line, 1),
            "calls": [name for name, _last in self._calls if name != "<module>"],
            "variables": variables,
            "changed": [name for name in variables if variables[name] != old.get(name)],
            "printed": self._program.console.shown_length(),
            "weighed": len(self.recording.get("weighings", ())),
        }
        if file := _file(frame):
            moment["file"] = file
        moments.append(moment)
        self._calls[-1] = function, moment
        return moment

    def _variables(self, frame: FrameType) -> dict[str, str]:
        shown = [
            (name, value)
            for name, value in frame.f_locals.items()
            if name[:2] != "__" and not (callable(value) or ismodule(value))
        ]
        self._writer.cut |= len(shown) > _MOST_VARIABLES
        return {name: self._writer.write(value) for name, value in shown[:_MOST_VARIABLES]}


class RunRecorder(Recorder):
    """Records a whole run, as far as the input() or the limit that stops it."""

    _most = MOST_MOMENTS_OF_A_RUN
    _stopped = False

    def _has_ended(self) -> bool:
        return self._stopped

    def _step(self, frame: FrameType, event: str, value: Any) -> Any:
        if self._stopped:
            return None
        if event == "exception" and isinstance(value[1], Mistake):
            self._note(frame, self._statements[_file(frame)].get(frame.f_lineno, frame.f_lineno))
            self._stopped = True
        return super()._step(frame, event, value)


def _file(frame: FrameType) -> str:
    return frame.f_code.co_filename.removeprefix(FILENAME)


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
