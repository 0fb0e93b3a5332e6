"""From the page's events to its state."""

from functools import partial

from parlour.web.browser.dom import Element
from parlour.web.page import Page
from parlour.web.pages.higherlower import view, words
from parlour.web.pages.higherlower.standings import TABLES
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.visit import Visit
from parlour.web.widgets import othergames, sharing


def bind(visit: Visit) -> Page[HigherLower]:
    state = HigherLower(visit)
    page = Page(state, view.draw)

    def watch(table: str, button: Element) -> None:
        state.watch(state.tables[table][int(button.value)])

    page.press("deal-form", state.deal)
    page.press("demonstrate", state.demonstrate)
    page.on("click", "calls", lambda button: state.call(button.value), within="button")
    page.press("next", state.next_move)
    page.ticked("show-odds", state.show_odds)

    page.press("again", state.play_again)
    page.press("replay", lambda: state.watch(state.current))
    page.press("stop-replay", lambda: state.watch(None))
    page.press("change-name", state.edit_name)
    page.on("change", "name", lambda field: state.rename(field.value, done=False))
    page.press("name-form", lambda: state.rename(page.screen.el("name").value))
    sharing.bind(
        page, "share-result", lambda: words.boast(state, state.current) if state.current else ""
    )
    sharing.bind(
        page,
        "working",
        lambda: words.working(state, state.current) if state.current else "",
        sheet=False,
    )
    sharing.bind_box(page)

    for table, id in TABLES.items():
        page.on("click", id, partial(watch, table), within="button")
        page.press(f"clear-{id}", partial(state.clear, table))
    page.on("toggle", "statistics", lambda panel: state.show_statistics(panel.open))
    page.press("run-demos", state.run_demonstrations)
    othergames.bind(page)
    return page
