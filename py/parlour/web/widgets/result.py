"""The panel that ends a scored game. Needs parts/verdict.html and parts/ending.html."""

from parlour.web.browser.screen import Screen
from parlour.web.telling import Ending, who_won


def draw(screen: Screen, ending: Ending | None, theirs: str) -> None:
    """`theirs` is the result that came with the link, in words."""
    screen.show("result", ending)
    if ending is None:
        return
    screen.text("verdict", ending.verdict)
    screen.text("measure", ending.measure)
    screen.text("skill", ending.skill)
    screen.text("rival", who_won(ending.margin, theirs))
    screen.show("flourish", ending.flourish)
