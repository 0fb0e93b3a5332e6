"""The tray of balls, and moving among them by keyboard."""

from contextlib import suppress
from typing import Any

from parlour.oddball import oddball
from parlour.oddball.modes import Game
from parlour.web import page
from parlour.web.dom import Element, el

_FEW_BALLS = 24  # up to here the tray shows all, and the scale keeps its full size
_MANY_BALLS = 120  # above this the balls are drawn small
# A ball's accessible name is its whole state, and oddball.css draws it from these words. One write
# for each ball keeps a thousand quick.
_MARKS = {
    (False, False): ", ruled out",
    (True, False): ", may be heavier",
    (False, True): ", may be lighter",
    (True, True): ", may be either",
}

_balls: list[Element] = list(el("tray").children)
_looks = [""] * len(_balls)  # what follows each ball's number in its name


def draw(game: Game, pans: list[set[int]]) -> None:
    if len(_balls) != game.count:
        _resize(game.count)
    places = dict.fromkeys(pans[0], ", on the left") | dict.fromkeys(pans[1], ", on the right")
    if game.over:
        places = {abs(game.answer): ", the odd one" if game.won else ", chosen"}
    elif game.may_guess:
        with suppress(ValueError):
            places[oddball.read_guess(el("guess").value, game.count)] = ", chosen"
    marked, possible = el("show-marks").checked, game.possible
    for ball, drawn in enumerate(_looks, start=1):
        mark = _MARKS[ball in possible, -ball in possible] if marked else ""
        if (look := places.get(ball, "") + mark) != drawn:
            _looks[ball - 1] = look
            _balls[ball - 1].ariaLabel = f"Ball {ball}{look}"


def _resize(count: int) -> None:
    """Balls are added or removed, so that those in the HTML stay, with a press that is waiting."""
    tray, blank = el("tray"), el("ball-template").content.firstElementChild
    for button in _balls[count:]:
        button.remove()
    del _balls[count:], _looks[count:]
    for ball in range(len(_balls) + 1, count + 1):
        button = tray.appendChild(blank.cloneNode())
        button.textContent, button.ariaLabel = str(ball), f"Ball {ball}"
        _balls.append(button)
        _looks.append("")
    size = "few" if count <= _FEW_BALLS else "some" if count <= _MANY_BALLS else "many"
    el("bench").dataset.balls = size
    if not tray.querySelectorAll("[tabindex='0']").length:
        _balls[0].tabIndex = 0


def _walk(event: Any) -> None:
    """The tray is one Tab stop, and the arrow keys move within it."""
    if event.altKey or event.ctrlKey or event.metaKey or not event.target.matches(".ball"):
        return
    count, top = len(_balls), _balls[0].offsetTop
    across = next((at for at, ball in enumerate(_balls) if ball.offsetTop != top), count)
    steps = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -across, "ArrowDown": across}
    if step := (steps | {"Home": -count, "End": count}).get(event.key):
        event.preventDefault()
        _balls[min(max(int(event.target.textContent) - 1 + step, 0), count - 1)].focus()


def _hold_tab_stop(event: Any) -> None:
    ball: Element = event.target
    if ball.matches(".ball"):
        el("tray").querySelector("[tabindex='0']").tabIndex = -1
        ball.tabIndex = 0


page.listen(el("tray"), "keydown", _walk)
page.listen(el("tray"), "focusin", _hold_tab_stop)
