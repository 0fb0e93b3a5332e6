"""Text that players write, and text about numbers."""

import re

# Control characters, line breaks, the byte-order mark and lone surrogates.
_FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff\ud800-\udfff]")


def check_text(text: str, subject: str, longest: int) -> str:
    """Return the text trimmed, or refuse it in a sentence about `subject`."""
    text = text.strip()
    if not text:
        raise ValueError(f"{subject} is empty.")
    if len(text) > longest:
        raise ValueError(f"{subject} is too long: {len(text):,} characters, over {longest}.")
    if found := _FORBIDDEN.search(text):
        raise ValueError(f"{subject} holds a control character (U+{ord(found[0]):04X}).")
    return text


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that a terminal can't obey them."""
    return _FORBIDDEN.sub(lambda found: ascii(found[0])[1:-1], text)


def quote(text: str) -> str:
    """A stranger's text, made short and safe enough to stand in a sentence."""
    return f'"{printable(text if len(text) <= 60 else text[:57] + "...")}"'


def because(failure: str, cause: str) -> str:
    """One sentence from two, as in "Can't read it: the file is empty"."""
    return f"{failure}: {cause[:1].lower()}{cause[1:].removesuffix('.')}."


def plural(number: int, one: str, many: str = "") -> str:
    """'1 ball', '1,000 balls'."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"
