"""Drawing the lab's bench: the editor, its files, the run and the other versions."""

from parlour.lab.runs import MAIN_FILE
from parlour.language import _
from parlour.web.browser import dom
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.console import panel
from parlour.web.judgement import view as judgement_view
from parlour.web.judgement.editing import CodeEditor
from parlour.web.pages.lab import briefing, words
from parlour.web.pages.lab.state import Lab


def draw(screen: Screen, state: Lab, editor: CodeEditor) -> None:
    versions, judgement, mark = state.versions, state.judgement, state.mark
    briefing.draw(screen, state)
    screen.show("check", state.challenge)
    screen.show("reset", state.challenge or state.is_own_task)
    _draw_files(screen, state)
    _draw_versions(screen, state)
    screen.show("stop", judgement.waiting)
    screen.show("go-on", state.next_challenge)
    screen.data("bench", "stepping", bool(judgement.recording))
    editor.draw(
        versions.texts[state.editing.file],
        mark if mark.file == state.editing.file else mark._replace(line=0),
        judgement.stale or state.run_is_stale,
        f"{versions.id} {state.editing.file}",
        state.editing.opening,
    )
    judgement_view.draw(screen, judgement, state.notes.get("status"))
    _draw_run(screen, state)
    if screen.changed("in step", bool(judgement.recording)) and judgement.recording:
        dom.reveal(screen.el("result"))
        dom.reveal(screen.el("editor"))


def _draw_run(screen: Screen, state: Lab) -> None:
    """The console and the verdict take turns in one place."""
    console, judgement = state.console, state.judgement
    has_run = console.transcript.run is not None
    is_judging = judgement.recording or judgement.waiting or judgement.trouble
    in_console = (has_run or not state.challenge) and not is_judging
    screen.show("console", in_console)
    screen.show("result", not in_console)
    panel.draw(screen, console)
    screen.show("run-stale", state.run_is_stale)
    is_current = console.transcript.output and not (console.waiting or state.run_is_stale)
    screen.show("step-run", is_current)
    screen.show("go-to-failure", is_current and state.mark.line)
    screen.text("go-to-failure", _("Go to line {line}", line=state.mark.line))
    # On a phone, both are below the editor.
    if screen.changed("revealed", state.announced) and state.announced:
        dom.reveal(screen.el("console" if in_console else "verdict"))


def _draw_files(screen: Screen, state: Lab) -> None:
    versions = state.versions
    screen.show("own-heading", not (state.challenge or state.is_own_task))
    screen.show("files-bar", not state.challenge)
    screen.value("program-name", versions.title)
    screen.show("delete-program", versions.id)
    screen.show("remove-file", state.editing.file != MAIN_FILE)
    names = list(versions.texts)
    screen.sync_children(
        "file-tabs", names, lambda name: screen.row("file-template", name, name=name)
    )
    if screen.changed("open file", (names, state.editing.file)):
        for name, button in zip(
            names, screen.el("file-tabs").querySelectorAll("button"), strict=True
        ):
            button.ariaCurrent = str(name == state.editing.file).lower()


def _draw_versions(screen: Screen, state: Lab) -> None:
    def make_row(version: tuple[str, str, str]) -> Element:
        id, about, glimpse = version
        return screen.row("version-template", id, about=about, glimpse=glimpse)

    others = state.versions.others
    rows = [
        (
            id,
            words.describe(program, state.visit.clock),
            words.glimpse(program, state.versions.texts),
        )
        for id, program in [*others.items()][: state.draft.listed]
    ]
    screen.show("versions-box", others)
    screen.text("versions-title", _("Other versions ({n})", n=len(others)))
    screen.sync_children("versions", rows, make_row)
    screen.show("more-versions", len(others) > len(rows))
