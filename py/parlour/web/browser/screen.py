"""Drawing. Each part remembers what it last drew, so a view can draw everything, in any order.

Text reaches the page only through `textContent` and attributes.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import js
from pyscript import document
from pyscript.ffi import is_none

from parlour.web.browser.dom import Element
from parlour.web.common.notes import Note

_T = TypeVar("_T")


class Screen:
    """It draws in the page or, given a `root`, in one element or shadow root of it."""

    def __init__(self, root: Element = None) -> None:
        self._root = document if root is None else root
        self._drawn: dict[object, object] = {}
        self._kept: dict[object, Any] = {}

    def keep(self, name: object, make: Callable[[], _T]) -> _T:
        """Something made once for this page, such as the elements of a part."""
        if name not in self._kept:
            self._kept[name] = make()
        return self._kept[name]  # type: ignore[no-any-return]

    def forget(self) -> None:
        self._drawn.clear()
        self._kept.clear()

    def el(self, id: str) -> Element:
        """An element that is in the HTML: under the root or, as a template may be, outside it."""

        def find() -> Element:
            found = self._root.querySelector(f"[id='{id}']")
            return document.getElementById(id) if is_none(found) else found

        return self.keep(id, find)

    def changed(self, part: object, value: object) -> bool:
        """Has the value changed since this part was last drawn? The new value is remembered."""
        if part in self._drawn and self._drawn[part] == value:
            return False
        self._drawn[part] = value
        return True

    def take(self, id: str, name: str, value: _T) -> _T:
        """Remember a value that the player has entered, so that it is not drawn again."""
        self._drawn[id, name] = value
        return value

    def set(self, id: str, name: str, value: object) -> None:
        if self.changed((id, name), value):
            setattr(self.el(id), name, value)

    def text(self, id: str, value: object) -> None:
        self.set(id, "textContent", str(value))

    def show(self, id: str, shown: object) -> None:
        self.set(id, "hidden", not shown)

    def disable(self, id: str, disabled: object) -> None:
        """Unlike `disabled`, this keeps the focus, and lets a press be answered with the reason."""
        self.set(id, "ariaDisabled", "true" if disabled else "false")

    def move(self, id: str, parent: str) -> None:
        if self.changed((id, "parent"), parent):
            self.el(parent).append(self.el(id))

    def value(self, id: str, value: str) -> None:
        self.set(id, "value", value)

    def radio(self, group: str, value: str) -> None:
        """Choose the radio button whose id is `<group>-<value>`."""
        if self.changed((group, "chosen"), value):
            self.el(f"{group}-{value}").checked = True

    def menu(self, id: str, options: Mapping[str, str], chosen: str) -> None:
        """Fill a <select> with a label for each value."""
        if self.changed((id, "options"), list(options.items())):
            self.el(id).replaceChildren(
                *(js.Option.new(options[value], value) for value in options)
            )
            self.take(id, "value", None)
        self.value(id, chosen)

    def data(self, id: str, name: str, value: object) -> None:
        """Set a `data-` attribute, for the CSS to select on."""
        if self.changed((id, "data", name), value):
            self.el(id).setAttribute(f"data-{name}", str(value))

    def say(self, id: str, said: Note | str | None) -> None:
        """Announce something. It is a new element, so it is read out and fades in."""
        words = said.words if isinstance(said, Note) else said
        self.fill(id, [said] if words else [], lambda _: with_text("span", words or ""))

    def clone(self, template: str, **texts: object) -> Element:
        """A copy of a <template>'s element, with text put into the descendants of those classes."""
        element = self.keep((template,), lambda: self.el(template).content.firstElementChild)
        element = element.cloneNode(True)
        for name, text in texts.items():
            element.querySelector(f".{name}").textContent = str(text)
        return element

    def row(self, template: str, value: object, label: str = "", /, **texts: object) -> Element:
        """Like `clone`, for a row whose buttons carry a `value`. The first may get a `label`."""
        row = self.clone(template, **texts)
        for button in row.querySelectorAll("button"):
            button.value = str(value)
        if label:
            row.querySelector("button").ariaLabel = label
        return row

    def sentences(self, id: str, sentences: Sequence[str]) -> None:
        self.fill(id, sentences, lambda sentence: with_text("li", sentence))

    def fill(self, id: str, items: Sequence[_T], make: Callable[[_T], Element]) -> None:
        """Give an element a child for each item."""
        if self.changed((id, "children"), list(items)):
            self.el(id).replaceChildren(*map(make, items))

    def sync_children(self, id: str, items: Sequence[_T], make: Callable[[_T], Element]) -> None:
        """Like `fill`, for distinct items, but children that can stay are not touched."""
        if (id, "children") not in self._kept:
            self.el(id).replaceChildren()
        old: dict[_T, Element] = self._kept.get((id, "children"), {})
        staying = {*items} & old.keys()
        if [item for item in old if item in staying] != [item for item in items if item in staying]:
            staying.clear()  # their order has changed
        for item in old.keys() - staying:
            old[item].remove()
        new = {item: old[item] if item in staying else make(item) for item in items}
        parent, following = self.el(id), None
        for item in reversed(items):
            if item not in staying:
                parent.insertBefore(new[item], following)
            following = new[item]
        self._kept[id, "children"] = new


def with_text(tag: str, text: str) -> Element:
    element = document.createElement(tag)
    element.textContent = text
    return element
