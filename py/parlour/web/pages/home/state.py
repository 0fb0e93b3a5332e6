"""Today's two games: whether each is done, and its streak."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from parlour import daily
from parlour.codes import DAILY_SEEDS, Setup
from parlour.higherlower import scores
from parlour.oddball.modes import Game
from parlour.web.state import SLICE, State
from parlour.web.visit import Visit

_G = TypeVar("_G")


class Today(NamedTuple, Generic[_G]):
    setup: Setup
    game: _G | None  # once it is finished
    streak: int


class Home(State):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.day = visit.today()
        self.deal: Today[scores.Record] | None = None  # until the games have been read
        self.puzzle: Today[Game] | None = None

    def work(self) -> bool:
        deals, puzzles = self.visit.deals, self.visit.puzzles
        if not (deals.records.load(SLICE) and puzzles.records.load(SLICE)):
            return True
        self.day = self.visit.today()
        self.deal = self._today(
            deals.name, deals.finished.values(), scores.setup_of, lambda it: it["time"]
        )
        self.puzzle = self._today(
            puzzles.name, puzzles.finished.values(), lambda it: it.setup, lambda it: it.time
        )
        return False

    def follow(self, fragment: str) -> None:
        """No link to this page carries anything."""

    def _today(
        self,
        name: str,
        games: Iterable[_G],
        setup_of: Callable[[_G], Setup],
        time_of: Callable[[_G], int],
    ) -> Today[_G]:
        """A day counts if its game was finished, and was not begun on a later day."""
        done: dict[date, _G] = {}
        for game in sorted((it for it in games if setup_of(it).seed < DAILY_SEEDS), key=time_of):
            day = daily.day_of(name, setup_of(game))
            if day and self.visit.clock.day(time_of(game)) <= day:
                done.setdefault(day, game)
        return Today(
            daily.setup_for(name, self.day), done.get(self.day), daily.streak(done, self.day)
        )
