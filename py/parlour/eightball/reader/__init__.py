"""Reads a list of responses from a file, in whatever shape people saved it.

    bytes -> text -> a guess at the settings
    text and settings -> rows of cells -> entries -> a checked list

Only the settings say how the text is read, so the player can overrule any part of the guess.
A file that can't be read at all raises Refusal; a bad line is only a problem.
"""

import re

from parlour.eightball.reader.entries import Reading, check_entries, find_entries
from parlour.eightball.reader.guess import guess_settings
from parlour.eightball.rules import MOST_BYTES
from parlour.language import _
from parlour.text import Refusal


def read_bytes(file: bytes, name: str = "") -> Reading:
    """Read a file's content. Its name, if it has one, only helps the guess."""
    text, notices = open_file(file)
    reading = check_entries(*find_entries(text, guess_settings(text, name)))
    return reading._replace(notices=notices + reading.notices)


def open_file(file: bytes) -> tuple[str, list[str]]:
    """The text, and a notice if its encoding is one that can only be guessed."""
    from parlour.decoding import decode  # pasted text doesn't need chardet

    _check_size(len(file))
    text, encoding = decode(file)
    page = encoding.removeprefix("cp")
    guessed = _("Read as Windows-{page}. If letters look wrong, save the file as UTF-8.", page=page)
    return clean_text(text), [guessed] if page != encoding else []


def clean_text(text: str) -> str:
    """The text, with every kind of line ending made a plain one."""
    _check_size(len(text))
    start = text[:2000]
    if len(re.findall("[\x00-\x08\x0e-\x1a\x1c-\x1f]", start)) > max(1, len(start) / 25):
        raise Refusal(_("The file is binary, not text: save it as plain text, CSV or JSON."))
    # Joining two files can leave the second one's byte-order mark at the start of a line.
    return re.sub("(?m)^\ufeff", "", re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text))


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(_("The file is larger than 8 MB."))
