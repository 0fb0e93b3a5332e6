"""A strategy's file, and how long it may be."""

import json

from parlour.text import Refusal

_LONGEST = 100_000  # characters
_TOO_LONG = f"A strategy can be at most {_LONGEST:,} characters long."
MOST_BYTES = 4 * _LONGEST


def check_length(code: str) -> None:
    if len(code) > _LONGEST:
        raise Refusal(_TOO_LONG)


def read_code(content: bytes) -> str:
    """The text of a file. Windows PowerShell writes a redirected starter as UTF-16."""
    if len(content) > MOST_BYTES:
        raise Refusal(_TOO_LONG)
    try:
        code = content.decode(json.detect_encoding(content)).replace("\r\n", "\n")
    except UnicodeDecodeError:
        code = None
    if code is None or "\0" in code:
        raise Refusal("It is not UTF-8 text: save it as UTF-8.")
    check_length(code)
    return code
