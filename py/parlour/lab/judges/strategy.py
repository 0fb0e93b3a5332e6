"""Loading a learner's code and calling its function, with what it prints kept to one side."""

import inspect
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import NoReturn

from parlour.lab.judges.mistakes import FILENAME, Mistake, explain

_MOST_PRINTED = 2_000
_PARAMETERS = {"find": "count, weigh", "move": "turned, run"}


class _Console(io.TextIOBase):
    """Stands in for the screen and the keyboard."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) <= _MOST_PRINTED:
            self.text += text[: _MOST_PRINTED + 1]
        return len(text)

    def readline(self, size: int | None = -1) -> NoReturn:
        raise Mistake(
            "input() can't be used here, as nobody is there to type.",
            "The judge calls your function, and passes in all that it needs to know.",
        )

    read = readline


class Strategy:
    """One function of a learner's. Whatever goes wrong in it comes out as a Mistake."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._console = _Console()
        self._module = ModuleType("strategy")
        self._function: Callable[..., object]

    @contextmanager
    def running(self) -> Iterator[None]:
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin = sys.stdout = sys.stderr = self._console
        sys.modules["strategy"] = self._module  # dataclasses look their module up
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            sys.modules.pop("strategy", None)

    def load(self, code: str) -> None:
        names = vars(self._module)
        try:
            exec(compile(code, FILENAME, "exec", dont_inherit=True, optimize=0), names)
        except BaseException as error:
            raise explain(error) from None
        heading = f"def {self.name}({_PARAMETERS[self.name]}):"
        if not callable(names.get(self.name)):
            others = (it for it in names.values() if inspect.isfunction(it))
            line = max(map(_first_line, others), default=1)
            advice = f"It must start at the left edge, with: {heading}"
            raise Mistake(f"There is no function called {self.name}.", advice, line)
        self._function = names[self.name]
        try:
            inspect.signature(self._function).bind(None, None)
        except (TypeError, ValueError):
            sentence = f"{self.name} must take two arguments."
            raise Mistake(
                sentence, f"Start it with: {heading}", _first_line(self._function)
            ) from None

    def call(self, first: object, second: object) -> object:
        self._console.text = ""
        try:
            return self._function(first, second)
        except BaseException as error:
            raise explain(error) from None

    def printed(self) -> str:
        """What the latest call printed."""
        text = self._console.text
        if len(text) > _MOST_PRINTED:
            return f"{text[:_MOST_PRINTED]}\n... and more, which is not shown.\n"
        return text

    def returning_line(self, repeat: Callable[[], object]) -> int:
        """The line that a bad answer came from. Watching is slow, so the call is made again."""
        line = _first_line(self._function)

        def watch(frame: FrameType, event: str, _: object) -> None:
            nonlocal line
            if event == "return" and frame.f_code.co_filename == FILENAME:
                line = frame.f_lineno

        printed = self._console.text
        sys.setprofile(watch)
        try:
            repeat()
        except Mistake:
            pass  # it did something else this time, but the first mistake stands
        finally:
            sys.setprofile(None)
            self._console.text = printed
        return line


def _first_line(function: object) -> int:
    code = getattr(function, "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILENAME else 0
