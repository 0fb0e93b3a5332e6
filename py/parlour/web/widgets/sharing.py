"""Sharing text by the system's share sheet or the clipboard. It is also shown in a box."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from parlour.language import _
from parlour.web.browser.dom import Element, find_ids
from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft
from parlour.web.common.page import Page
from parlour.web.common.state import State


def offer(page: Page[Any], button: str, write: Callable[[], str], sheet: bool = True) -> None:
    """Have a button share a text, or with no `sheet` only copy it. Needs parts/message.html."""

    def share() -> None:
        message = page.state.draft.message = write()
        page.state.dialogs.open("message-dialog")
        if sheet and hasattr(js.navigator, "share"):
            # If the player puts the sheet away, or it fails, the box is still there.
            shared = js.navigator.share(to_js({"text": message}))
            page.after(shared, lambda done: done.exception())
        else:
            copy_text(page, message, "message-note")

    page.press(button, share)


def bind(page: Page[Any]) -> None:
    """A button with `data-copies` names its box, and reports in the note that is round it."""

    def copy(button: Element) -> None:
        box = page.screen.el(button.dataset.copies)
        box.select()
        copy_text(page, box.value, button.closest("[data-note]").dataset.note)

    for id in find_ids("[data-copies]"):
        page.on("click", id, copy, within="button")


def draw(screen: Screen, state: State[Draft]) -> None:
    if state.dialogs.showing == "message-dialog":
        screen.value("message", state.draft.message)


def copy_text(page: Page[Any], text: str, note: str) -> None:
    by_hand = _("Select the text in the box, and copy it.")

    def report(done: Any) -> None:
        words = by_hand if done.exception() else _("Copied.")
        page.act(lambda: page.state.notes.say(words, note), near=page.screen.el(note))

    if hasattr(js.navigator, "clipboard"):
        page.after(js.navigator.clipboard.writeText(text), report)
    else:
        page.state.notes.say(by_hand, note)
