"""The wiring that all pages share: the address, other tabs, fields, dialogs and notices."""

from functools import partial
from typing import Any

import js
from pyscript import document

from parlour.language import number
from parlour.storage.keys import PREFIX
from parlour.web.browser.dom import Element
from parlour.web.browser.history import History, read_fragment, replace_page
from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft, find_controls
from parlour.web.common.page import Page
from parlour.web.common.state import State
from parlour.web.widgets import dialogs, notices, sharing, shortcuts, sound

_WIDGETS = shortcuts, sound, notices, sharing, dialogs  # which every page has


def start(page: Page[Any]) -> None:
    """Bind what all pages share, and open the address. An exception is the loader's to report."""
    state: State[Draft] = page.state
    history, draw_page = History(), page.draw

    def draw(screen: Screen, state: State[Draft]) -> None:
        _draw_refusal(screen, state)
        if not state.broken:
            # This comes first because the browser lays the page out to note where it is scrolled.
            history.show(state.address.fragment, state.dialogs.on_top, state.address.steps)
            draw_page(screen, state)
            _draw_controls(screen, state)
            _draw_class_bar(screen, state)
        for widget in _WIDGETS:
            widget.draw(screen, state)
        if screen.changed("focus", state.focus) and state.focus and not state.broken:
            page.focuser.move_to(screen.el(state.focus.id))

    def arrive(fragment: str) -> None:
        state.arrive(fragment, dialogs.reopened(history.now.dialog))

    def travel(_event: Any) -> None:
        fragment = history.travel()
        if fragment == state.address.fragment and not state.broken:
            page.act(lambda: state.dialogs.return_to(dialogs.reopened(history.now.dialog)))
        elif fragment is not None:
            page.change(lambda: arrive(fragment))

    for widget in _WIDGETS:
        widget.bind(page)
    page.listen(js.window, "popstate", travel)
    _bind_storage(page)
    page.draw = draw
    opened_early = _bind_controls(page)
    arrive(read_fragment())
    for id in opened_early:
        state.perform(partial(state.type, id, True))
    document.documentElement.toggleAttribute("data-resumed", state.resumed or bool(state.broken))
    page.redraw()


def _bind_controls(page: Page[Any]) -> list[str]:
    """Tie the draft's controls to their elements. Returns the folds opened as Python loaded."""

    def toggled(fold: Element) -> None:
        page.state.type(fold.id, page.screen.take(fold.id, "open", fold.open))

    draft, folds = page.state.draft, []
    for id, name in find_controls(draft).items():
        if isinstance(getattr(draft, name), bool):
            page.on("toggle", id, toggled)
            folds.append(id)
        else:
            page.typed(id, partial(page.state.type, id))
    return [id for id in folds if page.screen.el(id).open]


def _bind_storage(page: Page[Any]) -> None:
    store = page.state.visit.store

    def other_tab_saved(event: Any) -> None:
        # Any change may have made room. The key is null when everything was cleared.
        key = event.key if isinstance(event.key, str) else None
        if key is None or key.startswith(PREFIX) or not store.saving:
            store.forget(key)
            page.update_soon()

    def woken(event: Any) -> None:
        """A page restored by the Back button has missed the storage events of other pages."""
        if event.persisted:
            store.forget()
            page.act()

    page.listen(js.window, "storage", other_tab_saved)
    page.listen(js.window, "pageshow", woken)


def _draw_controls(screen: Screen, state: State[Draft]) -> None:
    for id, name in screen.keep("controls", lambda: find_controls(state.draft)).items():
        value = getattr(state.draft, name)
        screen.set(id, "open" if isinstance(value, bool) else "value", value)


def _draw_class_bar(screen: Screen, state: State[Draft]) -> None:
    if is_new := screen.changed("desk", state.desk.name):
        document.body.toggleAttribute("data-desk", bool(state.desk.name))
        screen.show("class-bar", state.desk.name)
    if not state.desk.name:
        return
    from parlour.web.common import classbar  # only a pupil needs it

    def make_step(step: classbar.TaskBlock) -> Element:
        item = screen.clone("class-step-template", place=number(step.place), unseen=step.label)
        item.dataset.stage, item.ariaCurrent = step.stage, "step" if step.is_open else "false"
        return item

    kept: list[classbar.Progress] = screen.keep("progress", list)
    if is_new:
        kept[:] = [classbar.Progress(state)]
        _start_task(screen, *classbar.describe(state), kept[0].instruction)
    progress = kept[0]
    progress.update()
    screen.sync_children("class-steps", progress.steps, make_step)
    screen.text("class-count", progress.count)
    label, address = progress.what_next
    screen.show("class-next", address)
    screen.text("class-next", label)
    screen.set("class-next", "href", address)


def _start_task(screen: Screen, name: str, task: str, lesson: str, instruction: str) -> None:
    screen.text("class-name", name)
    screen.text("class-task", task)
    screen.set("class-back", "href", lesson)
    screen.show("class-fold", instruction)
    screen.text("class-instruction", instruction)
    if document.activeElement == screen.el("class-next"):  # it has led to a task on the same page
        screen.el("title").focus()


def _draw_refusal(screen: Screen, state: State[Draft]) -> None:
    """A refused link's error hides the page, so that old work isn't mistaken for the link's."""
    own = screen.keep("main", lambda: document.querySelector("main"))
    if screen.changed("refusal", state.broken) and (state.broken or not own.isConnected):
        shown = screen.clone("broken-template", why=state.broken) if state.broken else own
        document.querySelector("main").replaceWith(shown)
    if screen.changed("redirect", state.address.redirect) and state.address.redirect:
        replace_page(state.address.redirect)
    if screen.changed("next page", state.address.next_page) and state.address.next_page:
        replace_page(state.address.next_page)
