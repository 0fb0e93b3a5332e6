"""Records of one kind, kept in the store. What can't be read is never written over."""

import time
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from parlour import saved
from parlour.storage.store import PREFIX, Store
from parlour.text import Refusal

# A record whose key holds something unreadable is kept one step aside, under key + "+".
_ASIDE = "+"
_T = TypeVar("_T")


class Kind(NamedTuple, Generic[_T]):
    """Records of a kind are kept under `parlour:<name>:<id>`."""

    name: str
    pack: Callable[[_T], saved.Fields]
    unpack: Callable[[saved.Fields], _T]


SETTING: Kind[str] = Kind(
    "setting", lambda value: {"value": value}, lambda fields: saved.field(fields, "value", str, "")
)


class Records(Generic[_T]):
    """Make one for each kind and store, and treat what it hands out as read-only."""

    def __init__(
        self,
        store: Store,
        kind: Kind[_T],
        watcher: Callable[[str, _T | None], None] = lambda id, record: None,
    ) -> None:
        """The `watcher` is told of each record that is read or changed, or that has gone."""
        self._store, self._kind, self._watcher = store, kind, watcher
        self._prefix = f"{PREFIX}{kind.name}:"
        self._opened: dict[str, tuple[str, _T]] = {}  # unpacking a game means playing it again
        self._unread: list[str] | None = None  # None until the keys have been listed
        store.watchers.append(self._forget)

    def get(self, id: str) -> _T | None:
        """The record as it is stored now."""
        return self._opened.get(self._refresh(id), ("", None))[1]

    def put(self, id: str, record: _T) -> None:
        id, text = self._refresh(id), saved.dumps(self._kind.pack(record))
        if text != self._opened.get(id, (None,))[0]:
            self._store.write(self._prefix + id, text)
        self._keep(id, text, record)

    def remove(self, id: str) -> None:
        self._store.write(self._prefix + self._refresh(id), None)
        self._refresh(id)

    def load(self, seconds: float = float("inf")) -> bool:
        """Read records for this long at most. Return whether all have been read."""
        deadline = time.monotonic() + seconds
        if self._unread is None:
            self._unread = [*self._opened, *map(self._id, self._store.list_keys(self._prefix))]
        while self._unread and time.monotonic() < deadline:
            self._refresh(self._unread.pop())
        return not self._unread

    def all(self) -> dict[str, _T]:
        self.load()
        return {id: record for id, (_, record) in self._opened.items()}

    def _refresh(self, id: str) -> str:
        """Read a record again, and return the id that it is, or would be, kept under."""
        text = self._store.read(self._prefix + id)
        if text == self._opened.get(id, (None,))[0]:
            return id
        if self._opened.pop(id, None) is not None:
            self._watcher(id, None)
        try:
            if text is not None:
                self._keep(id, text, self._kind.unpack(saved.loads(text)))
        except Refusal as error:
            self._store.faults[self._prefix + id] = saved.fault(error)
            return self._refresh(id + _ASIDE)
        return id

    def _keep(self, id: str, text: str, record: _T) -> None:
        self._opened[id] = text, record
        self._watcher(id, record)

    def _id(self, key: str) -> str:
        return key.removeprefix(self._prefix)

    def _forget(self, key: str | None) -> None:
        if key is None:
            self._unread = None
        elif key.startswith(self._prefix) and self._unread is not None:
            self._unread.append(self._id(key))
