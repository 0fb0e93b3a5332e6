"""The open dialog, the question and the notes, as the state has them.

A button with `data-opens` opens the dialog that it names, and one with `data-close` closes its own.
"""

from typing import Any

from pyscript import document

from parlour.web.browser import dom
from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft
from parlour.web.common.page import Page
from parlour.web.common.state import State


def bind(page: Page[Any]) -> None:
    def closed(event: Any) -> None:
        """The dialog has closed. Unless the view closed it, the player pressed Escape."""
        if event.target.id == page.state.dialogs.on_top and not event.target.open:
            page.act(page.state.close_dialog)

    page.press("confirm-yes", page.state.dialogs.confirm)
    for opener in document.querySelectorAll("[data-opens]"):
        page.on(
            "click",
            opener.id,
            lambda button: page.state.dialogs.open(button.dataset.opens),
            "button",
        )
    for dialog in document.querySelectorAll("dialog"):
        page.on(
            "click", dialog.id, lambda _button: page.state.close_dialog(), within="[data-close]"
        )
        page.listen(dialog, "close", closed)
    page.on_leaving.append(lambda: page.screen.el("confirm").close())


def draw(screen: Screen, state: State[Draft]) -> None:
    if state.dialogs.question:
        screen.text("confirm-question", state.dialogs.question.words)
        screen.text("confirm-yes", state.dialogs.question.verb)
    for place in (
        [] if state.broken else screen.keep("all notes", lambda: dom.find_ids(".note[id]"))
    ):
        screen.say(place, state.notes.get(place))
    wanted = [state.dialogs.showing, "confirm" if state.dialogs.question else ""]
    if screen.changed("dialogs", wanted):
        for id in set(dom.find_ids("dialog")).difference(wanted):
            screen.el(id).close()
        for id in filter(None, wanted):
            if not screen.el(id).open:
                screen.el(id).showModal()


def reopened(id: str) -> str:
    """The dialog that comes back with an entry of the history. A question is not asked again."""
    return id if id != "confirm" and id in dom.find_ids("dialog") else ""
