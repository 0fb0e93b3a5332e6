"""A named list, packed small enough to travel in a link."""

import base64
import zlib

from parlour.eightball.responses import Responses
from parlour.eightball.rules import MOST_BYTES
from parlour.language import _
from parlour.text import Refusal

LONGEST_LINK = 4000  # chat and mail programs tend to cut longer ones


def pack(name: str, responses: Responses) -> str:
    """The name on a line of its own, then the list's file; compressed, in link-safe letters."""
    packed = zlib.compress(f"{name}\n{responses.text()}".encode(), level=9)
    letters = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    # Chat apps leave a closing "_" or "-" out of a link. zlib ignores what follows its checksum.
    return letters if letters[-1].isalnum() else letters + "AA"


def unpack(letters: str) -> tuple[str, bytes]:
    """The name and the list's file. zlib's checksum catches a link that was cut or mistyped."""
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(letters + "=="), MOST_BYTES)
    except (ValueError, zlib.error):
        text = b""
    if len(text) == MOST_BYTES:
        raise Refusal(_("The list in this link is larger than 8 MB."))
    if not inflater.eof:
        raise Refusal(_("This link is broken: part of its list is missing or changed."))
    name, _newline, file = text.partition(b"\n")
    return name.decode(errors="replace"), file
