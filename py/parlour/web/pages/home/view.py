"""Drawing the links to today's games."""

from parlour.language import write_day
from parlour.web.browser.screen import Screen
from parlour.web.pages.home.state import Home
from parlour.web.scored.words import name_streak


def draw(screen: Screen, state: Home) -> None:
    screen.text("date", write_day(state.day))
    for game, today in state.today.items():
        screen.show(f"{game}-tick", today.done)
        screen.text(f"{game}-result", today.words)
        screen.text(f"{game}-streak", name_streak(today.streak))
