"""From the page's events to its state."""

from typing import Any

from pyscript import document

from parlour.lab.codefile import MOST_BYTES
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.judgement import bind as judgement
from parlour.web.judgement.editing import CodeEditor
from parlour.web.judgement.runner import WorkerRunner
from parlour.web.pages.lab import view
from parlour.web.pages.lab.state import Lab
from parlour.web.widgets import files


def bind(visit: Visit) -> Page[Lab]:
    runner = WorkerRunner(lambda action: page.act(action))
    state = Lab(visit, runner)
    page: Page[Lab] = Page(state, lambda screen, _state: view.draw(screen, state, editor))
    editor: CodeEditor = CodeEditor(page, page.screen, state.write)
    page.on_leaving += [editor.close, runner.close]
    judgement.bind(page, page.screen, editor, lambda: state.judgement)
    _bind_running(page)
    _bind_filing(page)
    return page


def _bind_running(page: Page[Lab]) -> None:
    state = page.state

    def run_by_key(event: Any) -> None:
        is_run = getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey)
        if is_run and not (state.dialogs.question or event.repeat):
            event.preventDefault()
            page.act(state.start)

    page.on("change", "challenge", lambda menu: state.choose(menu.value))
    page.press("run", state.start)
    page.listen(document, "keydown", run_by_key)
    page.press("stop", state.stop)
    page.press("hint", state.hint)
    page.press("go-on", state.go_on)


def _bind_filing(page: Page[Lab]) -> None:
    state, picker = page.state, page.screen.el("file")

    def read(file: Any) -> None:
        files.read(page, file, MOST_BYTES, lambda read: state.open_file(file.name, read), picker)

    page.press("download", lambda: files.download(f"{state.versions.name}.py", state.versions.code))
    page.press("open", lambda: picker.click())
    files.when_chosen(page, "file", read)
    page.press("reset", state.reset)
    page.on("click", "versions", lambda button: state.open_version(button.value), within=".version")
    page.on("click", "versions", lambda button: state.delete(button.value), within=".delete")
    page.press("more-versions", state.list_more)
