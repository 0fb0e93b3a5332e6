"""Drawing the lab's bench: the challenge, the editor, the hints and the other versions."""

import js
from pyscript import document

from parlour.language import _
from parlour.web.browser import dom
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.judgement import view as judgement_view
from parlour.web.judgement.editing import CodeEditor
from parlour.web.pages.lab import words
from parlour.web.pages.lab.state import Lab


def draw(screen: Screen, state: Lab, editor: CodeEditor) -> None:
    versions, judgement = state.versions, state.judgement
    _draw_challenges(screen, state)
    _draw_brief(screen, state)
    _draw_versions(screen, state)
    screen.show("stop", judgement.waiting)
    screen.show("go-on", state.next_challenge)
    screen.data("bench", "stepping", bool(judgement.recording))
    editor.draw(versions.code, judgement, versions.id, state.opening)
    judgement_view.draw(screen, judgement, state.notes.get("status"))
    # On a phone the verdict is below the editor.
    if screen.changed("revealed", state.announced) and state.announced:
        dom.reveal(screen.el("verdict"))
    if screen.changed("in step", bool(judgement.recording)) and judgement.recording:
        dom.reveal(screen.el("result"))
        dom.reveal(screen.el("editor"))


def _draw_challenges(screen: Screen, state: Lab) -> None:
    def make_group(group: tuple[str, list[tuple[str, str]]]) -> Element:
        element = document.createElement("optgroup")
        element.label = group[0]
        element.append(*(js.Option.new(*option) for option in group[1]))
        return element

    if screen.changed("menu", (state.met, state.versions.name)):
        screen.fill("challenge", words.list_challenges(state.met), make_group)
        screen.el("challenge").value = state.versions.name
        screen.text("ticks", words.count_met(state.met))
    screen.data("bench", "menu", not state.desk.name)


def _draw_brief(screen: Screen, state: Lab) -> None:
    challenge = state.versions.challenge
    screen.text("challenge-title", _(challenge.title))
    screen.text("goal", _(challenge.goal))
    screen.fill("brief", challenge.brief, lambda message: _prose("p", message))
    screen.sync_children("hints", state.hints, lambda message: _prose("li", message))
    screen.show("hint", state.address.coached)
    screen.disable("hint", not state.can_hint)
    if screen.changed("hinted", state.hinted) and state.hinted:
        dom.reveal(screen.el("hints"))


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
            words.glimpse(program, state.versions.code),
        )
        for id, program in [*others.items()][: state.draft.listed]
    ]
    screen.show("versions-box", others)
    screen.text("versions-title", _("Other versions ({n})", n=len(others)))
    screen.sync_children("versions", rows, make_row)
    screen.show("more-versions", len(others) > len(rows))
