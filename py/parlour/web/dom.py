"""Small helpers for drawing. Text reaches the page only through `textContent` and attributes."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from pyscript import document
from pyscript.ffi import is_none, to_js

Element = Any  # a JavaScript object, which Python's types can't describe

_Item = TypeVar("_Item")

_drawn: dict[str, object] = {}
_children: dict[str, dict[Any, Element]] = {}


@cache
def el(id: str) -> Element:
    """An element that is in the page's HTML."""
    return document.getElementById(id)


def closest(element: Element, selector: str) -> Element | None:
    found = element.closest(selector)
    return None if is_none(found) else found


def is_there(element: Element) -> bool:
    """Is it on show? Asking the markup, and not the layout, makes the browser compute nothing."""
    return element.isConnected and closest(element, "[hidden], dialog:not([open])") is None


def is_field(element: Element) -> bool:
    """Do keys type here?"""
    return closest(element, "input[type=text], textarea, select") is not None


def stale(part: str, state: object) -> bool:
    """Was this part of the page last drawn from some other state? It is taken as redrawn."""
    if part in _drawn and _drawn[part] == state:
        return False
    _drawn[part] = state
    return True


def clone(template: str, **texts: object) -> Element:
    """A copy of a <template>'s element, with text put into the descendants of those classes."""
    element = el(template).content.firstElementChild.cloneNode(True)
    for name, text in texts.items():
        element.querySelector(f".{name}").textContent = str(text)
    return element


def fill(id: str, children: Iterable[Element]) -> None:
    el(id).replaceChildren(*children)


def keep_up(id: str, items: list[_Item], make: Callable[[_Item], Element]) -> None:
    """Give an element a child for each item. Children that can stay are not touched."""
    old = _children.get(id, {})
    staying = set(items).intersection(old)
    if [item for item in old if item in staying] != [item for item in items if item in staying]:
        staying.clear()  # their order has changed
    for item in old.keys() - staying:
        old[item].remove()
    new = {item: old[item] if item in staying else make(item) for item in items}
    for place, item in enumerate(items):
        if item not in staying:
            el(id).insertBefore(new[item], el(id).children.item(place))
    _children[id] = new


def text(id: str, value: object) -> None:
    if stale(f"{id} text", value):
        el(id).textContent = str(value)


def show(id: str, shown: bool) -> None:
    if stale(f"{id} shown", shown):
        el(id).hidden = not shown


def enable(id: str, enabled: bool) -> None:
    """Unlike `disabled`, this keeps the focus, and lets a press be answered with the reason."""
    if stale(f"{id} enabled", enabled):
        el(id).setAttribute("aria-disabled", "false" if enabled else "true")


def suggest(id: str, value: str) -> None:
    """Put a remembered value in a field, but not over what was typed while Python loaded."""
    first = f"{id} value" not in _drawn
    if stale(f"{id} value", value):
        setattr(el(id), "defaultValue" if first else "value", value)


def say(sentence: str, id: str = "status") -> None:
    """Announce something. The new element is read out, and fades in, even if its words are old."""
    span = document.createElement("span")
    span.textContent = sentence
    el(id).replaceChildren(span)


def bring_into_view(id: str) -> None:
    """Scroll to an element, if its top is off the screen."""
    if el(id).getBoundingClientRect().top < 0:
        el(id).scrollIntoView()


def reveal(element: Element) -> None:
    """Scroll just far enough to show an element."""
    element.scrollIntoView(to_js({"block": "nearest"}))


def bar(label: str, share: float, figure: str, kind: str = "") -> Element:
    """One row of a bar chart."""
    row = clone("bar-template", label=label, figure=figure)
    row.style.setProperty("--share", f"{share:.4f}")
    row.dataset.kind = kind
    return row
