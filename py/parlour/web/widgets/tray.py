"""The tray of balls, and the ways to pick them. Needs parts/apparatus.html."""

from collections.abc import Callable, Mapping
from typing import Any

from parlour.language import N_, _
from parlour.web.browser.dom import Element, closest
from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.widgets.dragging import Dragger
from parlour.web.widgets.pans import run_between

# Each class that scale.css has for a ball, and what a screen reader says for it.
_CLASSES = {
    # Translators: {ball} is a ball's name so far, such as "Ball 3" or "Ball 3, on the left".
    "left": N_("{ball}, on the left"),
    "right": N_("{ball}, on the right"),
    "chosen": N_("{ball}, chosen"),
    "odd": N_("{ball}, the odd one"),
    "out": N_("{ball}, ruled out"),
    "heavier": N_("{ball}, may be heavier"),
    "lighter": N_("{ball}, may be lighter"),
    "either": N_("{ball}, may be either"),
    "pencil-heavier": N_("{ball}, marked may be heavier"),
    "pencil-lighter": N_("{ball}, marked may be lighter"),
    "pencil-normal": N_("{ball}, marked normal"),
}
_SIZES = {14: "few", 28: "some", 40: "full", 120: "many", 1000: "most"}  # by the most balls


def draw(
    screen: Screen, mode: str, count: int, classes: Mapping[int, str], follow: int = 0
) -> None:
    """Each ball's `classes` are keys of _CLASSES. A long tray scrolls to `follow`."""
    balls: list[Element] = screen.keep("tray balls", lambda: list(screen.el("tray").children))
    drawn: dict[int, str] = screen.keep("tray looks", dict)
    if len(balls) != count:
        _resize(screen, balls, count)
    screen.data("tray", "mode", mode)
    screen.data("apparatus", "balls", next(_SIZES[most] for most in _SIZES if count <= most))
    wanted = dict.fromkeys(range(1, count + 1), "") | dict(classes)
    changes = dict(wanted.items() - drawn.items())
    names = {look: _name(look) for look in set(changes.values())}
    for ball, look in changes.items():
        button = balls[ball - 1]
        button.className, button.ariaLabel = f"ball {look}", names[look].format(number=ball)
    drawn.clear()
    drawn.update(wanted)
    if follow and count > 40:
        screen.el("tray").scrollTop = balls[follow - 1].offsetTop - balls[0].offsetTop


def _name(look: str) -> str:
    """With the number still to be filled in, so that 1,000 balls share one translation."""
    name = _("Ball {number}")
    for word in look.split():
        name = _(_CLASSES[word], ball=name)
    return name


def _resize(screen: Screen, balls: list[Element], count: int) -> None:
    """Balls are added or removed, so that those in the HTML stay, with a press that is waiting."""
    tray, blank = screen.el("tray"), screen.clone("ball-template")
    for button in balls[count:]:
        button.remove()
    del balls[count:]
    for ball in range(len(balls) + 1, count + 1):
        button = tray.appendChild(blank.cloneNode())
        button.textContent = button.value = str(ball)
        balls.append(button)
    _hold_tab_stop(tray, balls[0])


def bind(
    page: Page[Any],
    tap: Callable[[int], object],
    put: Callable[[int, str], object],
    aim: Callable[[str], object],
    sweep: Callable[[range], object],
) -> None:
    """`put` gets a dragged ball and its pan, or "" for neither. `aim` gets a tapped pan."""
    tray = page.screen.el("tray")
    last_tapped = 0

    def click(event: Any) -> None:
        nonlocal last_tapped
        if (button := closest(event.target, ".ball")) is None:
            return
        ball, first = int(button.value), last_tapped
        if event.shiftKey and 0 < first <= tray.childElementCount:
            last_tapped = 0
            page.act(lambda: sweep(run_between(first, ball)), tray)
        else:
            last_tapped = ball
            page.act(lambda: tap(ball), tray)

    page.listen(tray, "click", click)
    page.on("click", "scale-space", lambda pan: aim(pan.dataset.pan), within="[data-pan]")
    page.listen(tray, "keydown", lambda event: _walk(tray, event))
    page.listen(tray, "focusin", lambda event: _hold_tab_stop(tray, event.target))
    Dragger(page, put, sweep).bind()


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
