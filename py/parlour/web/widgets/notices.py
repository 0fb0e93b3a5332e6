"""The notices that float over a page when saving goes wrong."""

from typing import Any

import js

from parlour.language import ngettext
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft
from parlour.web.common.page import Page
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.widgets import files


def bind(page: Page[Any]) -> None:
    visit: Visit = page.state.visit

    def dismiss(button: Element) -> None:
        keys = {"faults": visit.store.unreadable, "copies": visit.store.copies}
        visit.dismissed.update(keys.get(button.value, []))
        page.screen.el("crash-notice").hidden = True
        page.state.focus_on("title")

    def warn(event: Any) -> None:
        if not visit.store.saving:
            event.preventDefault()

    page.press("download-backup", lambda: download_backup(visit))
    page.on("click", "notices", dismiss, within="[data-dismiss]")
    page.listen(js.window, "beforeunload", warn)


def download_backup(visit: Visit) -> None:
    from parlour.storage import backup  # seldom needed, so kept out of start-up

    files.download(f"parlour-backup-{visit.today()}.json", backup.write_backup(visit.store))


def draw(screen: Screen, state: State[Draft]) -> None:
    store, dismissed = state.visit.store, state.visit.dismissed
    screen.show("unsaved-notice", not store.saving)
    screen.show("copy-notice", set(store.copies) - dismissed)
    screen.show("fault-notice", store.unreadable.keys() - dismissed)
    said = ngettext(
        "{n} saved record can’t be opened, and is left untouched.",
        "{n} saved records can’t be opened, and are left untouched.",
        len(store.unreadable),
    )
    screen.text("faults", said)
