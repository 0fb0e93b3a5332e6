"""Where the keyboard's focus goes after an action."""

from typing import Any

import js
from pyodide.ffi import create_once_callable
from pyscript import document

from parlour.web.browser import dom
from parlour.web.browser.dom import Element
from parlour.web.browser.listeners import Listeners


class Focuser:
    """Make one for each page.

    Moving the focus makes the browser lay the page out there and then. So on a game's table,
    which is marked `data-in-sight`, it waits for the next frame, or for a key that comes sooner.
    """

    def __init__(self, listeners: Listeners) -> None:
        self._waiting: tuple[Element, Element, Element] | None = None
        listeners.listen(document, "keydown", self.settle)

    def move_to(self, control: Element) -> None:
        self._waiting, table = None, dom.closest(control, "[data-in-sight]")
        if table is None or dom.is_field(control):  # a phone opens its keyboard only in a press
            control.focus()
        else:
            self._waiting = control, table, document.activeElement
            js.requestAnimationFrame(create_once_callable(self.settle))

    def keep_in(self, region: Element | None) -> None:
        """If the focused control has gone, go to its region's main control, or to its heading."""
        active = document.activeElement
        if region is None or self._waiting or (active != document.body and dom.is_shown(active)):
            return
        for control in (*region.querySelectorAll("[data-main], h2"), document.querySelector("h1")):
            if dom.is_shown(control):
                if control.tagName == "H2":
                    control.tabIndex = -1
                control.focus()
                return

    def settle(self, _event: Any = None) -> None:
        """Move the focus now, if it is waiting."""
        if self._waiting:
            (control, table, left), self._waiting = self._waiting, None
            if document.activeElement in (left, document.body):  # or the player has moved it
                dom.reveal(table)  # the player needs to see the table to make a move
                control.focus()
