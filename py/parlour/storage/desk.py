"""A place where work is kept: the browser's own, or one try at one task of a lesson."""

from typing import Any, TypeVar

from parlour.storage.games import GameKind, Games
from parlour.storage.kind import SETTING, Kind
from parlour.storage.records import Records
from parlour.storage.store import Store

_T = TypeVar("_T")


class Desk:
    """The browser's own desk has no name. Nothing on one desk counts for anything on another."""

    def __init__(self, store: Store, name: str = "") -> None:
        self.name, self._store = name, store
        self._records: dict[str, Records[Any]] = {}
        self._games: dict[str, Games[Any]] = {}
        self.settings = self.records(SETTING)

    def records(self, kind: Kind[_T]) -> Records[_T]:
        if isinstance(kind, GameKind):
            return self.games(kind).records
        if kind.name not in self._records:
            self._records[kind.name] = Records(self._store, kind, self.name)
        return self._records[kind.name]

    def games(self, kind: GameKind[_T]) -> Games[_T]:
        if kind.name not in self._games:
            self._games[kind.name] = Games(self._store, kind, self.settings, self.name)
        return self._games[kind.name]
