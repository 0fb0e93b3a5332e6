"""Questions to ask of an element, and scrolling to one."""

from typing import Any

from pyscript import document
from pyscript.ffi import is_none, to_js

Element = Any  # a JavaScript object, which Python's types can't describe

_UNSEEN = "[hidden], dialog:not([open]), [data-desk] [data-own-play]"


def closest(element: Element, selector: str) -> Element | None:
    found = element.closest(selector)
    return None if is_none(found) else found


def find_ids(selector: str) -> list[str]:
    return [element.id for element in document.querySelectorAll(selector)]


def is_shown(element: Element) -> bool:
    """Is it visible? This reads only attributes, because measuring would force a slow layout."""
    return element.isConnected and closest(element, _UNSEEN) is None


def is_field(element: Element) -> bool:
    """Is this an element that the player types into?"""
    return closest(element, "input[type=text], textarea, select, [contenteditable]") is not None


def reveal(element: Element) -> None:
    """Scroll just far enough to show an element."""
    element.scrollIntoView(to_js({"block": "nearest"}))
