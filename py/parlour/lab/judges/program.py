"""Running a learner's code, with a console, dice and limits of the judge's own."""

import ast
import builtins
import inspect
import os
import signal
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

from parlour.lab import screening
from parlour.lab.judges import limits, scratch
from parlour.lab.judges.console import Console
from parlour.lab.judges.dice import Dice
from parlour.lab.judges.errors import explain
from parlour.lab.judges.mistakes import FILENAME, Mistake, is_own
from parlour.lab.judges.standins import swap
from parlour.language import _

_listeners: dict[str, Any] = {}  # for Python's audit events. A hook itself can't be taken away.
sys.addaudithook(lambda event, given: event in _listeners and _listeners[event](event, given))


class Submission:
    """A script, which is run afresh for each case. Whatever goes wrong comes out as a Mistake."""

    function = ""
    _compiled: CodeType

    def __init__(self, code: str, signature: str = "") -> None:
        self.code, self.signature = code, signature
        self.console, self.dice, self._timer = Console(), Dice(), limits.Timer()
        self._scratch = scratch.Scratch()
        self.tree = ast.Module([], [])
        self._module = ModuleType("strategy")

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as undo:
            undo.enter_context(warnings.catch_warnings(action="ignore"))
            swap(undo, vars(builtins), exit=sys.exit, quit=sys.exit, **{limits.MISTAKE: Mistake})
            self._stand_in(undo)
            undo.callback(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._timer.ring)
            )
            self._enter_scratch(undo)
            swap(undo, _listeners, compile=_screen_text)
            undo.callback(sys.settrace, sys.gettrace())
            undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
            yield

    def load(self) -> None:
        try:
            self.tree = limits.let_mistakes_through(ast.parse(self.code, FILENAME))
            self._compiled = compile(self.tree, FILENAME, "exec", dont_inherit=True, optimize=0)
        except Exception as error:
            raise self._explain(error) from None

    def call(self, position: object, given: dict[str, object], draws: Sequence[int] = ()) -> object:
        """The answer to one case. Chance follows the `position`, after any chosen `draws`."""
        self._timer.start_call()
        self._scratch.refresh()
        self.console.written.clear()
        self.dice.start(position, draws)
        try:
            return self._answer(given)
        except BaseException as error:
            raise self._explain(error) from error

    def printed(self) -> str:
        """What the latest call printed."""
        return self.console.shown()

    def tree_of(self, _file: str) -> ast.Module:
        """The syntax tree of one of the program's files. A submission has only its code."""
        return self.tree

    def last_line(self, repeat: Callable[[], object]) -> int:
        """The line that a bad answer came from. Watching is slow, so the call is made again."""
        line = 0

        def watch(frame: FrameType, event: str, _value: object) -> None:
            nonlocal line
            if event == "return" and frame.f_code.co_filename == FILENAME:
                line = frame.f_lineno

        written = self.console.written.copy()
        sys.setprofile(watch)
        with suppress(Mistake):  # it did something else this time, but the first mistake stands
            repeat()
        sys.setprofile(None)
        self.console.written = written
        return line

    def _stand_in(self, undo: ExitStack) -> None:
        """Replace what the code would wait for, and what it would leave to chance."""
        self._connect_console(undo)
        swap(undo, vars(time), sleep=lambda _seconds: None)
        swap(undo, vars(os), system=lambda _command: 0)  # beginners clear the screen with it
        # Dataclasses look their module up. `secrets` is imported again, to get these dice.
        swap(undo, sys.modules, strategy=self._module, random=self.dice.as_module(), secrets=0)
        del sys.modules["secrets"]

    def _connect_console(self, undo: ExitStack) -> None:
        screen, keyboard = self.console.open(), self.console.open()
        swap(undo, vars(sys), stdin=keyboard, stdout=screen, stderr=screen)

    def _enter_scratch(self, undo: ExitStack) -> None:
        undo.enter_context(self._scratch.entered())
        fetching = self._scratch.fetching
        swap(undo, vars(tempfile), tempdir=str(self._scratch.folder))
        swap(undo, vars(os), stat=fetching(os.stat))
        # On Windows, these two don't go through os.stat.
        swap(undo, vars(os.path), exists=fetching(os.path.exists), isfile=fetching(os.path.isfile))
        swap(undo, _listeners, **dict.fromkeys(scratch.EVENTS, self._scratch.hear))

    def _answer(self, given: dict[str, object]) -> object:
        screen = sys.stdout
        try:
            with suppress(SystemExit):
                exec(self._compiled, {"__name__": "__main__", **given})
        finally:
            sys.stdout = screen  # a stream that the script put in its place is flushed as it goes
        return self.console.text().strip().rpartition("\n")[2].strip() or None

    def _explain(self, error: BaseException) -> Mistake:
        return explain(error, self.code, self.signature)


class Strategy(Submission):
    """A file that is run once, and whose function is then called for each case."""

    _function: Callable[..., object]

    def load(self) -> None:
        super().load()
        self.function, names = self.signature.partition("(")[0], vars(self._module)
        try:
            exec(self._compiled, names)
        except BaseException as error:
            if not (isinstance(error, SystemExit) and self.function in names):
                raise self._explain(error) from None
        self._function = find_function(names, self.signature)

    def _answer(self, given: dict[str, object]) -> object:
        return self._function(*given.values())


def find_function(names: dict[str, Any], signature: str) -> Callable[..., object]:
    """The function that a challenge asks for, among the names that the code has defined."""
    name = signature.partition("(")[0]
    places = {"function": name, "heading": f"def {signature}:"}
    if not callable(names.get(name)):
        sentence = _("There is no function called {function}.", **places)
        advice = _("It must start at the left edge, with: {heading}", **places)
        raise Mistake("function", sentence, advice, max(map(_first_line, names.values())) or 1)
    function: Callable[..., object] = names[name]
    try:
        inspect.signature(function).bind(None, None)
    except (TypeError, ValueError):
        sentence = _("{function} needs two names between its brackets.", **places)
        advice = _("Start it with: {heading}", **places)
        raise Mistake("function", sentence, advice, _first_line(function)) from None
    return function


_screen_once = lru_cache(screening.screen)


def _screen_text(_event: str, given: tuple[Any, ...]) -> None:
    """The text that a program hands to `eval` or `exec` is known only as it runs."""
    caller = sys._getframe(2).f_code.co_filename
    if is_own(caller) and isinstance(given[0], bytes):
        refusal = _screen_once(given[0].decode(errors="replace").lstrip(" \t"))
        if refusal:
            sentence = _(
                "This line runs text as code, and that text could get into the judge or the "
                "browser."
            )
            raise Mistake("reaches", sentence, refusal.get("advice", ""))


def _first_line(function: object) -> int:
    code = function.__code__ if inspect.isfunction(function) else None
    return code.co_firstlineno if code and code.co_filename == FILENAME else 0
