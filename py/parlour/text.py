"""Text that players write, the sentences that refuse it, and text about numbers."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from parlour.language import N_, _, ngettext, sentences

# Control characters, line breaks, the byte-order mark and lone surrogates.
_FORBIDDEN = "[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]"


class Refusal(ValueError):  # noqa: N818 (it is no error)
    """Why something can't be done, in a sentence for the player. Any other exception is a bug."""


class TextRule(NamedTuple):
    """How long a kind of text may be, and the messages that refuse it."""

    longest: int
    empty: str
    too_long: Callable[..., str]  # given the length, and `longest`
    control: str  # with {code}

    def check(self, text: str, **places: object) -> str:
        """Return the text trimmed, or refuse it."""
        text = text.strip()
        if not text:
            raise Refusal(_(self.empty, **places))
        if len(text) > self.longest:
            raise Refusal(self.too_long(len(text), longest=self.longest, **places))
        if not text.isprintable() and (found := re.search(_FORBIDDEN, text)):
            raise Refusal(_(self.control, code=f"U+{ord(found[0]):04X}", **places))
        return text


NAME = TextRule(
    60,
    N_("The name is empty."),
    lambda n, **places: ngettext(
        "The name is too long: it has {n} character, and the limit is {longest}.",
        "The name is too long: it has {n} characters, and the limit is {longest}.",
        n,
        **places,
    ),
    N_("The name has a hidden control character ({code}): type it again."),
)


def fold_name(name: str) -> str:
    """A name without the letter case and the extra spaces, which make no difference."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def same_name(one: str, other: str) -> bool:
    return fold_name(one) == fold_name(other)


@contextmanager
def prefaced(failure: str) -> Iterator[None]:
    """Put a sentence that says what failed before any refusal, which says why."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(sentences(failure, str(refusal))) from None


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that a terminal can't obey them."""
    return re.sub(_FORBIDDEN, lambda found: ascii(found[0])[1:-1], text)


def quote(text: str) -> str:
    """A stranger's text, made short and safe enough to stand in a sentence."""
    return f'"{printable(text if len(text) <= 60 else text[:57] + "...")}"'


def percent(part: int, whole: int) -> int:
    """To the nearest percent. Halves go up, as is taught in school: 5 of 8 is 63."""
    return (200 * part + whole) // (2 * whole)
