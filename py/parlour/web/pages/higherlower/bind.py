"""From the page's events to its state."""

from functools import partial

from parlour.web.browser.dom import Element
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.experiment import panel
from parlour.web.pages.higherlower import view, words
from parlour.web.pages.higherlower.standings import TABLES
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.scored import othergames, pastgames
from parlour.web.widgets import sound


def bind(visit: Visit) -> Page[HigherLower]:
    state = HigherLower(visit)
    page = Page(state, view.draw)

    def call(button: Element) -> None:
        state.call(button.value)
        sound.play(state, words.cue(state))

    def open_entry(table: str, button: Element) -> None:
        state.past.open_entry(state.tables[table][int(button.value)])

    page.press("deal-form", state.deal)
    page.press("demonstrate", state.demonstrate)
    page.on("click", "calls", call, within="button")
    page.press("next", state.next_move)
    page.ticked("show-odds", state.show_odds)

    page.press("replay", state.replay)
    page.press("stop-replay", state.stop_replay)
    page.press("change-name", state.edit_name)
    page.typed("name", state.type_name)
    page.on("change", "name", lambda _field: state.rename(done=False))
    page.press("name-form", state.rename)

    for table, id in TABLES.items():
        page.on("click", id, partial(open_entry, table), within="button")
        page.press(f"clear-{id}", partial(state.clear, table))
    pastgames.bind(page, state.past)
    panel.bind(page, state.experimenter)
    othergames.bind(page, words.share_text, words.working)
    return page
