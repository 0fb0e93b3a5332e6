"""A learner's mistakes, each put in a sentence that points to their own line."""

import re
import traceback

from parlour.lab.verdict import Verdict
from parlour.text import printable

FILENAME = "<your code>"
DIVIDING = "Use // to divide, as / gives a number with a decimal point."

# Python's own message comes first, as that is what a learner will meet elsewhere. The first
# kind that fits supplies the advice.
_ADVICE: dict[type[BaseException], str] = {
    IndentationError: "The lines of a block start with the same spaces: four more after a colon.",
    SyntaxError: "Python can't read this. Check the colons, brackets and quotes, here and above.",
    UnboundLocalError: "That name is used before this function has given it a value.",
    NameError: "Check the spelling. A name needs a value before it is used, and text needs quotes.",
    IndexError: "A list of three items has the places 0, 1 and 2. An empty list has none.",
    KeyError: "That key is not in the dict or set.",
    TypeError: "A value is of the wrong kind for what is done with it. Try printing it first.",
    AttributeError: "That kind of value has no such method. Check the spelling, and print it.",
    ZeroDivisionError: "The number after /, // or % was 0.",
    ImportError: "A strategy is one file, and can count on the usual standard library only.",
}
_ENDINGS: dict[type[BaseException], tuple[str, str]] = {
    RecursionError: (
        "The recursion went too deep.",
        "A function that calls itself needs a case where it stops, and must get nearer to it.",
    ),
    MemoryError: (
        "Your code ran out of memory.",
        "Look for a list that grows for ever, or one that is far too big.",
    ),
    SystemExit: ("Your code tried to exit.", "Give your answer with return."),
}


class Mistake(BaseException):
    """It is no Exception, so a learner's `except Exception` doesn't hide it from them."""

    def __init__(self, sentence: str, advice: str = "", line: int = 0) -> None:
        self.sentence, self.advice, self.line = sentence, advice, line

    def verdict(self) -> Verdict:
        place = f"Line {self.line}: " if self.line else ""
        sentence = place + self.sentence
        return {"met": False, "sentence": sentence, "line": self.line, "advice": self.advice}


def explain(error: BaseException) -> Mistake:
    """Whatever a learner's code raised, as a mistake on the last of their lines that ran."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [0, *(line for frame, line in frames if frame.f_code.co_filename == FILENAME)]
    if isinstance(error, Mistake):
        return Mistake(error.sentence, error.advice, error.line or lines[-1])
    if type(error) in _ENDINGS:
        return Mistake(*_ENDINGS[type(error)], lines[-1])
    advice = next((words for kind, words in _ADVICE.items() if isinstance(error, kind)), "")
    if isinstance(error, TypeError) and re.search(
        "'float' object cannot|slice indices|not float", str(error)
    ):
        advice = f"A whole number is needed here. {DIVIDING}"
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        lines.append(error.lineno or 0)
        if error.msg == "invalid syntax" and re.match(r"\s*el(if|se)\b", error.text or ""):
            advice = "An elif or an else must start exactly under its if."
    return Mistake(_message(error), advice, lines[-1])


def inconsistent(function: str, first: str, second: str) -> Mistake:
    return Mistake(
        f"{function} did different things in the same position: first {first}, then {second}.",
        "It is called many times, so it must not use chance, or remember its earlier calls.",
    )


def bad_return(function: str, returned: object, wanted: str) -> Mistake:
    if returned is None:
        advice = f"Every way through the function must end in a return, with {wanted}."
        return Mistake(f"{function} ended without returning an answer.", advice)
    return Mistake(f"{function} returned {show(returned)}, but it must return {wanted}.")


def show(value: object) -> str:
    """A learner's value as they would write it, short enough for a sentence."""
    try:
        return _shorten(f'"{value}"' if isinstance(value, str) else repr(value), 60)
    except Exception:  # its own __repr__ is broken, or it has too many digits to print
        return f"<{type(value).__name__}>"


def _message(error: BaseException) -> str:
    # Unlike str(error), this has Python's "Did you mean". A syntax error's place is indented.
    lines = traceback.TracebackException.from_exception(error).format_exception_only()
    message = _shorten(next(line for line in lines if not line.startswith(" ")).strip(), 300)
    return message if message.endswith((".", "?", "!")) else f"{message}."


def _shorten(text: str, longest: int) -> str:
    return printable(text if len(text) <= longest else f"{text[: longest - 3]}...")
