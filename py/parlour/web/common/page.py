"""The wiring that every page uses: an event, a method of the state, and a redraw."""

import traceback
from collections.abc import Callable
from typing import Any, Generic, TypeVar

import js
from pyscript import document

from parlour.web.browser.dom import Element, closest
from parlour.web.browser.focus import Focuser
from parlour.web.browser.listeners import Listeners
from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft
from parlour.web.common.state import State

_S = TypeVar("_S", bound=State[Draft])


class Page(Listeners, Generic[_S]):
    """A page's `bind` makes one and returns it. shell.py then starts it."""

    def __init__(self, state: _S, draw: Callable[[Screen, _S], None]) -> None:
        super().__init__()
        self.state, self.screen, self.draw = state, Screen(), draw
        self.focuser = Focuser(self)
        self.on_leaving: list[Callable[[], object]] = []
        self._due = False

    def on(
        self, event_type: str, id: str, handler: Callable[[Element], object], within: str = "*"
    ) -> None:
        """Handle an event. The handler gets the target's closest element that matches `within`."""

        def listener(event: Any) -> None:
            if event_type == "submit":
                event.preventDefault()
            if (target := closest(event.target, within)) is not None:
                self.act(lambda: handler(target), near=target)

        self.listen(self.screen.el(id), event_type, listener)

    def press(self, id: str, action: Callable[[], object]) -> None:
        """A button's click, or a form's submission."""
        event_type = "submit" if self.screen.el(id).tagName == "FORM" else "click"
        self.on(event_type, id, lambda _target: action())

    def typed(self, id: str, handler: Callable[[str], object]) -> None:
        """Call back on each change to a field or a menu that the view draws with `Screen.value`."""
        self.on("input", id, lambda field: handler(self.screen.take(id, "value", field.value)))

    def ticked(self, id: str, handler: Callable[[bool], object]) -> None:
        self.on("change", id, lambda box: handler(self.screen.take(id, "checked", box.checked)))

    def act(self, action: Callable[[], object] | None = None, near: Element = None) -> None:
        """Run an action, if any, and redraw. A refusal is shown in the note closest to `near`."""
        holder = None if near is None else closest(near, "[data-note]")
        place = "status" if holder is None else holder.dataset.note
        self.change(lambda: self.state.perform(action, place))

    def change(self, change_state: Callable[[], object]) -> None:
        try:
            region = closest(document.activeElement, "dialog, section")
            change_state()
            self.redraw()
            self.focuser.keep_in(region)
        except Exception:
            js.console.error(traceback.format_exc())
            self.screen.el("crash-notice").hidden = False

    def redraw(self) -> None:
        self.draw(self.screen, self.state)
        if self.state.jobs:
            self.update_soon()

    def update_soon(self) -> None:
        """One redraw serves any number of requests, such as a burst of changes in another tab."""

        def update() -> None:
            self._due = False
            self.act()

        if not self._due:
            self._due = True
            self.later(update)

    def leave(self) -> None:
        self.stop()
        self.state.leave()
        for tidy_up in self.on_leaving:
            tidy_up()
        self.screen.forget()
