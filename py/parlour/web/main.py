"""Where Python starts: it opens the page that is showing, and then each one that follows."""

import importlib
from functools import partial
from typing import Any

import js
from pyscript import document

from parlour.web.browser import history
from parlour.web.browser.clock import LocalClock
from parlour.web.browser.disk import LastingStorage, WebStorage
from parlour.web.browser.listeners import Listeners
from parlour.web.common import shell
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit

_LIKELY_NEXT = ("eightball", "higherlower", "oddball", "home")
_IDLE = 250  # milliseconds


def main() -> None:
    if js.chosenLanguage:
        from parlour.web.browser import intl

        intl.install(js.chosenLanguage)
    disks = LastingStorage(), WebStorage("sessionStorage")
    visit, listeners = Visit(*disks, LocalClock(), history.home()), Listeners()
    page = _open(visit)

    def change_page(_event: object) -> None:
        nonlocal page
        page.leave()
        page = _open(visit)

    listeners.listen(js.window, "parlour:page", change_page)
    # Loaded while nothing else is happening, a page's code is ready when its link is pressed.
    for turn, name in enumerate(_LIKELY_NEXT, start=1):
        listeners.later(partial(importlib.import_module, _binder(name)), turn * _IDLE)


def _open(visit: Visit) -> Page[Any]:
    page: Page[Any] = importlib.import_module(_binder(document.body.dataset.page)).bind(visit)
    shell.start(page)
    document.documentElement.dataset.state = "ready"
    page.focuser.settle()  # any later, it would undo the scroll position that Back restores
    return page


def _binder(name: str) -> str:
    return f"parlour.web.pages.{name}.bind"
