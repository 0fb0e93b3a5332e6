"""From the page's events to its state."""

from typing import Any

import js

from parlour.storage.backup import MOST_BYTES
from parlour.web.browser.dom import Element
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.data import view
from parlour.web.pages.data.state import YourData
from parlour.web.widgets import files, notices


def bind(visit: Visit) -> Page[YourData]:
    state = YourData(visit)
    page = Page(state, view.draw)

    def back_up() -> None:
        state.check_idle()
        notices.download_backup(visit)

    def read(file: Any) -> None:
        files.read(page, file, MOST_BYTES, state.restore, near=page.screen.el("restore"))

    def download(button: Element) -> None:
        stored = state.left_out[int(button.value)]
        if file := stored.kind.as_file(stored.record):
            files.download(*file)

    page.press("backup", back_up)
    page.press("restore", lambda: page.screen.el("backup-file").click())
    files.when_chosen(page, "backup-file", read)
    page.on("click", "left-out", download, within="button")
    page.on("click", "pupils", lambda button: state.delete_pupil(button.value), within="button")
    page.press("erase", state.erase)
    page.ticked("shortcuts", state.allow_shortcuts)
    page.listen(js.window, "beforeunload", lambda event: state.busy and event.preventDefault())
    return page
