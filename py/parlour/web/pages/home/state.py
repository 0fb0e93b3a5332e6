"""Today's two games: how each stands, and its streak."""

from typing import Any, NamedTuple

from parlour import daily
from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.games import GameKind
from parlour.storage.puzzles import ODDBALL
from parlour.web.common.draft import Draft
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.scored.words import outcome


class Today(NamedTuple):
    done: bool
    words: str  # its result, or else what it is
    streak: int


class Home(State[Draft]):
    PAGE = "index"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, Draft())

    def follow(self, link: Link) -> None:
        """This page takes nothing from its link."""

    def update(self) -> None:
        self.day = self.visit.today()
        found = {kind.name: self._today(kind) for kind in (HIGHERLOWER, ODDBALL)}
        self.today = {name: today for name, today in found.items() if today}  # once they are read

    def _today(self, kind: GameKind[Any]) -> Today | None:
        games, day_of_time = self.desk.games(kind), self.visit.clock.day
        if not games.records.loaded:
            if kind.name not in self.jobs:
                self.jobs.start(kind.name, games.records.load())
            return None
        setup = daily.setup_for(kind.name, self.day)
        plays, (streak, _best) = games.plays_of(setup), games.streaks(day_of_time, self.day)
        words = outcome(kind, plays[0].game) if plays else kind.name_setup(setup)
        return Today(bool(plays and plays[0].over), words, streak)
