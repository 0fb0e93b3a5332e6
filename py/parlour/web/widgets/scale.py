"""Drawing the scale. Needs parts/scale.html."""

from collections.abc import Collection

from parlour.oddball.coach import count_balls
from parlour.oddball.logic import BALANCED, LEFT, RIGHT
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen

TILTS = {LEFT: "left", BALANCED: "level", RIGHT: "right", "": ""}
_HEAP = 12  # a pan shows this many at most, and says how many there are


def draw(screen: Screen, left: Collection[int], right: Collection[int], result: str = "") -> None:
    def heaped(ball: int) -> Element:
        element = screen.clone("heap-template")
        element.textContent = element.dataset.ball = str(ball)
        return element

    screen.data("scale", "tilt", TILTS[result])
    for side, balls in (("left", left), ("right", right)):
        screen.sync_children(f"{side}-heap", sorted(balls)[:_HEAP], heaped)
        screen.text(f"{side}-load", count_balls(len(balls)) if balls else "")
