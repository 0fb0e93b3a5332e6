"""The panel that leads to other games, and its dialog of codes and links."""

from typing import Any

from parlour.codes import write_code
from parlour.language import _
from parlour.web.browser.screen import Screen
from parlour.web.invitations import Invitation
from parlour.web.page import Page
from parlour.web.scored import Scored
from parlour.web.telling import write_address
from parlour.web.widgets import sharing


def bind(page: Page[Any]) -> None:
    page.press("open-codes", lambda: page.state.open("share"))
    page.press("code-form", page.state.play_code)
    sharing.bind_box(page, "link", "share-note")


def draw(screen: Screen, state: Scored[Any], offers_new_game: bool) -> None:
    screen.text("more-title", _("Codes and more") if offers_new_game else _("New game and more"))
    screen.show("working", state.current)
    screen.show("this-game", state.invitation)
    if state.invitation and state.dialog == "share":
        screen.text("code-game", state.kind.name_setup(state.invitation.setup))
        screen.text("code", write_code(state.invitation.setup))
        screen.value("link", write_address(state, Invitation(state.invitation.setup)))
