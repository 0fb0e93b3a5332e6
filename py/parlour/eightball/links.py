"""A named list, packed small enough to travel in a link."""

import base64
import zlib

from parlour.eightball.responses import Responses
from parlour.eightball.rules import MOST_BYTES
from parlour.language import _
from parlour.packing import inflate
from parlour.text import Refusal

LONGEST_LINK = 4000  # chat and mail programs tend to cut longer ones


def pack(name: str, responses: Responses) -> str:
    """The name on a line of its own, then the list's file; compressed, in link-safe letters."""
    packed = zlib.compress(f"{name}\n{responses.text()}".encode(), level=9)
    letters = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    # Chat apps leave a closing "_" or "-" out of a link. zlib ignores what follows its checksum.
    return letters if letters[-1].isalnum() else letters + "AA"


def unpack(letters: str) -> tuple[str, str]:
    """The name and the list's file."""
    too_big = _("The list in this link is larger than 8 MB.")
    broken = _("This link is broken: part of its list is missing or changed.")
    try:
        packed = base64.urlsafe_b64decode(letters + "==")
    except ValueError:
        raise Refusal(broken) from None
    text = inflate(packed, MOST_BYTES, too_big, broken).decode(errors="replace")
    name, _newline, file = text.partition("\n")
    return name, file
