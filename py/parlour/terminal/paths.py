"""Finding the file that a player means, and writing one without ever leaving it half done."""

import errno
import os
import re
import shutil
import sys
from pathlib import Path

from parlour.text import printable


def typed_path(text: str) -> Path:
    """A path as typed or dragged into a terminal: perhaps quoted or escaped, or with a ~."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace(r"'\''", "'")  # how a shell quotes a quote
    elif sys.platform != "win32" and not os.path.lexists(text):
        text = re.sub(r"\\([^A-Za-z0-9])", r"\1", text)  # macOS drags in my\ list.txt
    # Unlike Path's method, this leaves an unknown ~name alone.
    return Path(os.path.expanduser(text))  # noqa: PTH111


def write_whole(path: Path, text: str) -> None:
    """Write beside the file and swap it in, so that a failure leaves the old one whole."""
    path = Path(os.path.realpath(path))  # a link stays a link
    # A swap would succeed on a read-only file or a device, and neither is ours to replace.
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, "It is read-only, or not a file")
    draft = path.with_name(f".parlour-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def failure(verb: str, path: Path | str, error: OSError | ValueError) -> str:
    """The sentence for a file that can't be read or written."""
    cause = (isinstance(error, OSError) and error.strerror) or str(error)
    cause = cause[:1].lower() + cause[1:].removesuffix(".")
    return f"Can't {verb} {printable(str(path))}: {cause}."
