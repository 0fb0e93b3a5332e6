"""Single-key shortcuts: a key presses the control that names it in aria-keyshortcuts."""

import unicodedata
from typing import TYPE_CHECKING, Any

from pyscript import document

from parlour.web.browser import dom
from parlour.web.browser.screen import Screen
from parlour.web.state import State

if TYPE_CHECKING:
    from parlour.web.page import Page


def bind(page: "Page[Any]") -> None:
    def press(event: Any) -> None:
        state = page.state
        letter = _letter(getattr(event, "key", ""), getattr(event, "code", ""))  # autofill has none
        if not letter or not state.shortcuts or state.dialog or state.question or event.repeat:
            return
        if event.ctrlKey or event.altKey or event.metaKey or dom.is_field(event.target):
            return
        for control in document.querySelectorAll(f"[aria-keyshortcuts='{letter}']"):
            if dom.is_there(control):
                event.preventDefault()
                control.click()
                return

    page.listen(document, "keydown", press)


def draw(screen: Screen, state: State) -> None:
    if screen.changed("shortcuts", state.shortcuts):
        document.body.dataset.keys = "on" if state.shortcuts else "off"


def _letter(key: str, place: str) -> str:
    """The key's own letter or, on a layout that isn't Latin, the one that has its place."""
    if len(key) != 1:
        return ""
    if key.isascii() or "LATIN" in unicodedata.name(key, ""):
        return key.upper() if key.isalpha() else ""
    return place[3:] if place.startswith("Key") else ""
