"""The editor in parts/editor.html. It is fetched late, and its other half is scripts/editor.js."""

import asyncio
from collections.abc import Callable
from typing import Any

from pyscript import js_import

from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.judgement.judged import LineMark
from parlour.web.judgement.runner import find_in_kit


class CodeEditor:
    """Without an `edited` callback, the editor is read-only."""

    def __init__(
        self, page: Page[Any], screen: Screen, edited: Callable[..., object] | None = None
    ) -> None:
        self._page, self._screen = page, screen
        self._editor: Any = None
        host = screen.el("editor")

        async def create() -> Any:
            [module] = await js_import(find_in_kit("editor"))
            return await module.createEditor(host, find_in_kit("kit"), edited is None)

        def on_edit(event: Any) -> None:
            edit = event.detail.to_py()
            screen.take("editor", "code", edit["code"])
            page.act(lambda: edited and edited(**edit), host)

        page.after(asyncio.ensure_future(create()), self._arrive)
        page.listen(host, "edit", on_edit)

    def draw(self, code: str, mark: LineMark, stale: bool, name: str, opening: object) -> None:
        """Undo goes back as far as the last change of `opening`. `name` says which text this is."""
        screen = self._screen
        screen.text("plain-code", code)
        screen.data("editor", "stale", stale)
        if self._editor is None:
            return
        differs = screen.changed(("editor", "code"), code)
        if opened := screen.changed("opened", opening):
            self._editor.open(code, name)
        elif differs:
            self._editor.replace(code)
        # A stale mark is not set again, as it has moved with its line while the text was edited.
        is_new = screen.changed("marked", (mark, stale or code)) and not (stale and mark.line)
        if is_new or opened:
            self._editor.mark(mark.line, mark.style)

    def go_to(self, line: int) -> None:
        if self._editor is not None:
            self._editor.goTo(line)

    def close(self) -> None:
        if self._editor is not None:
            self._editor.close()

    def _arrive(self, creating: Any) -> None:
        if creating.exception():
            self._screen.show("no-editor", True)
        else:
            self._editor = creating.result()
            self._page.act()
