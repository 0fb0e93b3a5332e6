"""Drawing the lab: the challenge, the verdict and what was printed."""

from pyscript import document

from parlour.lab.challenges import CHALLENGES
from parlour.storage.programs import Program
from parlour.text import plural
from parlour.web.browser import dom
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.lab import evidence
from parlour.web.pages.lab.state import Lab


def draw(screen: Screen, state: Lab) -> None:
    _draw_challenges(screen, state)
    _draw_brief(screen, state)
    _draw_copies(screen, state)
    evidence.draw(screen, state)
    _draw_printed(screen, state)
    _draw_verdict(screen, state)


def _draw_challenges(screen: Screen, state: Lab) -> None:
    def pill(name: str) -> Element:
        pill = screen.clone("challenge-template", title=CHALLENGES[name].title)
        radio = pill.querySelector("input")
        pill.id, radio.id, radio.value = f"pill-{name}", f"choose-{name}", name
        return pill

    screen.fill("challenges", list(CHALLENGES), pill)
    met = state.met
    for name, challenge in CHALLENGES.items():
        screen.set(f"choose-{name}", "checked", name == state.name)
        screen.set(f"choose-{name}", "ariaLabel", challenge.title + ", met" * (name in met))
        screen.data(f"pill-{name}", "met", name in met)


def _draw_brief(screen: Screen, state: Lab) -> None:
    challenge, given = state.challenge, state.hints[state.name]
    screen.text("challenge-title", challenge.title)
    screen.text("goal", challenge.goal)
    screen.fill("brief", challenge.brief, lambda text: _prose("p", text))
    screen.keep_up("hints", challenge.hints[:given], lambda text: _prose("li", text))
    screen.set("hint", "ariaDisabled", "false" if given < len(challenge.hints) else "true")
    if screen.changed("hints given", sum(state.hints.values())) and given:
        dom.reveal(screen.el("hints"))


def _prose(tag: str, text: str) -> Element:
    element = document.createElement(tag)
    for index, piece in enumerate(text.split("`")):
        part = element.appendChild(document.createElement("code" if index % 2 else "span"))
        part.textContent, part.translate = piece, not index % 2
    return element


def _draw_copies(screen: Screen, state: Lab) -> None:
    def row(id: str) -> Element:
        row = screen.clone("copy-template")
        row.querySelector(".size").id = f"size-{id}"
        for button in row.querySelectorAll("button"):
            button.value = id
        return row

    copies = state.copies
    screen.show("copies-box", copies)
    screen.keep_up("copies", list(copies), row)
    if screen.changed("sizes", copies):
        for id, copy in copies.items():
            document.getElementById(f"size-{id}").textContent = _describe(copy)


def _describe(copy: Program) -> str:
    return f"A copy with {plural(len(copy.code.splitlines()), 'line')}"


def _draw_printed(screen: Screen, state: Lab) -> None:
    verdict = state.verdict
    call = state.case or (verdict and verdict.get("position"))
    printed = (verdict.get("printed", "") if verdict else "") + (call["printed"] if call else "")
    screen.show("printed-box", printed)
    screen.text("printed", printed)


def _draw_verdict(screen: Screen, state: Lab) -> None:
    verdict = state.verdict
    line = verdict.get("line", 0) if verdict else 0
    screen.say("status", state.notes.get("status") or state.status)
    screen.data("result", "met", bool(verdict and verdict["met"]))
    screen.text("advice", verdict.get("advice", "") if verdict else "")
    screen.show("go-to-line", line)
    screen.text("go-to-line", f"Go to line {line}")
    screen.show("go-on", state.next_challenge)
    screen.set("stop", "ariaDisabled", "false" if state.run else "true")
    if screen.changed("revealed", verdict) and verdict:
        dom.reveal(screen.el("result"))  # on a phone it is below the editor
