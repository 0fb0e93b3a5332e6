"""From a file's bytes to its text."""

import codecs
import re

from parlour.eightball.rules import MOST_BYTES
from parlour.text import Refusal

_MARKS = {  # UTF-32 comes first, because its mark begins with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_BINARY = "The file is binary, not text: save it as plain text, CSV or JSON."


def decode(file: bytes, notices: list[str]) -> str:
    """The text, with every kind of line ending made a plain one."""
    if len(file) > MOST_BYTES:
        raise Refusal("The file is larger than 8 MB.")
    encoding = next((name for mark, name in _MARKS.items() if file.startswith(mark)), None)
    encoding = encoding or _unmarked_utf16(file[:2000])
    try:
        text = file.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            name = encoding.upper().removesuffix("-SIG")
            raise Refusal(f"The file is broken {name}, at byte {error.start:,}.") from None
        text = _decode_windows(file, error.start)
        notices.append("The file is not UTF-8, so it was read as Windows-1252.")
    if _is_binary(text):
        raise Refusal(_BINARY)
    for ending in ("\r\n", "\r", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    # Joining two files can leave the second one's byte-order mark at the start of a line.
    return text.replace("\n\ufeff", "\n")


def _unmarked_utf16(start: bytes) -> str | None:
    """In UTF-16, Western text has a zero in every second byte."""
    for encoding, zeros, letters in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if start[zeros::2].count(0) > len(start) / 4 > 10 * start[letters::2].count(0):
            return encoding
    return None


def _is_binary(text: str) -> bool:
    start = text[:2000]
    controls = len(re.findall("[\x00-\x08\x0e-\x1a\x1c-\x1f]", start))
    return controls > 1 and controls > len(start) / 25


def _decode_windows(file: bytes, first_bad: int) -> str:
    """Almost any bytes are valid Windows-1252, so rule out what they are more likely to be."""
    if b"\0" in file or _is_binary(file.decode("latin-1")):
        raise Refusal(_BINARY)
    as_utf8 = file.decode("utf-8", "ignore")
    wide_letters = len(as_utf8) - len(as_utf8.encode("ascii", "ignore"))
    if wide_letters >= len(file) - len(as_utf8.encode()):
        line = file.count(b"\n", 0, first_bad) + 1
        raise Refusal(f"The file is broken UTF-8, at line {line:,}.")
    # Five bytes have no letter, and no Western word has four accented letters in a row.
    if re.search(rb"[\x81\x8d\x8f\x90\x9d]|[\xc0-\xff]{4}", file):
        raise Refusal("The file is not UTF-8, UTF-16 or Windows-1252: save it as UTF-8.")
    return file.decode("cp1252")
