"""Drawing the lab's bench: the challenge, the editor, the hints and the other versions."""

import js
from pyscript import document

from parlour.lab.runs import MAIN_FILE
from parlour.language import _
from parlour.web.browser import dom
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.console import panel
from parlour.web.judgement import view as judgement_view
from parlour.web.judgement.editing import CodeEditor
from parlour.web.pages.lab import words
from parlour.web.pages.lab.state import Lab


def draw(screen: Screen, state: Lab, editor: CodeEditor) -> None:
    versions, judgement, mark = state.versions, state.judgement, state.mark
    _draw_challenges(screen, state)
    _draw_brief(screen, state)
    _draw_files(screen, state)
    _draw_versions(screen, state)
    screen.show("stop", judgement.waiting)
    screen.show("go-on", state.next_challenge)
    screen.data("bench", "stepping", bool(judgement.recording))
    editor.draw(
        versions.texts[state.file],
        mark if mark.file == state.file else mark._replace(line=0),
        judgement.stale or state.run_is_stale,
        f"{versions.id} {state.file}",
        state.opening,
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


def _draw_challenges(screen: Screen, state: Lab) -> None:
    def make_group(group: tuple[str, list[tuple[str, str]]]) -> Element:
        element = document.createElement("optgroup")
        element.label = group[0]
        element.append(*(js.Option.new(*option) for option in group[1]))
        return element

    name = state.versions.name
    if screen.changed("menu", (state.met, state.own, name)):
        groups = [*words.list_challenges(state.met), words.list_own(state.own)]
        screen.fill("challenge", groups, make_group)
        screen.el("challenge").value = name if state.challenge or name in state.own else "own"
        screen.text("ticks", words.count_met(state.met))
    screen.data("bench", "menu", not state.desk.name)


def _draw_brief(screen: Screen, state: Lab) -> None:
    challenge = state.challenge
    screen.text("challenge-title", _(challenge.title) if challenge else _("Your own program"))
    screen.text("goal", _(challenge.goal) if challenge else "")
    screen.show("brief", challenge)
    screen.fill("brief", challenge.brief if challenge else [], lambda said: _prose("p", said))
    screen.sync_children("hints", state.hints, lambda message: _prose("li", message))
    screen.show("check", challenge)
    screen.show("reset", challenge)
    screen.show("hint", challenge and state.address.coached)
    screen.disable("hint", not state.can_hint)
    if screen.changed("hinted", state.hinted) and state.hinted:
        dom.reveal(screen.el("hints"))


def _draw_files(screen: Screen, state: Lab) -> None:
    versions = state.versions
    screen.show("own-heading", not state.challenge)
    screen.show("files-bar", not state.challenge)
    screen.value("program-name", versions.title)
    screen.show("delete-program", versions.id)
    screen.show("remove-file", state.file != MAIN_FILE)
    names = list(versions.texts)
    screen.sync_children(
        "file-tabs", names, lambda name: screen.row("file-template", name, name=name)
    )
    if screen.changed("open file", (names, state.file)):
        for name, button in zip(
            names, screen.el("file-tabs").querySelectorAll("button"), strict=True
        ):
            button.ariaCurrent = str(name == state.file).lower()


def _prose(tag: str, message: str) -> Element:
    """Text between backticks is shown as code."""
    element = document.createElement(tag)
    for index, piece in enumerate(_(message).split("`")):
        if index % 2:
            code = element.appendChild(document.createElement("code"))
            code.textContent, code.translate = piece, False
        else:
            element.append(piece)
    return element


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
