"""The editor, which is fetched once the page is open. Its other half is scripts/editor.js."""

import asyncio
from typing import Any

from pyscript import js_import

from parlour.web.browser.screen import Screen
from parlour.web.page import Page
from parlour.web.pages.lab.state import Lab

_NO_EDITOR = "The editor couldn't be downloaded. Check your connection, and reload the page."


class Editor:
    def __init__(self, page: Page[Lab], addresses: dict[str, str]) -> None:
        self._page = page
        self._editor: Any = None
        host = page.screen.el("editor")

        async def create() -> Any:
            [module] = await js_import(addresses["editor"])
            return await module.createEditor(host, addresses["kit"])

        page.after(asyncio.ensure_future(create()), self._arrive)
        page.listen(host, "edit", lambda event: page.act(lambda: self._type(event.detail), host))

    def draw(self, screen: Screen, state: Lab) -> None:
        if self._editor is None:
            return
        code = state.program.code
        differs = screen.changed(("editor", "code"), code)
        if screen.changed("opened", state.name):
            self._editor.open(code)
        elif differs:
            self._editor.replace(code)
        line = state.verdict.get("line", 0) if state.verdict else 0
        if screen.changed("marked", line):
            self._editor.mark(line)
        if screen.changed("cursor", state.line_wanted) and state.line_wanted[0]:
            self._editor.goTo(state.line_wanted[0])

    def close(self) -> None:
        if self._editor is not None:
            self._editor.close()

    def _arrive(self, creating: Any) -> None:
        if creating.exception():
            self._page.screen.text("editor", _NO_EDITOR)
        else:
            self._editor = creating.result()
            self._page.act()

    def _type(self, code: str) -> None:
        self._page.state.write(self._page.screen.take("editor", "code", code))
