"""The tray of balls: tapping them, dragging them to the scale, and the arrow keys."""

from collections.abc import Callable, Mapping
from typing import Any

from pyscript import document

from parlour.web.browser.dom import Element, closest
from parlour.web.browser.screen import Screen
from parlour.web.page import Page

# Each look that scale.css can draw, and what a screen reader says for it.
_WORDS = {
    "left": "on the left",
    "right": "on the right",
    "chosen": "chosen",
    "odd": "the odd one",
    "out": "ruled out",
    "heavier": "may be heavier",
    "lighter": "may be lighter",
    "either": "may be either",
    "pencil-heavier": "marked may be heavier",
    "pencil-lighter": "marked may be lighter",
    "pencil-normal": "marked normal",
}
_SIZES = {14: "few", 28: "some", 40: "full", 120: "many", 1000: "most"}  # by the most balls
_HOLD = 250  # milliseconds after which a finger on a long tray drags, and does not scroll
_NUDGE = 8  # pixels that a pointer may wander in a tap


def draw(screen: Screen, count: int, looks: Mapping[int, str], follow: int = 0) -> None:
    """`looks` has some keys of _WORDS, with spaces between. A long tray scrolls to `follow`."""
    balls: list[Element] = screen.keep("tray balls", lambda: list(screen.el("tray").children))
    drawn: dict[int, str] = screen.keep("tray looks", dict)
    if len(balls) != count:
        _resize(screen, balls, count)
        for ball in [ball for ball in drawn if ball > count]:
            del drawn[ball]
    screen.data("apparatus", "balls", next(_SIZES[most] for most in _SIZES if count <= most))
    changes = dict.fromkeys(drawn.keys() - looks.keys(), "") | dict(looks.items() - drawn.items())
    names = {it: "".join(f", {_WORDS[word]}" for word in it.split()) for it in {*changes.values()}}
    for ball, look in changes.items():
        button = balls[ball - 1]
        button.className, button.ariaLabel = f"ball {look}", f"Ball {ball}{names[look]}"
    drawn.clear()
    drawn.update(looks)
    if follow and count > 40:
        screen.el("tray").scrollTop = balls[follow - 1].offsetTop - balls[0].offsetTop


def _resize(screen: Screen, balls: list[Element], count: int) -> None:
    """Balls are added or removed, so that those in the HTML stay, with a press that is waiting."""
    tray, blank = screen.el("tray"), screen.clone("ball-template")
    for button in balls[count:]:
        button.remove()
    del balls[count:]
    for ball in range(len(balls) + 1, count + 1):
        button = tray.appendChild(blank.cloneNode())
        button.textContent = button.value = str(ball)
        button.ariaLabel = f"Ball {ball}"
        balls.append(button)
    _hold_tab_stop(tray, balls[0])


def bind(
    page: Page[Any],
    tap: Callable[[int], object],
    put: Callable[[int, str], object],
    aim: Callable[[str], object],
) -> None:
    """`put` gets a dragged ball and its pan, or "" for neither. `aim` gets a tapped pan."""
    tray = page.screen.el("tray")
    page.on("click", "tray", lambda ball: tap(int(ball.value)), within=".ball")
    page.on("click", "scale-space", lambda pan: aim(pan.dataset.pan), within="[data-pan]")
    page.listen(tray, "keydown", lambda event: _walk(tray, event))
    page.listen(tray, "focusin", lambda event: _hold_tab_stop(tray, event.target))
    drag = _Drag(page, put)
    page.listen(page.screen.el("apparatus"), "pointerdown", drag.take_up)
    page.listen(page.screen.el("apparatus"), "touchmove", drag.keep_still)
    page.listen(document, "pointermove", drag.carry)
    page.listen(document, "pointerup", drag.drop)
    page.listen(document, "pointercancel", drag.drop)


def _walk(tray: Element, event: Any) -> None:
    """The tray is one Tab stop, and the arrow keys move within it."""
    if event.altKey or event.ctrlKey or event.metaKey or not event.target.matches(".ball"):
        return
    balls, count = tray.children, tray.childElementCount
    top = balls.item(0).offsetTop
    across = next((at for at, ball in enumerate(balls) if ball.offsetTop != top), count)
    steps = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -across, "ArrowDown": across}
    if step := (steps | {"Home": -count, "End": count}).get(event.key):
        event.preventDefault()
        balls.item(min(max(int(event.target.value) - 1 + step, 0), count - 1)).focus()


def _hold_tab_stop(tray: Element, ball: Element) -> None:
    if ball.matches(".ball"):
        for other in tray.querySelectorAll("[tabindex='0']"):
            other.tabIndex = -1
        ball.tabIndex = 0


class _Drag:
    """A ball in the hand. The page's state hears of it only when it is dropped."""

    def __init__(self, page: Page[Any], put: Callable[[int, str], object]) -> None:
        self._page, self._screen, self._put = page, page.screen, put
        self._ball = 0
        self._from = 0j  # a point is a complex number, so that abs() gives a distance
        self._moved = False
        self._scrolls_until = 0.0

    def take_up(self, event: Any) -> None:
        ball = closest(event.target, ".ball, [data-ball]")
        if ball is not None and event.isPrimary and event.button == 0:
            self._ball = int(ball.value if ball.matches(".ball") else ball.dataset.ball)
            self._from, self._moved = complex(event.clientX, event.clientY), False
            in_a_box = ball.matches(":is([data-balls=many], [data-balls=most]) .ball")
            self._scrolls_until = event.timeStamp + _HOLD if in_a_box else 0

    def keep_still(self, event: Any) -> None:
        """Or the browser would take the drag for a fling, and the next tap for stopping it."""
        dragging = self._ball and self._moved and event.timeStamp >= self._scrolls_until
        if dragging and event.cancelable:
            event.preventDefault()

    def carry(self, event: Any) -> None:
        if not (self._ball and event.isPrimary):
            return
        self._moved |= abs(complex(event.clientX, event.clientY) - self._from) > _NUDGE
        self._screen.text("in-hand", self._ball)
        self._screen.show("in-hand", self._moved)
        self._screen.el("in-hand").style.translate = f"{event.clientX}px {event.clientY}px"
        self._screen.data("scale-space", "over", self._pan_under(event) if self._moved else "")

    def drop(self, event: Any) -> None:
        ball, self._ball = self._ball, 0
        self._screen.show("in-hand", False)
        self._screen.data("scale-space", "over", "")
        if ball and self._moved and event.type == "pointerup":
            under = document.elementsFromPoint(event.clientX, event.clientY)
            # Let go where it was taken up, it is only a clumsy tap, and the click will follow.
            if not any(it.matches(f".ball[value='{ball}']") for it in under):
                self._page.act(
                    lambda: self._put(ball, self._pan_under(event)), self._screen.el("tray")
                )

    def _pan_under(self, event: Any) -> str:
        under = document.elementsFromPoint(event.clientX, event.clientY)
        return next((it.dataset.pan for it in under if it.matches("[data-pan]")), "")
