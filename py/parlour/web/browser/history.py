"""The page's address and its history.

An open dialog has an entry of its own, *over* the page's, so that Back closes it first. When a
button closes it, that entry is *spent*: the next one takes its place, and Back steps over it.
"""

import json
from typing import NamedTuple

import js

from parlour.storage.keys import new_id


class HistoryEntry(NamedTuple):
    entry: object = None  # its id, by which navigation.js remembers how far the page was scrolled
    under: object = None  # the id of the entry that it is over, if it is a dialog's
    dialog: str = ""


def home() -> str:
    """The address of the folder that the pages are in."""
    return str(js.URL.new(".", js.location.href).href)


def read_fragment() -> str:
    return str(js.location.hash).removeprefix("#")


def replace_page(address: str) -> None:
    """Go to another of Parlour's pages, in place of this one in the history."""
    js.history.replaceState(js.Object.new(), "", address)
    js.window.dispatchEvent(js.Event.new("popstate"))  # navigation.js then fetches it


class History:
    """Make one for each page."""

    def __init__(self) -> None:
        self.now, self._path = _read(), js.location.pathname
        self._fragment, self._steps = read_fragment(), 0

    def show(self, address: str, dialog: str, steps: int) -> None:
        """Update the browser's address and history to match the state."""
        if steps != self._steps:
            self._write(HistoryEntry(new_id()), address, push=not self.now.under)
        if dialog and not self.now.under:
            self._write(self.now, address)
            self._write(HistoryEntry(new_id(), self.now.entry, dialog), address, push=True)
        elif (dialog, address) != (self.now.dialog, self._fragment):
            self._write(self.now._replace(dialog=dialog), address)
        self._steps = steps

    def travel(self) -> str | None:
        """After Back, Forward or a link: the fragment to open, if it is this page's."""
        left, self.now = self.now, _read()
        if js.location.pathname != self._path:
            return None  # navigation.js is bringing another page
        if left.under == self.now.entry:
            self._write(self.now, self._fragment)  # the work may have got a new address meanwhile
            if not left.dialog:
                js.history.back()
        elif self.now.under == left.entry and not self.now.dialog:
            js.history.forward()
        self._fragment = read_fragment()
        return self._fragment

    def _write(self, entry: HistoryEntry, address: str, push: bool = False) -> None:
        url = self._path + js.location.search + (address and f"#{address}")
        write = js.history.pushState if push else js.history.replaceState
        write(js.JSON.parse(json.dumps(entry._asdict())), "", url)
        self.now, self._fragment = entry, address


def _read() -> HistoryEntry:
    found = json.loads(js.JSON.stringify(js.history.state)) or {}
    return HistoryEntry(found.get("entry") or new_id(), found.get("under"), found.get("dialog", ""))
