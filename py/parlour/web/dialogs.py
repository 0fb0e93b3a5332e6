"""Opening and closing dialogs, and asking before something is lost."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from parlour.web import page
from parlour.web.dom import Element, closest, el

_if_confirmed: list[Callable[[], None]] = []


def ask(question: str, verb: str, action: Callable[[], None]) -> None:
    """Do it only if the player confirms."""
    _if_confirmed[:] = [action]
    el("confirm-question").textContent = question
    el("confirm-yes").textContent = verb
    show("confirm")


def show(id: str) -> None:
    for note in el(id).querySelectorAll(".note"):
        note.replaceChildren()
    if not el(id).open:
        el(id).showModal()


def any_open() -> bool:
    return bool(document.querySelectorAll("dialog[open]").length)


@page.on("click", "confirm-yes")
def _confirm(_: Element) -> None:
    el("confirm").close()
    _if_confirmed.pop()()


def _close(event: Any) -> None:
    if closest(event.target, "dialog [data-close]") is not None:
        event.target.closest("dialog").close()


page.listen(document, "click", _close)
