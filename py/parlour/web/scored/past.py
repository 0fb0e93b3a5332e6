"""Past games, a page at a time, and the calendar's month. This needs no browser."""

import math
from datetime import date
from typing import Any, NamedTuple

from parlour import daily
from parlour.language import _, ngettext, number, write_day
from parlour.web.scored import calendar
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.state import Scored
from parlour.web.scored.words import outcome

_A_PAGE = 8
_FIRST_MONTH = date(2020, 1, 1)


class PastGame(NamedTuple):
    id: str
    game: str
    when: str
    result: str


class Past:
    def __init__(self, state: Scored[Any, ScoredDraft]) -> None:
        self._state, self._draft = state, state.draft

    @property
    def month(self) -> date:
        """The first day of the month that the calendar shows."""
        today = self._state.visit.today()
        year, month = divmod(12 * today.year + today.month - 1 - self._draft.months_back, 12)
        return date(year, month + 1, 1)

    @property
    def unfinished(self) -> str:
        """How many games are waiting to be finished, apart from the one that is open."""
        showing = {self._state.play.id} if self._state.play else set()
        waiting = len(self._state.games.unfinished.keys() - showing)
        # Translators: a count of games.
        return ngettext("{n} unfinished", "{n} unfinished", waiting) if waiting else ""

    @property
    def pages(self) -> int:
        games = self._state.games
        return max(1, math.ceil((len(games.finished) + len(games.unfinished)) / _A_PAGE))

    @property
    def page(self) -> int:
        return min(self._draft.past_page, self.pages - 1)

    @property
    def is_this_month(self) -> bool:
        return self._draft.months_back == 0

    def change_page(self, by: int) -> None:
        self._draft.past_page = max(0, self.page + by)

    def change_month(self, by: int) -> None:
        if by > 0 or self.month > _FIRST_MONTH:
            self._draft.months_back = max(0, self._draft.months_back - by)

    def open_game(self, id: str) -> None:
        self._state.open_game(id)
        self._state.focus_on_play()

    def open_entry(self, game: object) -> None:
        """Open a game that a table lists."""
        plays = self._state.games.finished.values()
        self.open_game(next(play.id for play in plays if play.game == game))

    def open_day(self, day: date) -> None:
        self._state.open_day(day)
        self._state.focus_on_play()

    def list_games(self) -> list[PastGame]:
        kind, clock, rows = self._state.kind, self._state.visit.clock, []
        for play in self._state.games.past()[self.page * _A_PAGE :][:_A_PAGE]:
            day = daily.day_of(kind.name, play.setup)
            when = (
                _("Daily game of {day}", day=write_day(day))
                if day
                else write_day(clock.day(play.time))
            )
            rows.append(
                PastGame(play.id, kind.name_setup(play.setup), when, outcome(kind, play.game))
            )
        return rows

    def list_days(self) -> list[calendar.Square]:
        return calendar.list_squares(self._state, calendar.month_of(self.month))

    def name_page(self) -> str:
        return _("Page {page} of {pages}", page=number(self.page + 1), pages=number(self.pages))
