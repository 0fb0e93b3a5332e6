"""Reading links, including those that a chat, an email or a spreadsheet has altered.

What follows a link's # is its *fragment*, such as `code=V8SS-QBHM&beat=3`. Read, it is a Link.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from parlour.text import Refusal

Link = dict[str, str]  # a part with no value, such as `today`, has empty text

# A page that opens on no link needs none of these, so each is compiled only when it is first used.
# Some mail filters write # as %23, and wrap the whole link in one of their own.
# Proofpoint's writes it as -23 (version 2) or as * (version 3).
_START = r"(?i)(?:#|%(?:25)?23|html\s*(?:-23|\*|%2A))\s*(?=today|[a-z\r\n]{1,16}(?:=|[%-]3D))"
_PROOFPOINT_2 = r"[a-z\s]+(?:-26[a-z]+)?-3D[^&]*"
_PROOFPOINT_3 = r"(?a)([^/;]*)_\s*_\s*;([\w\s-]*)!"
_RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"  # from 2
_ESCAPES = r"(?i)(?:%(?:25)?[0-9a-f]{2})+"
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_DASHES = "[\u2010-\u2015\u2212]"
_FRAGMENT = r"(?a)[\w=&~+.>\s-]*"
_BREAK = r"[\s.>]+"  # > begins a quoted line of a mail
_MORE_PARTS = r"[\w-]*&\w|\w+=\w"
_MOST_BREAKS = 200

_T = TypeVar("_T")


class Found(NamedTuple):
    line: int
    fragment: str  # with the words that follow it, as a line break may have split it


def find_links(text: str) -> Iterator[Found]:
    starts, line, counted = list(re.finditer(_START, text)), 1, 0
    ends = [start.start() for start in starts[1:]] + [len(text)]
    for start, end in zip(starts, ends, strict=False):
        at = start.start()
        line, counted = line + text.count("\n", counted, at), at
        yield Found(line, text[start.end() : end])


def open_link(fragment: str, opener: Callable[[Link], _T]) -> _T:
    """Try each possible end of the link, and return the first result that isn't refused.

    A link may end at a space or a line break, or go on after it. Its checksum decides.
    """
    refusals = []
    for reading in _readings(fragment) if fragment else [""]:
        try:
            return opener(_read_parts(reading))
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def write_link(link: Link) -> str:
    return "&".join(f"{name}={value}" if value else name for name, value in link.items())


def _readings(fragment: str) -> Iterator[str]:
    """From the shortest to the longest."""
    text = re.sub(_DASHES, "-", re.sub(_INVISIBLE, "", _undo_proofpoint(_unescape(fragment))))
    kept = re.match(_FRAGMENT, text.replace("&amp;", "&").strip())
    words = re.split(_BREAK, kept[0] if kept else "", maxsplit=_MOST_BREAKS)[:_MOST_BREAKS]
    reading = ""
    for word, following in zip(words, [*words[1:], ""], strict=True):
        reading += word
        if not (following and (reading.endswith(("=", "&")) or re.match(_MORE_PARTS, following))):
            yield from dict.fromkeys([reading, reading.rstrip("_~-")])  # chats _stress_ with those


def _read_parts(reading: str) -> Link:
    parts = (part.partition("=") for part in reading.split("&") if part)
    return {name.lower(): value for name, _, value in parts}


def _undo_proofpoint(text: str) -> str:
    """Version 2 writes each escape with - for %. Version 3 moves characters to after the link."""
    if "-3D" in text and (found := re.match(_PROOFPOINT_2, text)):
        return _unescape(found[0].replace("-", "%"))
    if ";" in text and (found := re.match(_PROOFPOINT_3, text)):
        return _unescape(_put_back(found[1], moved="".join(found[2].split())))
    return text


def _put_back(text: str, moved: str) -> str:
    """A * stands for the next of the moved characters, which are in base 64, and **A for two."""
    import base64  # few links need it

    try:
        decoded = base64.urlsafe_b64decode(moved + "==").decode(errors="replace")
    except ValueError:
        return text
    characters = iter(decoded.partition("#")[2])

    def take(stars: re.Match[str]) -> str:
        return "".join(islice(characters, _RUN_LENGTHS.index(stars[1]) + 2 if stars[1] else 1))

    return re.sub(r"(?a)\*(?:\*([\w-]))?", take, text)


def _unescape(text: str) -> str:
    def decode(escapes: re.Match[str]) -> str:
        digits = re.sub("%(?:25(?=[0-9a-fA-F]{2}))?", "", escapes[0])
        return bytes.fromhex(digits).decode(errors="replace")

    return re.sub(_ESCAPES, decode, text)
