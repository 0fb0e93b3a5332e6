"""The screen and the keyboard that a learner's code is given."""

import io
from typing import Any

from parlour.lab.judges.mistakes import Mistake
from parlour.language import _

QUESTION = "Will it rain tomorrow?"
MOST_SHOWN = 2_000  # characters
_KEPT = 20_000  # bytes at each end of a long output. A script's answer is at the far end.


class Console(io.BufferedIOBase):
    """It holds bytes, so that the streams over it are real ones, with `reconfigure` and all."""

    def __init__(self) -> None:
        self.written = bytearray()
        self.questions = 0  # how many more times it will type one

    def open(self) -> io.TextIOWrapper:
        stream: Any = self
        return io.TextIOWrapper(stream, "utf-8", "backslashreplace", "\n", write_through=True)

    def text(self) -> str:
        return self.written.decode(errors="replace")

    def shown(self) -> str:
        text = self.text()
        if len(text) <= MOST_SHOWN:
            return text
        return "\n".join([text[:MOST_SHOWN], _("... and more, which is not shown."), ""])

    def write(self, content: Any) -> int:
        self.written += content
        if len(self.written) > 4 * _KEPT:
            del self.written[_KEPT:-_KEPT]
        return len(content)

    def read(self, _size: int | None = -1) -> bytes:
        if not self.questions:
            sentence = _("input() can't be used here, as nobody is there to type.")
            advice = _("The judge gives your code all that it needs to know: see the brief.")
            raise Mistake("input", sentence, advice)
        self.questions -= 1
        typed = f"{QUESTION}\n".encode()
        self.write(typed)  # as a terminal shows what is typed
        return typed

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        """The next run needs it too."""

    read1, writable = read, readable
