"""Text stored by key. A write never raises: if the browser refuses it, it waits in memory."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from parlour.storage.keys import PREFIX, SETTINGS, key_for_copy, kind_of


class Disk(Protocol):
    """The browser's storage. Each method raises OSError if the browser refuses."""

    def keys(self) -> list[str]: ...
    def read(self, key: str) -> str | None: ...
    def read_many(self, keys: list[str]) -> dict[str, str]: ...
    def write(self, key: str, text: str | None) -> None:
        """None removes the key."""


class MemoryDisk:
    """A Disk that keeps nothing past the page."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def keys(self) -> list[str]:
        return list(self._texts)

    def read(self, key: str) -> str | None:
        return self._texts.get(key)

    def read_many(self, keys: list[str]) -> dict[str, str]:
        return {key: self._texts[key] for key in keys}

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text


class Store:
    """Parlour's keys on the disk, under a layer of the changes that the disk has refused."""

    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.unreadable: dict[str, str] = {}  # by key, the reason from `saved.why_unreadable`
        self.copies: list[str] = []  # the keys that refused changes had to move to
        self.watchers: list[Callable[[str | None], None]] = []
        self._unsaved: dict[str, tuple[str | None, str | None]] = {}  # the disk's text, and ours

    @property
    def saving(self) -> bool:
        return not self._unsaved

    def is_waiting(self, key: str) -> bool:
        """Has the disk refused the latest change to this key?"""
        return key in self._unsaved

    def list_keys(self, prefix: str = PREFIX) -> list[str]:
        try:
            on_disk = self.disk.keys()
        except OSError:
            on_disk = []
        kept = [key for key in on_disk if key not in self._unsaved]
        kept += [key for key, (_, text) in self._unsaved.items() if text is not None]
        return [key for key in kept if key.startswith(prefix)]

    def read(self, key: str) -> str | None:
        return self._unsaved[key][1] if key in self._unsaved else self._read_disk(key)

    def read_all(self, prefix: str = PREFIX) -> dict[str, str]:
        """The text of each key with this prefix. It is far quicker than reading them one by one."""
        keys = self.list_keys(prefix)
        try:
            texts = self.disk.read_many(keys)
        except OSError:
            texts = {}
        waiting = {key: self._unsaved[key][1] or "" for key in keys if key in self._unsaved}
        return texts | waiting

    def write(self, key: str, text: str | None) -> None:
        """Write, or remove with None. That may make room, so refused changes get another try."""
        if key in self._unsaved:
            self._unsaved = {key: (self._unsaved.pop(key)[0], text), **self._unsaved}
        else:
            try:
                self.disk.write(key, text)
            except OSError:
                self._unsaved[key] = self._read_disk(key), text
                return  # no room has been made
        self.retry()

    def forget(self, key: str | None = None) -> None:
        """Another page has changed this key or, with None, may have changed any."""
        self.retry()
        self._announce(key)

    def retry(self) -> None:
        self._move_conflicts_to_copies()
        for key, (_, ours) in list(self._unsaved.items()):
            with suppress(OSError):
                self.disk.write(key, ours)
                del self._unsaved[key]

    def _move_conflicts_to_copies(self) -> None:
        """Where another tab has saved a key that we could not, ours becomes a copy beside it."""
        for key, (before, ours) in list(self._unsaved.items()):
            if (theirs := self._read_disk(key)) == before:
                continue
            del self._unsaved[key]
            self._announce(key)
            # A setting needs no copy. If the other tab deleted the record, ours keeps its key.
            if ours not in (None, theirs) and kind_of(key) != SETTINGS:
                place = key if theirs is None else key_for_copy(key)
                self._unsaved[place] = None, ours
                self.copies += [place] if place != key else []
                self._announce(place)

    def _announce(self, key: str | None) -> None:
        self.unreadable = {
            bad: why for bad, why in self.unreadable.items() if key not in (None, bad)
        }
        for watcher in self.watchers:
            watcher(key)

    def _read_disk(self, key: str) -> str | None:
        try:
            return self.disk.read(key)
        except OSError:
            return None
