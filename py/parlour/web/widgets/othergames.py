"""Ways to another game: the dialog of codes and links, and the games waiting to be resumed."""

from collections.abc import Callable
from typing import Any

from parlour.codes import write_code
from parlour.text import plural
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.invitations import Invitation
from parlour.web.page import Page
from parlour.web.scored import Scored
from parlour.web.widgets import sharing


def bind(page: Page[Any]) -> None:
    state: Scored[Any] = page.state

    def play_typed(form: Element) -> None:
        state.play_code(page.screen.el("typed-code").value)
        form.reset()

    page.press("open-codes", state.open_codes)
    page.ticked("link-unaided", state.hide_coach_in_link)
    page.on("submit", "code-form", play_typed)
    page.on("click", "waiting", lambda button: state.resume(button.value), within="button")
    sharing.bind_box(page, "link", "share-note")


def draw(screen: Screen, state: Scored[Any], count_moves: Callable[[Any], int]) -> None:
    def row(item: tuple[str, str]) -> Element:
        row = screen.clone("waiting-template", game=item[1])
        row.querySelector("button").value = item[0]
        row.querySelector("button").ariaLabel = f"Resume {item[1]}"
        return row

    waiting = [
        (id, f"{state.describe(state.setup_of(game))}, {plural(count_moves(game), 'move')}")
        for id, game in sorted(state.waiting.items())
    ]
    screen.show("waiting-panel", waiting)
    screen.fill("waiting", waiting, row)
    if state.dialog == "share":
        _draw_code(screen, state)


def _draw_code(screen: Screen, state: Scored[Any]) -> None:
    setup = state.shown_setup()
    screen.show("this-game", setup)
    if setup:
        screen.text("code-game", state.describe(setup))
        screen.text("code", write_code(setup))
        screen.value("link", state.link(Invitation(setup, unaided=state.link_unaided)))
        screen.set("link-unaided", "checked", state.link_unaided)
