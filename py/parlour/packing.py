"""A record as the letters of a link. Base 32 has no punctuation for a chat program to drop."""

import base64
import zlib

from parlour import saved
from parlour.language import _
from parlour.text import Refusal


def write_letters(fields: saved.Fields) -> str:
    packed = zlib.compress(saved.dumps(fields).encode(errors="replace"), level=9)
    return base64.b32encode(packed).decode().rstrip("=").lower()


def read_letters(letters: str, most_letters: int, most_bytes: int) -> saved.Fields:
    too_big, broken = _("It is too big."), _("Part of it is missing or changed.")
    if len(letters) > most_letters:
        raise Refusal(too_big)
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError:
        raise Refusal(broken) from None
    return saved.loads(inflate(packed, most_bytes, too_big, broken).decode(errors="replace"))


def inflate(packed: bytes, most_bytes: int, too_big: str, broken: str) -> bytes:
    """Decompress a link's bytes, or refuse them with one of the two sentences.

    It stops at `most_bytes`, so that a small link can't fill the memory. zlib's checksum catches a
    link that was cut or mistyped.
    """
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(packed, most_bytes)
    except zlib.error:
        raise Refusal(broken) from None
    if len(content) == most_bytes:
        raise Refusal(too_big)
    if not inflater.eof:
        raise Refusal(broken)
    return content
