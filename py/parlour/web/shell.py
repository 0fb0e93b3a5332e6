"""What every page does round its own part: the address, other tabs, fields, dialogs and notices."""

from functools import partial
from typing import Any

import js
from pyscript import document

from parlour.storage.keys import PREFIX
from parlour.web.browser import address, dom
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.links import write_link
from parlour.web.page import Page
from parlour.web.state import State
from parlour.web.widgets import dialogs, notices, sharing, shortcuts, sound

_WIDGETS = shortcuts, sound, notices, sharing, dialogs  # which every page has


def start(page: Page[Any]) -> None:
    """Bind what all pages share, and open the address. An exception is the loader's to report."""
    state: State = page.state
    history, draw_page = address.History(), page.draw

    def draw(screen: Screen, state: State) -> None:
        _draw_refusal(screen, state)
        if screen.changed("redirect", state.redirect) and state.redirect:
            address.replace_page(state.redirect)
        if not state.broken:
            # This comes first because the browser lays the page out to note where it is scrolled.
            history.show(write_link(state.address), dialogs.on_top(state), state.steps)
            draw_page(screen, state)
            _draw_fields(screen, state)
        for widget in _WIDGETS:
            widget.draw(screen, state)
        if screen.changed("focus", state.focus) and state.focus and not state.broken:
            page.focuser.move_to(screen.el(state.focus.id))

    def arrive(fragment: str) -> None:
        state.arrive(fragment, dialogs.reopened(history.now.dialog))

    def travel(_event: Any) -> None:
        fragment = history.travel()
        if fragment == write_link(state.address) and not state.broken:
            page.act(lambda: state.return_to(dialogs.reopened(history.now.dialog)))
        elif fragment is not None:
            page.change(lambda: arrive(fragment))

    for widget in _WIDGETS:
        widget.bind(page)
    for field in state.FIELDS:
        page.typed(field, partial(state.type, field))
    page.listen(js.window, "popstate", travel)
    _bind_folds(page)
    _bind_storage(page)
    page.draw = draw
    arrive(address.fragment())
    document.documentElement.toggleAttribute("data-resumed", state.resumed or bool(state.broken))
    page.redraw()


def _bind_folds(page: Page[Any]) -> None:
    def toggled(fold: Element) -> None:
        page.state.unfold(fold.id, page.screen.take(fold.id, "open", fold.open))

    for id in _folds(page.screen):
        toggled(page.screen.el(id))  # it may have been opened while Python was loading
        page.on("toggle", id, toggled)


def _folds(screen: Screen) -> list[str]:
    return screen.keep("folds", lambda: dom.find_ids("details[id]"))


def _bind_storage(page: Page[Any]) -> None:
    store = page.state.visit.store

    def other_tab_saved(event: Any) -> None:
        # Any change may have made room. The key is null when everything was cleared.
        key = event.key if isinstance(event.key, str) else None
        if key is None or key.startswith(PREFIX) or not store.saving:
            store.forget(key)
            page.update_soon()

    def woken(event: Any) -> None:
        """A page that the Back button restores has slept through other pages' changes."""
        if event.persisted:
            store.forget()
            page.act()

    page.listen(js.window, "storage", other_tab_saved)
    page.listen(js.window, "pageshow", woken)


def _draw_fields(screen: Screen, state: State) -> None:
    for field, text in state.typed.items():
        screen.value(field, text)
    for id in _folds(screen):
        screen.set(id, "open", id in state.unfolded)
    if screen.changed("desk", state.desk.name):
        _draw_class_bar(screen, state)


def _draw_class_bar(screen: Screen, state: State) -> None:
    document.body.toggleAttribute("data-desk", bool(state.desk.name))
    screen.show("class-bar", state.desk.name)
    if state.desk.name:
        from parlour.web import classbar  # only a pupil needs it

        name, task, address = classbar.describe(state)
        screen.text("class-name", name)
        screen.text("class-task", task)
        screen.set("class-back", "href", address)


def _draw_refusal(screen: Screen, state: State) -> None:
    """A refused link takes the place of the whole page, which might be taken for its contents."""
    own = screen.keep("main", lambda: document.querySelector("main"))
    if screen.changed("refusal", state.broken) and (state.broken or not own.isConnected):
        shown = screen.clone("broken-template", why=state.broken) if state.broken else own
        document.querySelector("main").replaceWith(shown)
