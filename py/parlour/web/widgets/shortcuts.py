"""Single-key shortcuts: a key presses the control that names it in aria-keyshortcuts."""

import unicodedata
from typing import Any

from pyscript import document

from parlour.web.browser import dom
from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft
from parlour.web.common.page import Page
from parlour.web.common.state import State


def bind(page: Page[Any]) -> None:
    def press(event: Any) -> None:
        state = page.state
        letter = _letter(getattr(event, "key", ""), getattr(event, "code", ""))  # autofill has none
        if not letter or not _allowed(state) or state.dialogs.on_top or event.repeat:
            return
        target = event.composedPath()[0]  # which may be inside a shadow root
        if event.ctrlKey or event.altKey or event.metaKey or dom.is_field(target):
            return
        for control in document.querySelectorAll(f"[aria-keyshortcuts='{letter}']"):
            if dom.is_shown(control):
                event.preventDefault()
                control.click()
                return

    page.listen(document, "keydown", press)


def draw(screen: Screen, state: State[Draft]) -> None:
    if screen.changed("shortcuts", _allowed(state)):
        document.body.dataset.keys = "on" if _allowed(state) else "off"


def _allowed(state: State[Draft]) -> bool:
    return state.visit.settings.get("shortcuts") != "off"


def _letter(key: str, place: str) -> str:
    """The key's own letter or, on a layout that isn't Latin, the one that has its place."""
    if len(key) != 1:
        return ""
    if key.isascii() or "LATIN" in unicodedata.name(key, ""):
        return key.upper() if key.isalpha() else ""
    return place[3:] if place.startswith("Key") else ""
