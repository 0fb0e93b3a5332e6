"""The panel that ends a scored game. Needs parts/verdict.html, streak.html and ending.html."""

from typing import Any

from parlour.web.browser.screen import Screen
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.state import Scored
from parlour.web.scored.words import Ending, tell_streaks


def draw(screen: Screen, state: Scored[Any, ScoredDraft], ending: Ending | None) -> None:
    screen.show("result", ending)
    if ending is None:
        return
    screen.text("verdict", ending.verdict)
    screen.text("measure", ending.measure)
    screen.text("record", ending.record)
    screen.text("rival", ending.rival)
    screen.show("flourish", ending.flourish)
    streak, best = tell_streaks(state)
    screen.show("streaks", streak or best)
    screen.text("streak", streak)
    screen.text("best-streak", best)
    screen.show("other-daily", state.day)
    screen.show("again", not state.day)
    screen.set("share-result", "className", "primary" if state.day else "")
