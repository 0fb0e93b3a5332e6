"""The base of every page's state. A state is a page without its browser, so pytest can play it."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, Generic, NamedTuple, TypeVar

from parlour.language import _
from parlour.storage.desk import Desk
from parlour.text import Refusal
from parlour.web.common.address import Address
from parlour.web.common.dialogs import Dialogs
from parlour.web.common.draft import Draft, DraftKeeper, find_controls
from parlour.web.common.jobs import Jobs
from parlour.web.common.links import Link, open_link
from parlour.web.common.notes import STATUS, Notes
from parlour.web.common.visit import Visit

_D_co = TypeVar("_D_co", bound=Draft, covariant=True)


class Focus(NamedTuple):
    id: str
    serial: int  # so that the focus can be sent to the same element twice


class State(Generic[_D_co]):
    """The browser calls `arrive` for each address, and `perform` for everything else."""

    PAGE: ClassVar[str]  # the name of its HTML file
    LASTING: ClassVar[tuple[str, ...]] = ()  # parts of the address that stay as the work changes

    def __init__(self, visit: Visit, draft: _D_co) -> None:
        self.visit, self.draft = visit, draft
        self._keeper = DraftKeeper(visit.drafts, draft)
        self.notes = Notes()
        self.dialogs = Dialogs(self.notes)
        self.address = Address(self.PAGE, self.LASTING, visit, self._keeper, self.dialogs)
        self.jobs = Jobs()
        self.focus: Focus | None = None  # where the keyboard's focus was last sent
        self.broken = ""  # why the link can't be opened. The page then shows nothing else.
        self.resumed = False  # it opened on a save, which the loading page could not show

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
        """The player has done something to the work that is open."""

    def type(self, id: str, value: str | bool) -> None:
        """The player has changed one of the draft's controls."""
        setattr(self.draft, find_controls(self.draft)[id], value)

    def close_dialog(self) -> None:
        """The player has asked to close the dialog or the question that is on top."""
        self.dialogs.close()

    @property
    def address_to_keep(self) -> str:
        """What a bare address should open, the next time that this tab comes to the page."""
        return self.address.fragment

    def leave(self) -> None:
        """The player has gone to another page."""

    # What a page uses.

    @property
    def desk(self) -> Desk:
        return self.address.desk

    def focus_on(self, id: str) -> None:
        self.focus = Focus(id, self.focus.serial + 1 if self.focus else 0)

    # What the browser calls.

    def arrive(self, fragment: str, dialog: str = "") -> None:
        """The browser has come to an address: by a link, a reload, Back or Forward."""
        self.broken, steps = "", self.address.steps
        self.dialogs.return_to("")
        self.notes.clear()
        try:
            self._open(fragment)
        except Refusal as refusal:
            self.broken = str(refusal)
        else:
            self.address.steps = steps  # the browser already has an entry for this address
            self.dialogs.showing = self.dialogs.showing or dialog
            self.perform()

    def perform(self, action: Callable[[], object] | None = None, place: str = STATUS) -> None:
        """Do something, or only update. A refusal becomes the note in `place`."""
        if self.address.redirect:  # Back can wake a page after someone else has given their name
            self.broken = _say_not_yours()
        if self.broken:
            return
        self.update()
        self.dialogs.drop_stale_question()
        if action:
            self._act(action, place)
        if self.jobs:
            self.jobs.run_a_slice()
            self.update()
        self.draft.last_address = self.address_to_keep
        self._keeper.save()

    def _open(self, fragment: str) -> None:
        """A bare address opens what this tab last showed on the page, if that is still there."""
        if not fragment:
            self._keeper.open_page(self.PAGE)
            with suppress(Refusal):
                return open_link(self.draft.last_address, self._enter)
        return open_link(fragment, self._enter)

    def _enter(self, link: Link) -> None:
        self.address.enter(link)
        if self.address.redirect:
            raise Refusal(_say_not_yours())
        self.follow(self.address.work)

    def _act(self, action: Callable[[], object], place: str) -> None:
        self.notes.remove(place)
        openings = self.address.openings
        try:
            action()
        except Refusal as refusal:
            self.notes.say(str(refusal), place)
            self.update()
        else:
            self.update()
            if self.address.openings == openings:  # or the action has opened other work
                self.worked_on()


def _say_not_yours() -> str:
    return _("This work belongs to a pupil. Open the lesson and type your name to see your own.")
