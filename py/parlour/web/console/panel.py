"""Binding and drawing parts/console.html."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from parlour.language import _
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen, with_text
from parlour.web.common.page import Page
from parlour.web.console import words
from parlour.web.console.state import ConsoleRun
from parlour.web.console.terminal import Span, Terminal, TerminalLine
from parlour.web.widgets import files

_NEW_LINE = (Span("\n", ""),)


def bind(page: Page[Any], screen: Screen, shown: Callable[[], ConsoleRun]) -> None:
    field = screen.el("console-line")

    def enter() -> None:
        shown().type(field.value)
        field.value = ""

    def submit(event: Any) -> None:
        event.preventDefault()
        page.act(enter, near=field)

    def go_to_field(_event: Any) -> None:
        if shown().alive and document.getSelection().isCollapsed:  # or text is being selected
            field.focus()

    def download(event: Any) -> None:
        output = shown().finished_output
        if output and event.target.tagName == "BUTTON":
            files.download(event.target.value, output["written"][event.target.value])

    page.listen(screen.el("console-form"), "submit", submit)
    page.listen(screen.el("console-screen"), "click", go_to_field)
    page.listen(screen.el("console-stop"), "click", lambda _event: page.act(shown().stop))
    page.listen(screen.el("written"), "click", download)


def draw(screen: Screen, console: ConsoleRun) -> None:
    standing, output = words.tell_standing(console), console.finished_output
    screen.text("given", console.transcript.output["given"] if console.transcript.output else "")
    screen.show("console-form", console.alive)
    screen.show("console-stop", console.alive)
    screen.data("console", "busy", console.waiting)
    screen.data("console", "failed", standing.failed)
    screen.say("console-status", standing.status)
    screen.text("console-advice", standing.advice)
    if output:
        screen.show("written-box", output["written"])
        screen.sync_children("written", [*output["written"].items()], lambda f: _file(screen, *f))
    elif not console.transcript.output:
        screen.show("written-box", False)
    _draw_lines(screen, console.terminal)


def _file(screen: Screen, name: str, text: str) -> Element:
    label = _("Download {name}", name=name)
    return screen.row("written-template", name, label, name=name, text=text)


def _draw_lines(screen: Screen, terminal: Terminal) -> None:
    """Only the lines that have changed are touched, so a screen reader reads only those."""
    log: Element = screen.el("console-log")
    drawn: dict[int, tuple[TerminalLine, Element]] = screen.keep("console lines", dict)
    is_new = screen.changed("terminal", terminal)
    if not screen.changed("console text", list(terminal.lines)) and not is_new:
        return
    lines = dict(enumerate(_with_line_breaks(terminal), start=terminal.dropped))
    for number in [number for number in drawn if is_new or number not in lines]:
        drawn.pop(number)[1].remove()
    for number, line in lines.items():
        if number not in drawn:
            drawn[number] = line, log.appendChild(_make_line(line))
        elif drawn[number][0] != line:
            _change_line(drawn[number][1], drawn[number][0], line)
            drawn[number] = line, drawn[number][1]
    screen.el("console-screen").scrollTop = screen.el("console-screen").scrollHeight


def print_all(element: Element, terminal: Terminal) -> None:
    """Draw a screen that won't change."""
    element.append(*map(_make_line, _with_line_breaks(terminal)))


def _with_line_breaks(terminal: Terminal) -> list[TerminalLine]:
    first, *later = terminal.lines
    return [first, *(_NEW_LINE + line for line in later)]


def _make_line(line: TerminalLine) -> Element:
    element = document.createElement("span")
    _change_line(element, (), line)
    return element


def _change_line(element: Element, before: TerminalLine, line: TerminalLine) -> None:
    if line[: len(before)] != before:
        element.replaceChildren()
        before = ()
    for text, classes in line[len(before) :]:
        if classes:
            element.appendChild(with_text("span", text)).className = classes
        else:
            element.append(text)
