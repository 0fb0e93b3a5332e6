"""What lasts from page to page: the saves, this tab's drafts, and the clock."""

from datetime import date, datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from parlour import saved
from parlour.storage.desk import Desk
from parlour.storage.keys import base_key, desk_of, read_desk
from parlour.storage.kind import Kind
from parlour.storage.records import Records
from parlour.storage.store import Disk, Store

if TYPE_CHECKING:
    from parlour.storage.lists import Lists

# The value of one field of a draft. It is inside a list, as a record leaves out False and "".
_DRAFT: Kind[list[Any]] = Kind(
    "draft", lambda value: {"value": value}, lambda fields: saved.field(fields, "value", list, [])
)


class Clock(Protocol):
    """Times are milliseconds since 1970, and days are the player's own."""

    def now(self) -> int: ...
    def day(self, time: int) -> date: ...
    def moment(self, time: int) -> datetime: ...

    def first_weekday(self) -> int:
        """The day that a week starts on, from 1 for Monday to 7 for Sunday."""


class Visit:
    """`disk` is localStorage. `tab` is sessionStorage, which lasts until the tab is closed."""

    def __init__(self, disk: Disk, tab: Disk, clock: Clock, home: str) -> None:
        self.clock, self._home = clock, home
        self.store = Store(disk)
        self._desks: dict[str, Desk] = {}
        self.settings = self.desk().settings
        self.drafts = Records(Store(tab), _DRAFT)
        self.dismissed: set[str] = set()  # the keys whose notices the player has put away

    def desk(self, name: str = "") -> Desk:
        if name not in self._desks:
            self._desks[name] = Desk(self.store, name)
        return self._desks[name]

    def find_desks(self, pupil: str) -> dict[int, dict[int, Desk]]:
        """The desks that hold a pupil's work, by task and then by try."""
        found: dict[int, dict[int, Desk]] = {}
        for name in set(map(desk_of, self.store.list_keys())):
            owner, task, attempt = read_desk(name)
            if owner == base_key(pupil):
                found.setdefault(task, {})[attempt] = self.desk(name)
        return found

    @property
    def pupil(self) -> str:
        """The id of the pupil who has said that they are at this tab. No address overrules it."""
        return "".join(self.drafts.get("pupil") or [])

    def seat(self, pupil: str) -> None:
        self.drafts.put("pupil", [pupil])

    @cached_property
    def lists(self) -> "Lists":
        from parlour.storage.lists import Lists  # only the Eight Ball waits for these

        return Lists(self.store)

    def today(self) -> date:
        return self.clock.day(self.clock.now())

    def link(self, page: str, fragment: str) -> str:
        """What follows the # never leaves the browser, so a link needs no server."""
        return f"{self._home}{page}.html#{fragment}"
