"""What lasts from page to page: the saves, this tab's drafts, and the clock."""

from datetime import date
from typing import Protocol

from parlour import saved
from parlour.higherlower import scores
from parlour.storage import kinds
from parlour.storage.games import Games
from parlour.storage.lists import Lists
from parlour.storage.records import SETTING, Kind, Records
from parlour.storage.store import Disk, Store


class Clock(Protocol):
    """Times are milliseconds since 1970, and days are the player's own."""

    def now(self) -> int: ...
    def day(self, time: int) -> date: ...
    def write(self, time: int) -> str:
        """The day, as the player's language writes it."""


class Visit:
    """`disk` is the browser's, and `tab` is this tab's own, which outlasts only a reload."""

    def __init__(self, disk: Disk, tab: Disk, clock: Clock, home: str) -> None:
        self.clock, self._home = clock, home
        self.store = Store(disk)
        self.settings = Records(self.store, SETTING)
        self.lists = Lists(self.store)
        self.deals = Games(self.store, kinds.HIGHERLOWER, scores.is_over)
        self.puzzles = Games(self.store, kinds.ODDBALL, lambda game: game.over)
        self.plans = Records(self.store, kinds.PLAN)
        self.programs = Records(self.store, kinds.PROGRAM)
        self.drafts: Records[saved.Fields] = Records(Store(tab), Kind("draft", dict, dict))
        self.dismissed: set[str] = set()  # the keys whose notices the player has put away

    def today(self) -> date:
        return self.clock.day(self.clock.now())

    def link(self, page: str, fragment: str) -> str:
        """What follows the # never leaves the browser, so a link needs no server."""
        return f"{self._home}{page}.html#{fragment}"
