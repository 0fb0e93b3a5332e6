"""Records of one kind, kept in the store. What can't be read is never written over."""

import re
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeVar

from parlour import saved
from parlour.storage.keys import fallback_key, prefix_of
from parlour.storage.kind import Kind
from parlour.storage.store import Store
from parlour.text import Refusal

_TIME = re.compile(r'"time":(\d{1,13})')
_T = TypeVar("_T")


class Opened(NamedTuple, Generic[_T]):
    text: str
    fields: saved.Fields
    record: _T


class Records(Generic[_T]):
    """Ask a Desk for one, and treat what it hands out as read-only."""

    def __init__(self, store: Store, kind: Kind[_T], desk: str = "") -> None:
        self.watchers: list[Callable[[str, Opened[_T] | None], None]] = []  # None: it has gone
        self._store, self._kind, self._prefix = store, kind, prefix_of(kind.name, desk)
        self._opened: dict[str, Opened[_T]] = {}  # unpacking a game means playing it again
        self._unread: dict[str, str | None] = {}  # texts, by id
        self._listed = False
        store.watchers.append(self._forget)

    @property
    def loaded(self) -> bool:
        return self._listed and not self._unread

    def get(self, id: str) -> _T | None:
        """The record as it is stored now."""
        opened = self._opened.get(self.refresh(id))
        return opened.record if opened else None

    def put(self, id: str, record: _T, **extra_fields: object) -> None:
        """Save a record. Any `extra_fields` are stored too, and later saves keep them."""
        id, fields = self.refresh(id), self._kind.pack(record) | extra_fields
        old = self._opened.get(id)
        if old:
            fields |= {name: value for name, value in old.fields.items() if name not in fields}
        text = saved.dumps(fields)
        if old is None or text != old.text:
            self._store.write(self._prefix + id, text)
        self._remember(id, Opened(text, fields, record))

    def key_of(self, id: str) -> str:
        return self._prefix + self.refresh(id)

    def is_saved(self, id: str) -> bool:
        """False while a change to the record is only in memory, for want of room."""
        return not self._store.is_waiting(self.key_of(id))

    def remove(self, id: str) -> None:
        self._store.write(self.key_of(id), None)
        self.refresh(id)

    def load(self, mentioning: str = "") -> Iterator[None]:
        """Read the records in steps, newest first: all, or only those that hold some text."""
        self._list()
        for id in [id for id, text in self._unread.items() if mentioning in (text or mentioning)]:
            if id in self._unread:
                self._open(id, self._unread.pop(id))
            yield

    def all(self) -> dict[str, _T]:
        list(self.load())
        return {id: opened.record for id, opened in self._opened.items()}

    def refresh(self, id: str) -> str:
        """Read a record again, and return the id that it is, or would be, kept under."""
        self._unread.pop(id, None)
        return self._open(id, self._store.read(self._prefix + id))

    def _open(self, id: str, text: str | None) -> str:
        old = self._opened.get(id)
        if text == (old.text if old else None):
            return id
        if old:
            self._remember(id, None)
        try:
            if text is not None:
                fields = saved.loads(text)
                self._remember(id, Opened(text, fields, self._kind.unpack(fields)))
        except Refusal as error:
            self._store.unreadable[self._prefix + id] = saved.why_unreadable(error)
            return self.refresh(fallback_key(id))
        return id

    def _remember(self, id: str, opened: Opened[_T] | None) -> None:
        if opened:
            self._opened[id] = opened
        else:
            del self._opened[id]
        for watcher in self.watchers:
            watcher(id, opened)

    def _list(self) -> None:
        if not self._listed:
            texts = sorted(self._store.read_all(self._prefix).items(), key=_age)
            self._unread = dict.fromkeys(self._opened)  # any of these may have gone
            self._unread |= {key.removeprefix(self._prefix): text for key, text in texts}
            self._listed = True

    def _forget(self, key: str | None) -> None:
        if key is None:
            self._listed = False
        elif key.startswith(self._prefix):
            self._unread[key.removeprefix(self._prefix)] = self._store.read(key)


def _age(stored: tuple[str, str]) -> int:
    """Guess a record's time without unpacking it. This only decides what is read first."""
    time = _TIME.search(stored[1])
    return -int(time[1]) if time else 0
