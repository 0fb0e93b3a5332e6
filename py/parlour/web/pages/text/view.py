"""Drawing the game's name, its links and the console."""

from parlour.language import _
from parlour.web.browser.screen import Screen
from parlour.web.console import panel
from parlour.web.pages.text.state import GAMES, TextPlayer


def draw(screen: Screen, state: TextPlayer) -> None:
    screen.text("game-title", _(GAMES[state.game]))
    screen.set("read-code", "href", f"source.html#{state.game}")
    screen.show("open-copy", state.game == "oddball")
    screen.show("run", not state.console.alive)
    screen.show("console", state.console.transcript.run)
    screen.say("status", state.notes.get("status"))
    panel.draw(screen, state.console)
