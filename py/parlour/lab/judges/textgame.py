"""Playing a program with typed lines, so that the same seed and lines give the same output."""

import ast
import builtins
import gc
import sys
import traceback
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from contextvars import Context
from typing import Any

from parlour.lab.judges import standins
from parlour.lab.judges.errors import explain
from parlour.lab.judges.mistakes import FILENAME, Mistake, is_own, show
from parlour.lab.judges.modules import OwnModules, compile_file
from parlour.lab.judges.program import Submission, find_function
from parlour.lab.judges.samples import Sample
from parlour.lab.judges.stopping import BRAKE, Asking, Brake
from parlour.lab.judges.typedconsole import PastLimit, TypedConsole
from parlour.lab.runs import Output
from parlour.language import _, ngettext, sentences

MOST_FILES_WRITTEN = 20
MOST_BYTES_WRITTEN = 1_000_000  # in all of them


class TextGame(Submission):
    """Inside one `running()`, it can be played any number of times, and each starts clean."""

    console: TypedConsole
    mistake: Mistake | None = None  # that ended the latest play
    trace: Any = None  # for `sys.settrace`, while the code runs

    def __init__(self, code: str, signature: str = "", files: dict[str, str] | None = None) -> None:
        super().__init__(code, signature)
        self.function = signature.partition("(")[0]
        self._files = files or {}
        self._changes: dict[str, bytes] = {}

    def play(
        self, sample: Sample, seed: int, typed: Sequence[tuple[str, int]], began: int = 0
    ) -> Output:
        self._timer.start_call()
        self._scratch.give(self._files | sample.files)
        self._scratch.refresh()
        brake = Brake(self._note_changes)
        self.console = console = TypedConsole(typed, began, brake)
        with ExitStack() as undo:
            self._connect_console(undo)
            standins.swap(undo, vars(builtins), **{BRAKE: brake})
            standins.seed_chance(undo, seed)
            console.clock.install(undo)
            modules = OwnModules(self.code, self._files, self._scratch.folder, undo)
            standins.act_as_terminal(undo, console.write)
            ending = Context().run(self._play_out, modules, sample, brake)  # decimal keeps one
            self._clean_up(modules, brake)
        return self._output(sample, ending, asks=isinstance(brake.reason, Asking))

    def tree_of(self, file: str) -> ast.Module:
        return compile_file(self._source(file), file).tree

    def _stand_in(self, undo: ExitStack) -> None:
        """Each play has its own. What is left of a stopped one complains as it is freed."""
        standins.swap(undo, vars(sys), unraisablehook=lambda _error: None)

    def _start(self, modules: OwnModules, sample: Sample) -> str:
        """Run the code, and say what its function returned, if it is to have one."""
        if not self.function:
            modules.exec_module(modules.start("__main__", sample.names))
            return sample.secret
        module = modules.start("strategy", {})
        try:
            modules.exec_module(module)
        except SystemExit:
            if self.function not in vars(module):
                raise
        answer = find_function(vars(module), self.signature)(*sample.names.values())
        return _("{function} returned {answer}.", function=self.function, answer=show(answer))

    def _play_out(self, modules: OwnModules, sample: Sample, brake: Brake) -> str:
        ending, error, before = "", None, sys.gettrace()
        sys.settrace(self.trace or before)
        try:
            try:
                ending = self._start(modules, sample)
            except SystemExit as leaving:
                if not isinstance(leaving.code, int | None):
                    print(leaving.code)
                ending = sample.secret
        except BaseException as raised:
            error = raised
        sys.settrace(before)
        with suppress(Exception, Mistake):  # the program may have put anything in its place
            sys.stdout.flush()
        error = brake.reason or error
        self.mistake = self._explain(error) if error and not isinstance(error, Asking) else None
        if error:
            error.__traceback__ = None  # its frames hold the program's open files
        return "" if error else ending

    def _clean_up(self, modules: OwnModules, brake: Brake) -> None:
        modules.clear()
        # Collecting is slow, and matters only if an object in a cycle has something left to do.
        if any("__del__" in source for source in (self.code, *self._files.values())):
            gc.collect()
        if not brake.reason:
            self._note_changes()
            if self._changes:
                gc.collect()
                self._note_changes()

    def _note_changes(self) -> None:
        self._changes = self._scratch.changes(MOST_BYTES_WRITTEN + 1)

    def _output(self, sample: Sample, ending: str, asks: bool) -> Output:
        written, whole = _within_limits(self._changes)
        if not (whole or self.mistake):
            sentence = sentences(
                ngettext(
                    "The run was stopped, as it can write at most {n} file.",
                    "The run was stopped, as it can write at most {n} files.",
                    MOST_FILES_WRITTEN,
                ),
                ngettext(
                    "Together they can hold at most {n} byte.",
                    "Together they can hold at most {n} bytes.",
                    MOST_BYTES_WRITTEN,
                ),
            )
            self.mistake = Mistake("too-big", sentence)
        output: Output = {
            "printed": self.console.chunks(),
            "pauses": list(self.console.pauses.items()),
            "asks": asks and not self.mistake,
            "given": sample.sentence,
            "ending": ending,
            "written": written,
        }
        if mistake := self.mistake:
            output["failure"] = {
                "sentence": str(mistake),
                "advice": mistake.advice,
                "file": mistake.file,
                "line": mistake.line,
            }
        return output

    def _explain(self, error: BaseException) -> Mistake:
        if isinstance(error, PastLimit):
            error.translate()
        placed = isinstance(error, Mistake) and error.line
        file = _file_of(error)
        mistake = explain(error, self._source(file), self.signature, list(self._files))
        if not placed:
            mistake.file = file
        if isinstance(error, ImportError) and not isinstance(error, ModuleNotFoundError):
            mistake.advice = _("Check the name, and that two files don't import each other.")
        return mistake

    def _source(self, file: str) -> str:
        return self._files.get(file, self.code)


def _file_of(error: BaseException) -> str:
    names = [frame.f_code.co_filename for frame, _line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        names.append(str(error.filename))
    return next(filter(is_own, reversed(names)), "").removeprefix(FILENAME)


def _within_limits(changes: dict[str, bytes]) -> tuple[dict[str, str], bool]:
    """The text files that fit the limits, and whether all the files do."""
    texts, room = {}, MOST_BYTES_WRITTEN
    for name, content in list(changes.items())[:MOST_FILES_WRITTEN]:
        room -= len(content)
        if room >= 0 and b"\0" not in content:
            with suppress(UnicodeDecodeError):
                texts[name] = content.decode()
    return texts, room >= 0 and len(changes) <= MOST_FILES_WRITTEN
