"""The ways from one game to the next, and to pass one on: its code, result and working."""

from collections.abc import Callable
from typing import Any

from parlour.codes import write_code
from parlour.language import _
from parlour.web.browser.screen import Screen
from parlour.web.invitations import Invitation
from parlour.web.page import Page
from parlour.web.scored import Scored
from parlour.web.telling import write_address
from parlour.web.widgets import sharing


def bind(page: Page[Any], boast: Callable[[Any, Any], str], working: Callable[[Any], str]) -> None:
    state = page.state
    page.press("again", state.play_again)
    page.press("code-form", state.play_code)
    sharing.offer(page, "share-result", lambda: boast(state, state.current))
    sharing.offer(page, "working", lambda: working(state.current), sheet=False)


def draw(screen: Screen, state: Scored[Any], offers_new_game: bool) -> None:
    screen.text("more-title", _("Codes and more") if offers_new_game else _("New game and more"))
    screen.show("working", state.current)
    screen.show("this-game", state.invitation)
    if state.invitation and state.dialog == "share":
        screen.text("code-game", state.kind.name_setup(state.invitation.setup))
        screen.text("code", write_code(state.invitation.setup))
        screen.value("link", write_address(state, Invitation(state.invitation.setup)))
