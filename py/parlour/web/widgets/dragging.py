"""Dragging with a finger or the mouse, to select a run of balls or to move one to a pan."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from parlour.oddball.coach import count_balls
from parlour.web.browser.dom import Element, closest
from parlour.web.common.page import Page
from parlour.web.widgets.pans import run_between

_HOLD = 250  # milliseconds after which a finger on a long tray drags, and does not scroll
_TAP_DISTANCE = 8  # pixels that a pointer may wander in a tap


class Dragger:
    """Follows one pointer at a time. The page's state changes only when the pointer is released."""

    def __init__(
        self, page: Page[Any], put: Callable[[int, str], object], sweep: Callable[[range], object]
    ) -> None:
        self._page, self._screen, self._put, self._sweep = page, page.screen, put, sweep
        self._pointer: int | None = None
        self._ball = 0
        self._from = 0j  # a point is a complex number, so that abs() gives a distance
        self._from_tray = self._moved = False
        self._scrolls_until = 0.0
        self._run = range(0)

    def bind(self) -> None:
        self._page.listen(self._screen.el("apparatus"), "pointerdown", self._press)
        self._page.listen(self._screen.el("apparatus"), "touchmove", self._prevent_scrolling)
        self._page.listen(document, "pointermove", self._move)
        self._page.listen(document, "pointerup", self._release)
        self._page.listen(document, "pointercancel", self._release)

    def _press(self, event: Any) -> None:
        ball = closest(event.target, ".ball, [data-ball]")
        if ball is None or event.button != 0 or self._pointer not in (None, event.pointerId):
            return
        self._pointer, self._from_tray = event.pointerId, ball.matches(".ball")
        self._ball = int(ball.value if self._from_tray else ball.dataset.ball)
        self._from, self._moved = complex(event.clientX, event.clientY), False
        in_a_box = ball.matches(":is([data-balls=many], [data-balls=most]) .ball")
        self._scrolls_until = event.timeStamp + _HOLD if in_a_box else 0

    def _prevent_scrolling(self, event: Any) -> None:
        """Otherwise the browser treats the drag as a scroll, and uses the next tap to stop it."""
        if self._moved and event.timeStamp >= self._scrolls_until and event.cancelable:
            event.preventDefault()

    def _move(self, event: Any) -> None:
        if self._pointer is None or event.pointerId != self._pointer:
            return
        self._moved |= abs(complex(event.clientX, event.clientY) - self._from) > _TAP_DISTANCE
        if not self._moved:
            return
        # Between two balls, or past the end of a row, the run stays as it was.
        if _under(event, "#scale-space") is not None:
            self._highlight(range(0))
        elif self._from_tray and (ball := _under(event, ".ball")) is not None:
            self._highlight(run_between(self._ball, int(ball.value)))
        swept = len(self._run)
        self._screen.text("in-hand", count_balls(swept) if swept > 1 else self._ball)
        self._screen.data("in-hand", "holds", "run" if swept > 1 else "ball")
        self._screen.show("in-hand", True)
        self._screen.el("in-hand").style.translate = f"{event.clientX}px {event.clientY}px"
        self._screen.data("scale-space", "over", _pan_under(event))

    def _release(self, event: Any) -> None:
        if event.pointerId != self._pointer:
            return
        run, dropped = self._run, self._moved and event.type == "pointerup"
        self._pointer, self._moved = None, False
        self._highlight(range(0))
        self._screen.show("in-hand", False)
        self._screen.data("scale-space", "over", "")
        tray = self._screen.el("tray")
        if dropped and len(run) > 1:
            self._page.act(lambda: self._sweep(run), tray)
        # Released where it was pressed, this is only a tap, and a click event will follow.
        elif dropped and not (self._from_tray and _under(event, f".ball[value='{self._ball}']")):
            self._page.act(lambda: self._put(self._ball, _pan_under(event)), tray)

    def _highlight(self, run: range) -> None:
        balls = self._screen.el("tray").children
        for ball in set(run) ^ set(self._run):
            balls.item(ball - 1).toggleAttribute("data-swept", ball in run)
        self._run = run


def _under(event: Any, selector: str) -> Element | None:
    """A finger's events keep the target that it first touched, so the browser must be asked."""
    layers = document.elementsFromPoint(event.clientX, event.clientY)
    return next((element for element in layers if element.matches(selector)), None)


def _pan_under(event: Any) -> str:
    pan = _under(event, "[data-pan]")
    return "" if pan is None else str(pan.dataset.pan)
