"""One game's saves: the game on the table, the others, and the seeds already dealt.

A game has its own key from its first moment, and a setting names the one on the table. So a move,
even the last, is a single write, and tabs that finish games at once can't lose one.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from parlour import saved
from parlour.codes import fresh_seed
from parlour.storage.records import SETTING, Kind, Records
from parlour.storage.store import PREFIX, Store, new_id

_G = TypeVar("_G")


class Games(Generic[_G]):
    """`finished` and `unfinished` hold the games that `records` has read so far, by id."""

    def __init__(self, store: Store, kind: Kind[_G], is_over: Callable[[_G], bool]) -> None:
        self.name, self.is_over = kind.name, is_over
        self.records = Records(store, kind, self._file)
        self.finished: dict[str, _G] = {}
        self.unfinished: dict[str, _G] = {}
        self.revision = 0  # goes up whenever the finished games change
        self._store, self._settings = store, Records(store, SETTING)

    @property
    def current_id(self) -> str:
        return self._settings.get(f"{self.name}-game") or ""

    def current(self) -> _G | None:
        """The game on the table, read afresh. It stays there when it is over."""
        return self.records.get(self.current_id)

    def start(self, game: _G, seed: int) -> None:
        """Put a new game on the table. An unfinished one before it is given up."""
        old_id, old, id = self.current_id, self.current(), new_id()
        if not self.has_dealt(seed):
            self._store.write(self._seed_key(seed), saved.dumps({}))
        self.records.put(id, game)
        self.resume(id)
        if old is not None and not self.is_over(old):
            self.records.remove(old_id)

    def resume(self, id: str) -> None:
        """Put a stored game on the table. The one that was there is kept."""
        self._settings.put(f"{self.name}-game", id)

    def clear(self, chosen: Callable[[_G], bool]) -> None:
        """Delete the chosen finished games. Their seeds stay dealt."""
        for id, game in self.records.all().items():
            if self.is_over(game) and chosen(game):
                self.records.remove(id)

    def has_dealt(self, seed: int) -> bool:
        return self._store.read(self._seed_key(seed)) is not None

    def fresh_seed(self) -> int:
        while self.has_dealt(seed := fresh_seed()):
            pass
        return seed

    def _file(self, id: str, game: _G | None) -> None:
        self.unfinished.pop(id, None)
        was_finished = self.finished.pop(id, None) is not None
        if game is not None:
            (self.finished if self.is_over(game) else self.unfinished)[id] = game
        if was_finished or id in self.finished:
            self.revision += 1

    def _seed_key(self, seed: int) -> str:
        return f"{PREFIX}seed:{self.name}-{seed}"
