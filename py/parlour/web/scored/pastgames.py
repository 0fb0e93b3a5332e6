"""Binding and drawing parts/past.html."""

from datetime import date
from typing import Any

from parlour.language import number, spoken
from parlour.web.browser.dom import Element, closest
from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.scored.calendar import Square, week_of
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.past import Past, PastGame
from parlour.web.scored.state import Scored


def bind(page: Page[Any], past: Past) -> None:
    def open_day(event: Any) -> None:
        if (link := closest(event.target, "a[href]")) and not (event.ctrlKey or event.metaKey):
            event.preventDefault()
            page.act(lambda: past.open_day(date.fromisoformat(link.dataset.date)))

    page.on("click", "past-games", lambda button: past.open_game(button.value), within="button")
    page.press("newer", lambda: past.change_page(-1))
    page.press("older", lambda: past.change_page(1))
    page.press("earlier", lambda: past.change_month(-1))
    page.press("later", lambda: past.change_month(1))
    for id in ("days", "week"):
        page.listen(page.screen.el(id), "click", open_day)


def draw(screen: Screen, state: Scored[Any, ScoredDraft], past: Past) -> None:
    screen.text("unfinished", past.unfinished)
    if state.draft.past_open:
        _draw_games(screen, state, past)
        _draw_calendar(screen, state, past)


def _draw_games(screen: Screen, state: Scored[Any, ScoredDraft], past: Past) -> None:
    def make(entry: tuple[PastGame, bool]) -> Element:
        (id, game, when, result), showing = entry
        row = screen.clone("past-template", game=game, when=when, result=result)
        row.firstElementChild.value, row.firstElementChild.ariaCurrent = id, str(showing).lower()
        return row

    showing = state.play and state.play.id
    screen.sync_children(
        "past-games", [(game, game.id == showing) for game in past.list_games()], make
    )
    screen.show("past-pages", past.pages > 1)
    screen.text("past-page", past.name_page() if state.loaded else "…")
    screen.disable("newer", past.page == 0)
    screen.disable("older", past.page == past.pages - 1)


def _draw_calendar(screen: Screen, state: Scored[Any, ScoredDraft], past: Past) -> None:
    games, month = state.games, past.month
    saves = state.loaded and (games.revision, dict(games.unfinished))
    if screen.changed("calendar", (month, state.visit.today(), saves)):
        week = week_of(month, state.visit.clock.first_weekday())
        names = list(map(spoken().weekday, week))
        screen.fill("weekdays", names, lambda name: screen.clone("weekday-template", name=name))
        screen.text("month", spoken().month(month))
        screen.set("days", "style", f"--weekday: {week.index(month) + 1}")
        screen.sync_children(
            "days", past.list_days(), lambda each: make_square(screen, each, number(each.day.day))
        )
        screen.disable("later", past.is_this_month)


def make_square(screen: Screen, square: Square, name: str) -> Element:
    item = screen.clone("day-template", name=name, figure=square.figure, label=square.label)
    link = item.firstElementChild
    link.dataset.date, link.dataset.day = str(square.day), square.mark
    if square.code:
        link.href = f"#code={square.code}"
    if square.is_today:
        link.ariaCurrent = "date"
    return item
