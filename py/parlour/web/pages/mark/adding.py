"""Adding pasted text and files to the sheet, one link at a time."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from parlour.language import _, ngettext
from parlour.teaching import handins
from parlour.teaching.handins import HandIn
from parlour.text import Refusal, prefaced, quote
from parlour.web.common.links import Found, Link, find_links, open_link
from parlour.web.pages.mark.draft import MarkingDraft

MOST_BYTES = 8 * 2**20  # pasted or dropped at once
MOST_LINKS = 5_000


class Batch(NamedTuple):
    text: str
    filename: str  # empty for text from the box
    links: list[Found]


class Adder:
    """`keep` stores a hand-in, or refuses it. `report` is told how many were stored."""

    def __init__(
        self, draft: MarkingDraft, keep: Callable[[HandIn], object], report: Callable[[int], object]
    ) -> None:
        self._draft, self._keep, self._report = draft, keep, report
        self._waiting = deque[Batch]()

    def add_text(self) -> bool:
        """Put the box's text in the queue. True means that `steps` has to be started."""
        if len(self._draft.hand_ins) > MOST_BYTES:
            raise Refusal(_("That is more than 8 MB: add it in parts."))
        is_idle = self._queue([("", self._draft.hand_ins)])
        if is_idle:
            self._draft.refused = []
        return is_idle

    def add_file(self, name: str, content: bytes) -> bool:
        from parlour.teaching.submissions import read_texts  # which is fetched only for this

        with prefaced(_("Can't open {name}.", name=quote(name))):
            if len(content) > MOST_BYTES:
                raise Refusal(_("The file is larger than 8 MB."))
            return self._queue(read_texts(name, content))

    def steps(self) -> Iterator[None]:
        stored: set[str] = set()
        while self._waiting:
            yield from self._add_batch(self._waiting[0], stored)
            self._waiting.popleft()
        self._report(len(stored))

    def _queue(self, texts: Iterable[tuple[str, str]]) -> bool:
        found = (Batch(text, name, _find_hand_ins(text)) for name, text in texts)
        batches, is_idle = [batch for batch in found if batch.links], not self._waiting
        if not batches:
            raise Refusal(
                _("No hand-in link was found. Paste the whole link that a pupil sent you.")
            )
        if sum(len(batch.links) for batch in batches) > MOST_LINKS:
            raise Refusal(
                ngettext(
                    "That is more than {n} link: add it in parts.",
                    "That is more than {n} links: add it in parts.",
                    MOST_LINKS,
                )
            )
        self._waiting.extend(batches)
        return is_idle

    def _add_batch(self, batch: Batch, stored: set[str]) -> Iterator[None]:
        refused_lines = set()
        for link in batch.links:
            try:
                letters, hand_in = open_link(link.fragment, _read_hand_in)
                self._keep(hand_in)
                stored.add(letters)
            except Refusal as refusal:
                refused_lines.add(link.line)
                said = _("Line {line}: {mistake}", line=str(link.line), mistake=str(refusal))
                said = f"{batch.filename}: {said}" if batch.filename else said
                self._draft.refused += [said] if said not in self._draft.refused else []
            yield
        if not batch.filename:
            self._draft.hand_ins = _without_stored(self._draft.hand_ins, batch, refused_lines)


def _read_hand_in(link: Link) -> tuple[str, HandIn]:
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
