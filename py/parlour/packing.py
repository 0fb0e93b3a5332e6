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
    """zlib's checksum catches a link that was cut or mistyped."""
    inflater = zlib.decompressobj()
    try:
        padded = letters[:most_letters] + "=" * (-len(letters) % 8)
        content = inflater.decompress(base64.b32decode(padded, casefold=True), most_bytes)
    except (ValueError, zlib.error):
        content = b""
    if len(letters) > most_letters or len(content) == most_bytes:
        raise Refusal(_("It is too big."))
    if not inflater.eof:
        raise Refusal(_("Part of it is missing or changed."))
    return saved.loads(content.decode(errors="replace"))
