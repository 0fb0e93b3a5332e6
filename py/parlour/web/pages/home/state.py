"""Today's two games: whether each is done, and its streak."""

from typing import Generic, NamedTuple, TypeVar

from parlour import daily
from parlour.codes import Setup
from parlour.higherlower import scores
from parlour.oddball.modes import Puzzle
from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.games import GameKind
from parlour.storage.puzzles import ODDBALL
from parlour.web.links import Link
from parlour.web.state import State
from parlour.web.visit import Visit

_G = TypeVar("_G")


class Today(NamedTuple, Generic[_G]):
    setup: Setup
    game: _G | None  # once it is finished
    streak: int


class Home(State):
    PAGE = "index"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.day = visit.today()
        self.deal: Today[scores.Record] | None = None  # until the games have been read
        self.puzzle: Today[Puzzle] | None = None

    def follow(self, link: Link) -> None:
        """No link to this page carries anything."""

    def update(self) -> None:
        self.day = self.visit.today()
        self.deal, self.puzzle = self._today(HIGHERLOWER), self._today(ODDBALL)

    def _today(self, kind: GameKind[_G]) -> Today[_G] | None:
        games = self.desk.games(kind)
        if not games.records.loaded:
            if kind.name not in self.jobs:
                self.start_job(kind.name, games.records.load())
            return None
        days = games.days(self.visit.clock.day)
        done = {day: played.play.game for day, played in days.items() if not played.late}
        setup = daily.setup_for(kind.name, self.day)
        return Today(setup, done.get(self.day), daily.streak(done, self.day))
