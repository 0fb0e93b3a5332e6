"""The text in a file, whichever program saved it.

On a page, load the "decoding" packages before calling this.
"""

from parlour.language import _
from parlour.text import Refusal

# With every encoding to choose from, chardet garbles short Western European text.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1256"),
)


def decode(file: bytes) -> tuple[str, str]:
    """The text, without a byte-order mark at its start, and its encoding. Line ends stay."""
    import chardet  # only here, so that a game that opens no file runs without it

    encoding = chardet.detect(
        file,
        max_bytes=len(file) + 1,  # the only accent may be in the last line
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    encoding = encoding or "utf-8"  # it names none for a list that opens, like a font, with "OTTO"
    try:
        return file.decode(encoding).lstrip("\ufeff"), encoding
    except UnicodeDecodeError:
        raise Refusal(
            _("The file is binary, not text: save it as plain text, CSV or JSON.")
        ) from None
