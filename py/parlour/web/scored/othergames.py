"""The controls for starting another game, and for sharing a game's code, result and working."""

from collections.abc import Callable
from typing import Any

from parlour.codes import write_code
from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.invitations import Invitation
from parlour.web.scored.state import Scored
from parlour.web.scored.words import write_address
from parlour.web.widgets import sharing


def bind(
    page: Page[Any], share_text: Callable[[Any, Any], str], working: Callable[[Any], str]
) -> None:
    state = page.state
    page.press("again", state.play_again)
    page.press("code-form", state.play_code)
    sharing.offer(page, "share-result", lambda: share_text(state, state.current))
    sharing.offer(page, "working", lambda: working(state.current), sheet=False)


def draw(screen: Screen, state: Scored[Any, ScoredDraft]) -> None:
    screen.show("game-kept", state.playing and state.play)
    screen.show("working", state.current)
    screen.show("this-game", state.setup)
    if state.setup and state.dialogs.showing == "share":
        screen.text("code-game", state.kind.name_setup(state.setup))
        screen.text("code", write_code(state.setup))
        screen.value("link", write_address(state, Invitation(state.setup)))
