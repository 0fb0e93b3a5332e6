"""What every page's state has: its address, its drafts, its notes, its dialog and its jobs."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import ClassVar, NamedTuple

from parlour import saved
from parlour.language import N_, _
from parlour.storage.keys import is_desk_name, read_desk, stem_of
from parlour.text import Refusal
from parlour.web.links import Link, open_link, write_link
from parlour.web.visit import Visit

SLICE = 0.025  # seconds of a long job between two turns of the browser
_NOT_YOURS = N_("This is a pupil’s class work. Give your name to open yours.")


class Said(NamedTuple):
    words: str
    serial: int  # tells it from the same words said before


class Focus(NamedTuple):
    id: str
    serial: int


class Question(NamedTuple):
    words: str
    verb: str
    action: Callable[[], object]
    stands: Callable[[], bool]  # is the thing that it asks about still as it was?


class State:
    """A page without its browser. It begins with `arrive`, and all else goes through `perform`."""

    PAGE: ClassVar[str]
    FIELDS: ClassVar[Mapping[str, str]] = {}  # what each field and menu holds at first, by its id
    LASTING: ClassVar[tuple[str, ...]] = ()  # parts of the address that stay as the work changes

    def __init__(self, visit: Visit) -> None:
        self.visit, self.desk = visit, visit.desk()
        self.address: Link = {}
        self.steps = 0  # how often the address has changed in a way that Back should undo
        self.broken = ""  # why the link can't be opened. The page then shows nothing else.
        self.typed = dict(self.FIELDS)  # lasts as long as the tab
        self.unfolded: set[str] = set()  # likewise: the ids of the <details> that are open
        self.draft: saved.Fields = {}  # likewise, but each piece of work has its own
        self.notes: dict[str, Said] = {}  # by the id of the place where each is shown
        self.dialog = ""
        self.question: Question | None = None
        self.focus: Focus | None = None
        self.resumed = False  # it opened on a save, which the loading page could not show
        self.jobs: dict[str, Iterator[None]] = {}
        self._serials = count()

    # What a page overrides.

    def follow(self, link: Link) -> None:
        """Open what a link names, or raise Refusal. With no link, choose what to show."""
        if link:
            raise Refusal(_("This link is broken: it holds nothing that this page can open."))

    def update(self) -> None:
        """Bring everything up to date with the address and with storage.

        It runs before and after each action, and whenever another tab has saved something.
        """

    def worked_on(self) -> None:
        """The player has done something at the work that is on show."""

    def leave(self) -> None:
        """The player has gone to another page."""

    # The address.

    @property
    def coached(self) -> bool:
        return self.address.get("coach") != "off"

    @property
    def redirect(self) -> str:
        """Where to go instead, if this desk is not that of the pupil who is at this tab."""
        owner = read_desk(self.desk.name)[0]
        return f"class.html#pupil={owner}" if owner and owner != stem_of(self.visit.pupil) else ""

    def arrive(self, fragment: str, dialog: str = "") -> None:
        """The browser has come to an address: by a link, a reload, Back or Forward."""
        self.broken, self.dialog, self.question, steps = "", "", None, self.steps
        self.notes.clear()
        try:
            self._open(fragment)
        except Refusal as refusal:
            self.broken = str(refusal)
        else:
            self.dialog, self.steps = self.dialog or dialog, steps
            self.perform()

    def go(self, link: Link, replace: bool = False) -> None:
        """Show another piece of work. Unless this is to `replace` it, Back returns to this one."""
        address = link | self._lasting(self.address)
        if address != self.address:
            self._keep_drafts()
            self.steps += bool(self._work(self.address)) and not replace
            self.address, self.dialog = address, self.dialog if replace else ""
            self.draft = self._read_draft()

    def amend(self, **parts: str | None) -> None:
        """Change parts of the address of the same piece of work. None removes one."""
        self.visit.drafts.remove(self._draft_id())
        address = {**self.address, **parts}
        self.address = {name: part for name, part in address.items() if part is not None}

    def _open(self, fragment: str) -> None:
        """A bare address opens what this tab last showed on the page, if that is still there."""
        if not fragment and (last := (self.visit.drafts.get(self.PAGE) or {}).get("address")):
            with suppress(Refusal):
                return open_link(last, self._enter)
        return open_link(fragment, self._enter)

    def _enter(self, link: Link) -> None:
        if "desk" in link and not is_desk_name(link["desk"]):
            raise Refusal(_("This link is broken: part of it is missing or changed."))
        self.address, self.desk = link, self.visit.desk(link.get("desk", ""))
        if self.redirect:
            raise Refusal(_(_NOT_YOURS))
        kept = self.visit.drafts.get(self._typing_id()) or {}
        self.typed = {id: kept.get("typed", {}).get(id, first) for id, first in self.FIELDS.items()}
        self.unfolded |= set(kept.get("unfolded", ()))
        self.draft = self._read_draft()
        self.follow(self._work(link))

    def _lasting(self, link: Link) -> Link:
        names = (*self.LASTING, *(("desk", "coach") if "desk" in link else ()))
        return {name: link[name] for name in names if name in link}

    def _work(self, link: Link) -> Link:
        """The parts that name the piece of work."""
        return {name: part for name, part in link.items() if name not in self._lasting(link)}

    def _typing_id(self) -> str:
        return f"{self.PAGE}{self.desk.name and '/'}{self.desk.name}"

    def _draft_id(self) -> str:
        return f"{self._typing_id()}#{write_link(self._work(self.address))}"

    def _read_draft(self) -> saved.Fields:
        return dict(self.visit.drafts.get(self._draft_id()) or {})

    def _keep_drafts(self) -> None:
        drafts = self.visit.drafts
        typed = {id: text for id, text in self.typed.items() if text != self.FIELDS.get(id)}
        page = {
            "typed": typed,
            "unfolded": sorted(self.unfolded),
            "address": write_link(self.address),
        }
        for id, draft in ((self._typing_id(), page), (self._draft_id(), self.draft)):
            if any(draft.values()):
                drafts.put(id, dict(draft))
            elif drafts.get(id):
                drafts.remove(id)

    # Actions and jobs.

    def perform(self, action: Callable[[], object] | None = None, place: str = "status") -> None:
        """Do something, or only update. A refusal becomes the note in `place`."""
        if self.redirect:  # Back can wake a page after someone else has given their name
            self.broken = _(_NOT_YOURS)
        if self.broken:
            return
        self.update()
        if self.question and not self.question.stands():
            self.question = None
        if action:
            self._act(action, place)
        if self.jobs:
            self._run_jobs()
            self.update()
        self._keep_drafts()

    def _act(self, action: Callable[[], object], place: str) -> None:
        self.notes.pop(place, None)
        draft = self.draft  # another piece of work would have another
        try:
            action()
        except Refusal as refusal:
            self.say(str(refusal), place)
            self.update()
        else:
            self.update()
            if self.draft is draft:
                self.worked_on()

    def start_job(self, name: str, steps: Iterator[None]) -> None:
        """Run a generator, a slice at a time, in place of any other job of that name."""
        self.jobs[name] = steps

    def _run_jobs(self) -> None:
        deadline = time.monotonic() + SLICE
        for name, steps in list(self.jobs.items()):
            if any(time.monotonic() > deadline for _step in steps):
                return
            if self.jobs.get(name) is steps:
                del self.jobs[name]

    def type(self, field: str, text: str) -> None:
        self.typed[field] = text

    def unfold(self, id: str, unfolded: bool = True) -> None:
        self.unfolded = self.unfolded - {id} | ({id} if unfolded else set())

    # What the page says and asks.

    def say(self, words: str, place: str = "status") -> None:
        self.notes[place] = Said(words, next(self._serials))

    def focus_on(self, id: str) -> None:
        self.focus = Focus(id, next(self._serials))

    def open(self, dialog: str) -> None:
        """What was said in a dialog before is forgotten. What the page itself says stays."""
        self.dialog = dialog
        self.notes = {place: said for place, said in self.notes.items() if place == "status"}

    def return_to(self, dialog: str) -> None:
        """Back has closed a dialog, or Forward has opened it again."""
        self.dialog, self.question = dialog, None

    def close(self) -> None:
        """Close whichever is on top: the question, or the dialog."""
        if self.question:
            self.question = None
        else:
            self.dialog = ""

    def ask(
        self,
        words: str,
        verb: str,
        action: Callable[[], object],
        about: Callable[[], object] = lambda: None,
    ) -> None:
        """Do it only if the player confirms. If what `about` gives changes, the question goes."""
        subject = about()
        self.question = Question(words, verb, action, lambda: about() == subject)

    def confirm(self) -> None:
        question, self.question = self.question, None
        if question:
            question.action()

    def share(self, message: str) -> None:
        self.draft["message"] = message
        self.open("message-dialog")

    @property
    def message(self) -> str:
        return str(self.draft.get("message", ""))
