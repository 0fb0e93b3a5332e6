"""A learner's mistakes, each put in a sentence that points to their own line."""

import ast
from types import FrameType

from parlour.lab.verdict import Verdict
from parlour.language import N_, _
from parlour.text import printable

FILENAME = "<your code>"  # each other file of a program is compiled with its name after this
DIVIDING = N_("Use // to divide, as / gives a number with a decimal point.")


class Mistake(BaseException):
    """It is no Exception, so a learner's `except Exception` doesn't hide it from them."""

    file = ""  # that the line is in, unless it is the program's own code

    def __init__(self, fault: str, sentence: str, advice: str = "", line: int = 0) -> None:
        self.fault, self.sentence, self.advice, self.line = fault, sentence, advice, line

    def __str__(self) -> str:
        if self.file:
            # Translators: {mistake} is a whole sentence.
            message = N_("{file}, line {line}: {mistake}")
            return _(message, file=self.file, line=str(self.line), mistake=self.sentence)
        # Translators: {mistake} is a whole sentence.
        placed = _("Line {line}: {mistake}", line=str(self.line), mistake=self.sentence)
        return placed if self.line else self.sentence

    @property
    def fatal(self) -> bool:
        """Whether it would be too slow, or mean nothing, to go on to the other cases."""
        return self.fault in ("endless", "slow", "too-big", "remembers", "reaches")

    def verdict(self) -> Verdict:
        said: Verdict = {"met": False, "sentence": str(self), "advice": self.advice}
        return said | {"fault": self.fault, "line": self.line}


def is_own(filename: str | None) -> bool:
    """Whether code that was compiled under this name is the learner's."""
    return str(filename).startswith(FILENAME)


def own_frames(frame: FrameType | None) -> list[FrameType]:
    """The learner's calls that are under way, innermost first."""
    frames = []
    while frame:
        if is_own(frame.f_code.co_filename):
            frames.append(frame)
        frame = frame.f_back
    return frames


def inconsistent(sentence: str) -> Mistake:
    advice = _(
        "The judge calls your function many times. Start fresh each time: don't use anything "
        "saved from an earlier call."
    )
    return Mistake("remembers", sentence, advice)


def bad_answer(function: str, answer: object, wanted: str) -> Mistake:
    """A script has no `function`. `wanted` is a message that names the right form."""
    places = {"function": function, "answer": show(answer), "wanted": _(wanted)}
    if function and answer is None:
        sentence = N_("{function} ended without returning an answer.")
        advice = _(
            "Whichever if or else it takes, the function must reach a return, with {wanted}.",
            **places,
        )
    elif function:
        sentence, advice = N_("{function} returned {answer}, but it must return {wanted}."), ""
    elif answer is None:
        sentence = N_("The script ended without printing an answer.")
        advice = _(
            "Whichever if or else it takes, the script must reach a print, with {wanted}.", **places
        )
    else:
        sentence = N_("The last line printed is {answer}, but it must be {wanted}.")
        advice = _("Print the answer last, on a line of its own.")
    return Mistake("no-answer", _(sentence, **places), advice)


def crowded_answer(line: str, answer: str) -> Mistake:
    """A script's last line holds its answer, which is given as code, and other things too."""
    sentence = _("The last line printed is {line}, which is more than the answer.", line=show(line))
    advice = _(
        "Print the answer alone, with no other words or signs: {code}", code=f"print({answer})"
    )
    return Mistake("no-answer", sentence, advice)


def show_code(node: ast.expr) -> str:
    return shorten(ast.unparse(node).replace("'", '"'), 60)


def show(value: object) -> str:
    """A learner's value as they would write it, short enough for a sentence."""
    try:
        return shorten(f'"{value}"' if isinstance(value, str) else repr(value), 60)
    except Exception:  # its own __repr__ is broken, or it has too many digits to print
        return f"<{type(value).__name__}>"


def shorten(text: str, longest: int) -> str:
    return printable(text if len(text) <= longest else f"{text[: longest - 3]}...")
