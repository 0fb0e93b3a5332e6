"""The panel that ends a scored game. Needs parts/verdict.html, streak.html and ending.html."""

from typing import Any

from parlour.language import spoken
from parlour.web.browser.screen import Screen
from parlour.web.scored import calendar
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.pastgames import make_square
from parlour.web.scored.state import Scored
from parlour.web.scored.words import Ending, tell_streaks


def is_stale(screen: Screen, state: Scored[Any, ScoredDraft], ended: object) -> bool:
    """Has anything changed that an ending tells of? `ended` is the finished game, or None."""
    today = state.day and state.visit.today()
    seen = ended and (ended, state.loaded and state.games.revision, state.beat, today)
    return screen.changed("ending", seen)


def draw(screen: Screen, state: Scored[Any, ScoredDraft], ending: Ending | None) -> None:
    screen.show("result", ending)
    if ending is None:
        return
    screen.text("verdict", ending.verdict)
    screen.text("measure", ending.measure)
    screen.text("record", ending.record)
    screen.text("rival", ending.rival)
    screen.show("flourish", ending.flourish)
    _draw_week(screen, state)
    screen.show("other-daily", state.day)
    screen.show("again", not state.day)
    screen.set("share-result", "className", "primary" if state.day else "")


def _draw_week(screen: Screen, state: Scored[Any, ScoredDraft]) -> None:
    """After a daily game: the week so far, the streak, and when the next game comes."""
    screen.show("daily", state.day and state.loaded)
    if state.day and state.loaded:
        week, (streak, best) = calendar.this_week(state), tell_streaks(state)
        screen.fill(
            "week", week, lambda each: make_square(screen, each, spoken().weekday(each.day))
        )
        screen.text("streak", streak)
        screen.text("best-streak", best)
        screen.text("next-daily", calendar.tell_next_game(week))
