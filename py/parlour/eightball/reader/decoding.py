"""From a file's bytes to its text."""

import json
import re

from parlour.eightball.rules import MOST_BYTES
from parlour.text import Refusal


def decode(file: bytes, notices: list[str]) -> str:
    """The text, with every kind of line ending made a plain one."""
    if len(file) > MOST_BYTES:
        raise Refusal("The file is larger than 8 MB.")
    try:
        text = file.decode(json.detect_encoding(file))
    except UnicodeDecodeError:
        text = file.decode("cp1252", "replace")
        notices.append("Read as Windows-1252. If letters look wrong, save the file as UTF-8.")
    start = text[:2000]
    if len(re.findall("[\x00-\x08\x0e-\x1a\x1c-\x1f]", start)) > max(1, len(start) / 25):
        raise Refusal("The file is binary, not text: save it as plain text, CSV or JSON.")
    # Joining two files can leave the second one's byte-order mark at the start of a line.
    return re.sub("\r\n?|[\x85\u2028\u2029]", "\n", text).replace("\n\ufeff", "\n")
