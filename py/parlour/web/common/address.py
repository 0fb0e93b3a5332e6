"""The part of a page's address after the #. It names the piece of work that is open."""

from parlour.language import _
from parlour.storage.keys import base_key, is_desk_name, read_desk
from parlour.text import Refusal
from parlour.web.common.dialogs import Dialogs
from parlour.web.common.draft import DraftKeeper
from parlour.web.common.links import Link, write_link
from parlour.web.common.visit import Visit

_CLASS_PARTS = ("desk", "coach")


class Address:
    """`lasting` names the parts that stay as the work changes, as those of a class task do."""

    def __init__(
        self,
        page: str,
        lasting: tuple[str, ...],
        visit: Visit,
        keeper: DraftKeeper,
        dialogs: Dialogs,
    ) -> None:
        self.parts: Link = {}
        self.desk = visit.desk()
        self.steps = 0  # how often it has changed in a way that Back should undo
        self.openings = 0  # how often another piece of work has been opened
        self.next_page = ""  # the address of another page that an action has led to
        self._page, self._lasting = page, (*lasting, *_CLASS_PARTS)
        self._visit, self._keeper, self._dialogs = visit, keeper, dialogs

    @property
    def fragment(self) -> str:
        return write_link(self.parts)

    @property
    def work(self) -> Link:
        """The parts that name the piece of work."""
        return {name: part for name, part in self.parts.items() if name not in self._lasting}

    @property
    def coached(self) -> bool:
        """A class task can hide the coach."""
        return self.parts.get("coach") != "off"

    @property
    def redirect(self) -> str:
        """Where to go instead, if the desk is not that of the pupil who is at this tab."""
        owner = read_desk(self.desk.name)[0]
        is_anothers = owner and owner != base_key(self._visit.pupil)
        return f"class.html#pupil={owner}" if is_anothers else ""

    def enter(self, link: Link) -> None:
        """The browser has come to this address. Load the drafts that go with it."""
        if "desk" not in link:
            link = {name: part for name, part in link.items() if name not in _CLASS_PARTS}
        elif not is_desk_name(link["desk"]):
            raise Refusal(_("This link is broken: part of it is missing or changed."))
        self.parts, self.desk = link, self._visit.desk(link.get("desk", ""))
        self._keeper.open_page(self._name_page())
        self._keeper.open_work(self._name_work())

    def go(self, work: Link, replace: bool = False) -> None:
        """Open another piece of work. Unless that is to `replace` this one, Back returns here."""
        if work == self.work:
            return
        self._keeper.save()
        if not replace:
            self.steps += bool(self.work)
            self._dialogs.showing = ""
        self.parts = work | {name: self.parts[name] for name in self.parts if name in self._lasting}
        self.openings += 1
        self._keeper.open_work(self._name_work())

    def amend(self, **parts: str | None) -> None:
        """Change the address of the open work, as when it gets an id. None removes a part."""
        self.parts = {name: part for name, part in (self.parts | parts).items() if part is not None}
        self._keeper.rename_work(self._name_work())

    def leave_for(self, address: str) -> None:
        self.next_page = address

    def _name_page(self) -> str:
        return f"{self._page}/{self.desk.name}" if self.desk.name else self._page

    def _name_work(self) -> str:
        return f"{self._name_page()}#{write_link(self.work)}"
