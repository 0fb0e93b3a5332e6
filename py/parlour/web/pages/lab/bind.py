"""From the page's events to its state."""

from functools import partial
from typing import Any

from pyscript import document

from parlour.lab.codefile import MOST_BYTES
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.console import panel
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
    editor: CodeEditor = CodeEditor(page, page.screen, state.editing.write)
    page.on_leaving += [editor.close, runner.close]
    judgement.bind(page, page.screen, editor, lambda: state.judgement)
    panel.bind(page, page.screen, lambda: state.console)

    def go_to_failure() -> None:
        state.show_file(state.mark.file)
        page.later(lambda: editor.go_to(state.mark.line))  # once that file is in the editor

    page.press("go-to-failure", go_to_failure)
    _bind_running(page)
    _bind_own_program(page)
    _bind_filing(page)
    return page


def _bind_running(page: Page[Lab]) -> None:
    state = page.state

    def run_by_key(event: Any) -> None:
        is_run = getattr(event, "key", "") == "Enter" and (event.ctrlKey or event.metaKey)
        if is_run and not (state.dialogs.question or event.repeat):
            event.preventDefault()
            page.act(state.check if event.shiftKey else state.play)

    page.press("run", state.play)
    page.press("check", state.check)
    page.press("step-run", state.step_through_run)
    page.listen(document, "keydown", run_by_key)
    page.press("stop", state.stop)
    page.press("hint", state.hint)
    page.press("solution", state.show_solution)
    page.press("go-on", state.go_on)


def _bind_filing(page: Page[Lab]) -> None:
    state, picker = page.state, page.screen.el("file")

    def read(file: Any) -> None:
        files.read(
            page, file, MOST_BYTES, lambda read: state.editing.open_file(file.name, read), picker
        )

    page.press("download", lambda: files.download(*state.as_download()))
    page.press("open", lambda: picker.click())
    files.when_chosen(page, "file", read)
    page.press("reset", state.editing.reset)
    page.on("click", "versions", lambda button: state.open_version(button.value), within=".version")
    page.on("click", "versions", lambda button: state.delete(button.value), within=".delete")
    page.press("more-versions", state.list_more)


def _bind_own_program(page: Page[Lab]) -> None:
    state, picker = page.state, page.screen.el("more-files")

    def read(file: Any) -> None:
        files.read(page, file, MOST_BYTES, partial(state.editing.add_file, file.name), picker)

    def rename(field: Any) -> None:
        """The name is stored without its outer spaces, but they must stay while it is typed."""
        state.rename(page.screen.take("program-name", "value", field.value.strip()))

    page.on("input", "program-name", rename)
    page.on("click", "file-tabs", lambda button: state.show_file(button.value), within="button")
    page.press("file-form", lambda: state.editing.add_file(state.draft.file_name))
    page.press("choose-files", lambda: picker.click())
    files.when_chosen(page, "more-files", read)
    page.press("remove-file", state.editing.remove_file)
    page.press("delete-program", state.delete_program)
