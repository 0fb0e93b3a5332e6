"""Passing text on: by the system's share sheet or the clipboard, and always in a box to select."""

from collections.abc import Callable
from typing import Any

import js
from pyscript.ffi import to_js

from parlour.language import _
from parlour.web.browser.screen import Screen
from parlour.web.page import Page
from parlour.web.state import State


def bind(page: Page[Any], button: str, write: Callable[[], str], sheet: bool = True) -> None:
    """Have a button share a text, or with no `sheet` only copy it. Needs parts/message.html."""

    def share() -> None:
        page.state.share(write())
        if sheet and hasattr(js.navigator, "share"):
            # If the player puts the sheet away, or it fails, the box is still there.
            shared = js.navigator.share(to_js({"text": page.state.message}))
            page.after(shared, lambda done: done.exception())
        else:
            _copy(page, page.state.message, "message-note")

    page.press(button, share)


def bind_game(page: Page[Any], boast: Callable[[Any], str], working: Callable[[Any], str]) -> None:
    """A scored game's Share, and its "Copy my working"."""
    bind(page, "share-result", lambda: boast(page.state.current))
    bind(page, "working", lambda: working(page.state.current), sheet=False)
    bind_box(page)


def bind_box(page: Page[Any], box: str = "message", note: str = "message-note") -> None:
    """Bind a read-only box's button, whose id is `copy-<box>`."""

    def copy() -> None:
        page.screen.el(box).select()
        _copy(page, page.screen.el(box).value, note)

    page.press(f"copy-{box}", copy)


def draw(screen: Screen, state: State) -> None:
    screen.value("message", state.message)


def _copy(page: Page[Any], text: str, note: str) -> None:
    by_hand = _("Select the text in the box, and copy it.")

    def report(done: Any) -> None:
        words = by_hand if done.exception() else _("Copied.")
        page.act(lambda: page.state.say(words, note), near=page.screen.el(note))

    if hasattr(js.navigator, "clipboard"):
        page.after(js.navigator.clipboard.writeText(text), report)
    else:
        page.state.say(by_hand, note)
