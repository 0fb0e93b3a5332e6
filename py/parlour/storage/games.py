"""One game's saves: the game in progress, the finished ones, and the seeds already dealt.

A game has its own key from its first moment, and a setting names the one in progress. So a move,
even the last, is a single write, and tabs that finish games at once can't lose one.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from parlour import saved
from parlour.codes import fresh_seed
from parlour.storage.records import Folder, settings_in
from parlour.storage.store import PREFIX, Store, new_id

_G = TypeVar("_G")


class Shelf(Generic[_G]):
    def __init__(
        self,
        store: Store,
        name: str,
        pack: Callable[[_G], saved.Fields],
        unpack: Callable[[saved.Fields], _G],
        is_over: Callable[[_G], bool],
    ) -> None:
        self.games = Folder(store, name, pack, unpack, self._file)
        self.revision = 0  # goes up whenever the finished games change
        self._finished: dict[str, _G] = {}
        self._store, self._name, self._is_over = store, name, is_over
        self._settings = settings_in(store)

    @property
    def current_id(self) -> str:
        return self._settings.get(f"{self._name}-game") or ""

    def current(self) -> _G | None:
        """The game on the table, read afresh. It stays there when it is over."""
        return self.games.get(self.current_id)

    def save(self, game: _G) -> None:
        """Replace the current game with its next state."""
        self.games.put(self.current_id, game)

    def start(self, game: _G, seed: int) -> None:
        """Make this the current game. An unfinished one before it is given up."""
        old_id, old, id = self.current_id, self.current(), new_id()
        if not self.has_dealt(seed):
            self._store.write(self._seed_key(seed), saved.dumps({}))
        self.games.put(id, game)
        self._settings.put(f"{self._name}-game", id)
        if old is not None and not self._is_over(old):
            self.games.remove(old_id)

    def finished(self) -> list[_G]:
        self.games.load()
        return list(self._finished.values())

    def clear(self, chosen: Callable[[_G], bool]) -> None:
        """Delete the chosen finished games. Their seeds stay dealt."""
        for id, game in self.games.all().items():
            if self._is_over(game) and chosen(game):
                self.games.remove(id)

    def has_dealt(self, seed: int) -> bool:
        return self._store.read(self._seed_key(seed)) is not None

    def fresh_seed(self) -> int:
        while self.has_dealt(seed := fresh_seed()):
            pass
        return seed

    def _file(self, id: str, game: _G | None) -> None:
        if game is not None and self._is_over(game):
            self._finished[id] = game
            self.revision += 1
        elif self._finished.pop(id, None) is not None:
            self.revision += 1

    def _seed_key(self, seed: int) -> str:
        return f"{PREFIX}seed:{self._name}-{seed}"
