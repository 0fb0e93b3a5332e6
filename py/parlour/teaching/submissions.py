"""The text in the files that schools' tools give a teacher, in which to look for hand-ins.

On a page, load the "office" and "decoding" packages before importing this.
"""

import email
import email.policy
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import partial
from io import BytesIO

from parlour.decoding import decode
from parlour.language import _, ngettext
from parlour.teaching import documents
from parlour.text import Refusal

MOST_UNPACKED = 32 * 2**20  # bytes
MOST_FILES = 2_000
MOST_DEPTH = 4  # such as a document, in a pupil's zip, in the class's zip, in a mail

_ZIP = b"PK\x03\x04"
_MAIL = rb"(?im)^(mime-version|content-transfer-encoding):"
_HEADERS = rb"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*)+"
_HTML = r"(?i)\s*<(!doctype html|html|body|div|p)[\s>]"
_HOLDS_NO_LINK = (
    r"(?i)(^|/)(__MACOSX/|\.[^/]*$|Thumbs\.db$)|(/|\.(png|jpe?g|gif|webp|heic|mp[34]|mov))$"
)


def read_texts(name: str, content: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of a file, or of each file in it. One that can't be read has no text.

    A file that unpacks to too much is refused whole, before any text is given.
    """
    return iter(list(_Unpacker().read(name, content, depth=0)))


class _Unpacker:
    """Reads one file, and counts all that comes out of it."""

    def __init__(self) -> None:
        self._bytes = self._files = self._characters = 0

    def read(self, name: str, content: bytes, depth: int) -> Iterator[tuple[str, str]]:
        is_zip, is_mail = content.startswith(_ZIP), _is_mail(content)
        if depth >= MOST_DEPTH and (is_zip or is_mail):
            raise Refusal(_("It has too many files inside one another: unpack it first."))
        try:
            if is_zip:
                yield from self._read_zip(name, content, depth + 1)
            elif is_mail:
                yield from self._read_mail(name, content, depth + 1)
            else:
                yield name, self._read_text(name, content)
        except Refusal:
            raise
        except Exception:  # the libraries have no one error for a damaged file
            yield name, ""

    def _read_text(self, name: str, content: bytes, is_html: bool = False) -> str:
        try:
            text, _encoding = decode(content)
        except Refusal:  # one binary file must not refuse the zip that it is in
            return ""
        if is_html or name.lower().endswith((".html", ".htm")) or re.match(_HTML, text):
            return self._join(documents.read_html(text))
        return text

    def _read_zip(self, name: str, content: bytes, depth: int) -> Iterator[tuple[str, str]]:
        archive = zipfile.ZipFile(BytesIO(content))
        paths, read_part = archive.namelist(), partial(self._read_part, archive)
        is_office = "[Content_Types].xml" in paths
        self._count(files=0 if is_office and len(paths) <= MOST_FILES else len(paths))
        if "xl/workbook.xml" in paths:
            yield name, self._join(documents.read_excel(paths, read_part))
        elif is_office:
            yield name, self._join(documents.read_word(paths, read_part))
        else:
            entries = [each for each in archive.infolist() if _may_hold_a_link(each.filename)]
            self._count(size=sum(entry.file_size for entry in entries))
            for entry in entries:
                yield from self.read(f"{name}/{entry.filename}", _extract(archive, entry), depth)

    def _read_part(self, archive: zipfile.ZipFile, path: str) -> bytes:
        entry = archive.getinfo(path)
        self._count(size=entry.file_size)
        return _extract(archive, entry)

    def _read_mail(self, name: str, content: bytes, depth: int) -> Iterator[tuple[str, str]]:
        """Its bodies make one text, and each attachment is a file of its own."""
        mail, bodies = email.message_from_bytes(content, policy=email.policy.default), []
        for part in mail.walk():
            payload, filename = part.get_payload(decode=True), part.get_filename()
            self._count(files=1)
            if not isinstance(payload, bytes) or part.get_content_maintype() == "image":
                continue
            self._count(size=len(payload))
            if not filename:
                bodies.append(self._read_text("", payload, part.get_content_subtype() == "html"))
            elif _may_hold_a_link(filename):
                yield from self.read(f"{name}/{filename}", payload, depth)
        yield name, "\n".join(bodies)

    def _join(self, pieces: Iterable[str]) -> str:
        """These are counted too, as a small workbook can show one long text in every cell."""
        kept = []
        for piece in pieces:
            self._count(characters=len(piece))
            kept.append(piece)
        return "".join(kept)

    def _count(self, size: int = 0, files: int = 0, characters: int = 0) -> None:
        self._bytes += size
        self._files += files
        self._characters += characters
        if max(self._bytes, self._characters) > MOST_UNPACKED:
            most = MOST_UNPACKED // 2**20
            raise Refusal(_("It unpacks to more than {most} MB: add it in parts.", most=most))
        if self._files > MOST_FILES:
            raise Refusal(
                ngettext(
                    "It holds more than {n} file: add it in parts.",
                    "It holds more than {n} files: add it in parts.",
                    MOST_FILES,
                )
            )


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more than the size that it claims, and nothing if it is damaged or has a password."""
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return b""  # zipfile unpacks the other methods without any limit
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size)
    except Exception:
        return b""


def _is_mail(content: bytes) -> bool:
    headers = re.match(_HEADERS, content[: 2**16])
    return bool(headers and re.search(_MAIL, headers[0]))


def _may_hold_a_link(path: str) -> bool:
    return not re.search(_HOLDS_NO_LINK, path)
