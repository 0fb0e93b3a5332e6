"""From the page's events to its state."""

from typing import Any

import js
from pyscript import document

from parlour.lab.codefile import MOST_BYTES
from parlour.web.browser import address
from parlour.web.browser.screen import Screen
from parlour.web.page import Page
from parlour.web.pages.lab import view
from parlour.web.pages.lab.editing import Editor
from parlour.web.pages.lab.runner import Runner
from parlour.web.pages.lab.state import Lab
from parlour.web.visit import Visit
from parlour.web.widgets import files


def bind(visit: Visit) -> Page[Lab]:
    def draw(screen: Screen, state: Lab) -> None:
        view.draw(screen, state)
        editor.draw(screen, state)
        runner.keep_up(state.run)

    page = Page(Lab(visit), draw)
    names = js.Object.entries(page.screen.el("bench").dataset)
    addresses = {part: address.home() + name for part, name in names}
    editor, runner = Editor(page, addresses), Runner(page, addresses)
    _bind_code(page)
    _bind_verdict(page)
    page.on_leaving += [editor.close, runner.close]
    return page


def _bind_code(page: Page[Lab]) -> None:
    state, picker = page.state, page.screen.el("file")

    def run_by_key(event: Any) -> None:
        is_run = getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey)
        if is_run and not (state.question or event.repeat):
            event.preventDefault()
            page.act(state.start)

    def read(file: Any) -> None:
        files.read(page, file, MOST_BYTES, lambda it: state.open_file(file.name, it), picker)

    page.on("change", "challenges", lambda radio: state.choose(radio.value))
    page.press("run", state.start)
    page.listen(document, "keydown", run_by_key)
    page.press("stop", state.stop)
    page.press("download", lambda: files.download(f"{state.name}.py", state.program.code))
    page.press("open", lambda: picker.click())
    files.when_chosen(page, "file", read)
    page.press("reset", state.reset)
    page.on("click", "copies", lambda button: state.swap(button.value), within=".swap")
    page.on("click", "copies", lambda button: state.delete(button.value), within=".delete")


def _bind_verdict(page: Page[Lab]) -> None:
    state = page.state
    page.press("go-to-line", state.go_to_line)
    page.press("go-on", state.go_on)
    page.typed("case", lambda index: state.show_case(int(index)))
    page.press("step-back", lambda: state.take_step(-1))
    page.press("step-on", lambda: state.take_step(1))
    page.press("hint", state.hint)
