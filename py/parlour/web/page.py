"""The wiring that every page uses: an event, a method of the state, and a redraw."""

import traceback
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import js
from pyscript import document

from parlour.storage.store import PREFIX
from parlour.web.browser import address, dom
from parlour.web.browser.dom import Element, closest
from parlour.web.browser.listeners import Listeners
from parlour.web.browser.screen import Screen
from parlour.web.state import State
from parlour.web.widgets import dialogs, notices, shortcuts

_S = TypeVar("_S", bound=State)
Leave = Callable[[], None]


class Page(Listeners, Generic[_S]):
    def __init__(self, state: _S, draw: Callable[[Screen, _S], None]) -> None:
        super().__init__()
        self.state, self.screen, self._draw = state, Screen(), draw
        self._due = False

    def on(
        self, kind: str, id: str, handler: Callable[[Element], object], within: str = "*"
    ) -> None:
        """Act on an event. The handler gets its target, or what is `within` round that."""

        def listener(event: Any) -> None:
            if kind == "submit":
                event.preventDefault()
            if (target := closest(event.target, within)) is not None:
                self.act(lambda: handler(target), near=target)

        self.listen(self.screen.el(id), kind, listener)

    def press(self, id: str, action: Callable[[], object]) -> None:
        """A button's click, or a form's submission."""
        kind = "submit" if self.screen.el(id).tagName == "FORM" else "click"
        self.on(kind, id, lambda _: action())

    def typed(self, id: str, handler: Callable[[str], object]) -> None:
        """Hand on each change to a field or a menu that the view draws with `Screen.value`."""
        self.on("input", id, lambda field: handler(self.screen.take(id, "value", field.value)))

    def ticked(self, id: str, handler: Callable[[bool], object]) -> None:
        self.on("change", id, lambda box: handler(self.screen.take(id, "checked", box.checked)))

    def act(self, action: Callable[[], object] | None = None, near: Element = None) -> None:
        """Do something, or only catch up, and redraw. A refusal is said in the note `near` it."""
        try:
            region = closest(document.activeElement, "dialog, section")
            if action is None:
                self.state.refresh()
            else:
                holder = None if near is None else closest(near, "[data-note]")
                self.state.perform(action, "status" if holder is None else holder.dataset.note)
            self._redraw()
            dom.keep_focus(region)
        except Exception:
            js.console.error(traceback.format_exc())
            self.screen.el("crash-notice").hidden = False

    def refresh_soon(self) -> None:
        """One redraw serves any number of requests, such as a burst of changes in another tab."""

        def refresh() -> None:
            self._due = False
            self.act()

        if not self._due:
            self._due = True
            self.later(refresh)

    def start(self) -> Leave:
        """Bind and draw what all pages share. An exception here is the loader's to report."""
        dialogs.bind(self)
        notices.bind(self)
        shortcuts.bind(self)
        self.listen(js.window, "storage", self._other_tab_saved)
        self.listen(js.window, "pageshow", self._woken)
        self.listen(js.window, "hashchange", lambda _: self.act(self._follow))
        self.state.refresh()
        if js.location.hash:
            self.state.perform(self._follow)
        document.documentElement.toggleAttribute("data-resumed", self.state.resumed)
        self._redraw()
        return self._leave

    def _redraw(self) -> None:
        if self.state.work():
            self.refresh_soon()
        self._draw(self.screen, self.state)
        for widget in (notices, shortcuts, dialogs):
            widget.draw(self.screen, self.state)

    def _follow(self) -> None:
        if fragment := address.take_fragment():
            self.state.follow(fragment)

    def _other_tab_saved(self, event: Any) -> None:
        # Any change may have made room. The key is null when everything was cleared.
        key = event.key if isinstance(event.key, str) else None
        if key is None or key.startswith(PREFIX) or not self.state.visit.store.saving:
            self.state.visit.store.forget(key)
            self.refresh_soon()

    def _woken(self, event: Any) -> None:
        """A page that the Back button restores has slept through other pages' changes."""
        if event.persisted:
            self.state.visit.store.forget()
            self.act()

    def _leave(self) -> None:
        self.stop()
        self.screen.el("confirm").close()
        self.screen.forget()
