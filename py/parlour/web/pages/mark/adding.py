"""Adding pasted text and files to the sheet, one link at a time."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from parlour.language import _
from parlour.teaching import handins
from parlour.teaching.handins import HandIn
from parlour.text import Refusal, prefaced, quote
from parlour.web.common.links import Found, Link, find_links, open_link
from parlour.web.pages.mark.draft import MarkingDraft

MOST_BYTES = 8 * 2**20  # pasted or dropped at once
MOST_LINKS = 2_000


class Batch(NamedTuple):
    text: str
    filename: str  # empty for text from the box
    links: list[Found]


class Adder:
    """`keep` stores a hand-in, or refuses it."""

    def __init__(self, draft: MarkingDraft, keep: Callable[[str, HandIn], object]) -> None:
        self._draft, self._keep = draft, keep
        self._waiting = deque[Batch]()

    def add(self, text: str, filename: str = "") -> bool:
        """Put some text in the queue. True means that `steps` has to be started."""
        if len(text) > MOST_BYTES:
            raise Refusal(_("That is more than 8 MB: add it in parts."))
        links = _find_hand_ins(text)
        if not links:
            failure = _("Can't open {name}.", name=quote(filename)) if filename else ""
            with prefaced(failure):
                raise Refusal(_("It holds no hand-in link."))
        if len(links) > MOST_LINKS:
            raise Refusal(_("That is more than {most} links: add it in parts.", most=MOST_LINKS))
        is_idle = not self._waiting
        if is_idle and not filename:
            self._draft.refused = []
        self._waiting.append(Batch(text, filename, links))
        return is_idle

    def steps(self) -> Iterator[None]:
        while self._waiting:
            yield from self._add_batch(self._waiting[0])
            self._waiting.popleft()

    def _add_batch(self, batch: Batch) -> Iterator[None]:
        refused_lines = set()
        for link in batch.links:
            try:
                self._keep(*open_link(link.fragment, read_hand_in))
            except Refusal as refusal:
                refused_lines.add(link.line)
                said = _("Line {line}: {mistake}", line=str(link.line), mistake=str(refusal))
                said = f"{batch.filename}: {said}" if batch.filename else said
                self._draft.refused += [said] if said not in self._draft.refused else []
            yield
        if not batch.filename:
            self._draft.hand_ins = _without_stored(self._draft.hand_ins, batch, refused_lines)


def read_hand_in(link: Link) -> tuple[str, HandIn]:
    """The encoded text of a hand-in, which is what is stored, and the hand-in itself."""
    letters = link.get("handin", "").lower()
    return letters, handins.read_link(letters)


def _without_stored(box: str, batch: Batch, refused_lines: set[int]) -> str:
    """The box's text without the lines that were stored. It may have been edited since Add."""
    starts, lines = {link.line for link in batch.links}, batch.text.split("\n")
    staying, is_refused = [], False
    for number, line in enumerate(lines, start=1):
        # A link may be wrapped, so its lines go on until the next link begins.
        is_refused = number in refused_lines if number in starts else is_refused
        staying += [line] if is_refused else []
    added = set(lines)
    return "\n".join(staying + [line for line in box.split("\n") if line not in added]).strip()


def _find_hand_ins(text: str) -> list[Found]:
    """A line that names this page but holds no link has a damaged one."""
    text = re.sub(r"(mark\.html)(\s+)(#)", r"\1\3\2", text)  # a line break before the #
    found = [link for link in find_links(text) if link.fragment.lower().startswith("handin")]
    named = {at for at, line in enumerate(text.split("\n"), start=1) if "mark.html" in line}
    return sorted(found + [Found(at, "") for at in named - {link.line for link in found}])
