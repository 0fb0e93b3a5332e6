"""The daily games, as the squares of a month or of a week. This needs no browser."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from parlour import daily
from parlour.codes import write_code
from parlour.language import N_, _, write_day
from parlour.storage.games import EARLY, LATE
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.state import Scored
from parlour.web.scored.words import outcome

_LABELS = {
    "": N_("{day}: {result}"),
    EARLY: N_("{day}, played early: {result}"),
    LATE: N_("{day}, played late: {result}"),
}


class Square(NamedTuple):
    day: date
    code: str  # empty for a day that is still to come
    mark: str  # "done", "early", "late", "unfinished" or empty
    figure: str
    label: str
    is_today: bool


def week_of(day: date, first_weekday: int) -> list[date]:
    """`first_weekday` runs from 1 for Monday to 7 for Sunday."""
    first = day - timedelta((day.isoweekday() - first_weekday) % 7)
    return [first + timedelta(later) for later in range(7)]


def month_of(first: date) -> list[date]:
    days = (first + timedelta(later) for later in range(31))
    return [day for day in days if day.month == first.month]


def list_squares(state: Scored[Any, ScoredDraft], days: list[date]) -> list[Square]:
    kind, today = state.kind, state.visit.today()
    finished = state.games.days(state.visit.clock.day)
    begun = {daily.day_of(kind.name, play.setup): play for play in state.games.unfinished.values()}

    def square(day: date) -> Square:
        mark, figure, label = "", "", write_day(day)
        if played := finished.get(day):
            mark, figure = played.timing or "done", kind.name_briefly(played.play.game)
            label = _(_LABELS[played.timing], day=label, result=outcome(kind, played.play.game))
        elif day in begun:
            mark, figure = "unfinished", "…"
            label = _(_LABELS[""], day=label, result=outcome(kind, begun[day].game))
        code = write_code(daily.setup_for(kind.name, day)) if day <= today or mark else ""
        return Square(day, code, mark, figure, label, day == today)

    return list(map(square, days))


def this_week(state: Scored[Any, ScoredDraft]) -> list[Square]:
    return list_squares(state, week_of(state.visit.today(), state.visit.clock.first_weekday()))


def tell_next_game(week: list[Square]) -> str:
    if any(square.is_today and square.mark in ("", "unfinished") for square in week):
        return _("Today’s game is waiting for you.")
    return _("The next daily game comes at midnight.")
