"""A program's file, and how long it may be."""

import json
from importlib.util import decode_source

from parlour.language import _, ngettext
from parlour.text import Refusal

_LONGEST = 100_000  # characters
MOST_BYTES = 4 * _LONGEST


def check_length(code: str) -> None:
    if len(code) > _LONGEST:
        raise _too_long()


def read_code(content: bytes) -> str:
    """The text of a file. Windows PowerShell writes a redirected starter as UTF-16."""
    if len(content) > MOST_BYTES:
        raise _too_long()
    try:
        code = _decode(content).replace("\r\n", "\n")
    except (UnicodeError, SyntaxError, LookupError):
        code = None
    if code is None or "\0" in code:
        raise Refusal(_("It is not UTF-8 text: save it as UTF-8."))
    check_length(code)
    return code


def _too_long() -> Refusal:
    return Refusal(
        ngettext(
            "A program’s file can be at most {n} character long.",
            "A program’s file can be at most {n} characters long.",
            _LONGEST,
        )
    )


def _decode(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return decode_source(content)  # by the file's own "coding:" line, as Python would
