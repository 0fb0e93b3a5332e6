"""The screen and the keyboard that a learner's code is given."""

import builtins
import io
import sys
from collections.abc import Sequence
from types import FrameType
from typing import Any

from parlour.lab.judges.mistakes import FILENAME, Mistake
from parlour.lab.judges.screen import as_shown
from parlour.language import _

MOST_SHOWN = 2_000  # characters
_MOST_LINES = 500  # at each end of a long response
_KEPT = 20_000  # bytes at each end of a long output. A script's answer is at the far end.

Place = tuple[int, ...]  # the line of a print, after the lines of the calls that led to it


class Console(io.BufferedIOBase):
    """It holds bytes, so that the streams over it are real ones, with `reconfigure` and all."""

    def __init__(self) -> None:
        self.written = bytearray()
        self._untyped: list[str] = []
        self._listening = False  # noting where each line comes from is slow, so few judges do
        self._response: list[tuple[bytes, Place]] = []

    def type(self, lines: Sequence[str]) -> None:
        """Begin a run in which these lines are typed. The next input() after them ends it."""
        self._untyped, self._listening, self._response = list(lines), True, [(b"", ())]

    def input(self, prompt: object = "", /) -> str:
        """Python's own input(), except that the prompt is no part of the response."""
        sys.stdout.flush()
        self.written += str(prompt).encode(errors="backslashreplace")
        return builtins.input()

    def response(self) -> list[tuple[str, Place]]:
        """The lines that were printed after the last typed one, and where each came from."""
        lines = [(line.decode(errors="replace"), place) for line, place in self._response if line]
        return [(as_shown(line), place) for line, place in lines]

    def open(self) -> io.TextIOWrapper:
        stream: Any = self
        return io.TextIOWrapper(stream, "utf-8", "backslashreplace", "\n", write_through=True)

    def text(self) -> str:
        return as_shown(self.written.decode(errors="replace"))

    def shown(self) -> str:
        text = self.text()
        if len(text) <= MOST_SHOWN:
            return text
        return "\n".join([text[:MOST_SHOWN], _("... and more, which is not shown."), ""])

    def shown_length(self) -> int:
        """How much of `shown` is out so far."""
        return min(len(self.text()), MOST_SHOWN)

    def write(self, content: Any) -> int:
        self.written += content
        if len(self.written) > 4 * _KEPT:
            del self.written[_KEPT:-_KEPT]
        if self._listening and content:
            self._note(bytes(content))
        return len(content)

    def _note(self, content: bytes) -> None:
        response, place = self._response, _place()
        first, *others = content.split(b"\n")
        if first:
            response[-1] = (response[-1][0] + first)[-_KEPT:], place
        if others:
            response += [(other, place) for other in others]
            del response[_MOST_LINES:-_MOST_LINES]

    def read(self, _size: int | None = -1) -> bytes:
        if not self._untyped:
            sentence = _("input() can't be used here, as nobody is there to type.")
            advice = _(
                "The judge gives your code all that it needs to know: read the challenge again."
            )
            raise Mistake("input", sentence, advice)
        typed = f"{self._untyped.pop(0)}\n".encode()
        self.written += typed  # as a terminal shows what is typed
        self._response = [(b"", ())]
        return typed

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """The next run needs it too."""

    read1, writable = read, readable


def _place() -> Place:
    place: Place = ()
    frame: FrameType | None = sys._getframe(3)  # the caller of Console.write
    while frame:
        if frame.f_code.co_filename == FILENAME:
            place = (frame.f_lineno, *place)
            if frame.f_code.co_name == "<module>":
                break
        frame = frame.f_back
    return place
