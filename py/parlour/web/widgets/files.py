"""Reading the files that the player chooses, and downloading files."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, to_js
from pyscript import document

from parlour.language import _
from parlour.text import Refusal
from parlour.web.browser.dom import Element
from parlour.web.common.page import Page


def when_chosen(page: Page[Any], id: str, handler: Callable[[Any], object]) -> None:
    """Call back with each file that is chosen in this picker."""

    def take(picker: Element) -> None:
        for file in list(picker.files):
            handler(file)
        picker.value = ""  # so that choosing the same file again is a change too

    page.on("change", id, take)


def read(
    page: Page[Any], file: Any, most_bytes: int, then: Callable[[bytes], object], near: Element
) -> None:
    """Read a file that the player chose. Of a huge one, only enough is read to refuse it."""

    def finish(reading: Any) -> None:
        if reading.exception():
            raise Refusal(_("The browser couldn't read that file."))
        then(reading.result().to_bytes())

    reading = file.slice(0, most_bytes + 1).arrayBuffer()
    page.after(reading, lambda done: page.act(lambda: finish(done), near))


def download(name: str, content: str | bytes) -> None:
    link = document.createElement("a")
    link.download = name
    link.href = address = js.URL.createObjectURL(js.File.new(to_js([content]), name))
    link.click()
    js.setTimeout(create_once_callable(lambda: js.URL.revokeObjectURL(address)), 60_000)
