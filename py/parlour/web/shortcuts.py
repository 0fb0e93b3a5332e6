"""Single-key shortcuts: a key presses the control that names it in aria-keyshortcuts."""

from typing import Any

from pyscript import document

from parlour.web import dialogs, dom, page


@page.painter
def _draw() -> None:
    if dom.stale("keys", setting := page.settings.get("shortcuts") or "on"):
        document.body.dataset.keys = setting


def _press(event: Any) -> None:
    key = getattr(event, "key", "")  # autofill sends this event with no key
    if len(key) != 1 or not key.isalpha() or event.repeat:
        return
    if event.ctrlKey or event.altKey or event.metaKey or dom.is_field(event.target):
        return
    if dialogs.any_open() or page.settings.get("shortcuts") == "off":
        return
    for control in document.querySelectorAll(f"[aria-keyshortcuts='{key.upper()}']"):
        if dom.is_there(control):
            event.preventDefault()
            control.click()
            return


page.listen(document, "keydown", _press)
