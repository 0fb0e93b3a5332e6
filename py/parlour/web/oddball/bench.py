"""Drawing the scale, the tray of balls and the counters."""

from contextlib import suppress
from typing import Any

from parlour.oddball import logic, modes, oddball
from parlour.oddball.modes import Game, Weighing
from parlour.text import plural
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.oddball.state import SIDES, current, loaded_pan

_FEW_BALLS = 24  # up to here the tray shows all, and the scale keeps its full size
_MANY_BALLS = 120  # above this the balls are drawn small
_PLACES = {"left": "on the left", "right": "on the right", "chosen": "chosen", "odd": "the odd one"}
_MARKS = {
    (False, False): "ruled out",
    (True, False): "may be heavier",
    (False, True): "may be lighter",
    (True, True): "may be either",
}

_looks: list[tuple[str, str]] = []  # each ball's place and mark, as drawn


@page.painter
def _draw() -> None:
    game = current()
    dom.text("weighings", game.weighings)
    dom.text("guesses", game.guesses)
    dom.text("par", logic.par(game.mode, game.count))
    dom.text("badge", modes.NAMES[game.mode] + (", practice" if game.practice else ""))
    if dom.stale("bench mode", game.mode):
        el("bench").dataset.mode = game.mode
    dom.show("classic-note", game.mode == logic.CLASSIC)
    dom.show("unchosen-note", game.mode != logic.CLASSIC)
    if not game.helped:
        # It began without help, perhaps in another tab.
        el("show-marks").checked = el("show-split").checked = False

    pans, result = [loaded_pan(game, side) for side in SIDES], ""
    last = next((move for move in game.moves[:-3:-1] if isinstance(move, Weighing)), None)
    # The last weighing stays on the scale until the pans are loaded again.
    if last and not (game.may_weigh and (any(pans) or game.mode == logic.CLASSIC)):
        pans, result = list(modes.read_pans(game, last.left, last.right)), last.result
    if dom.stale("scale", (pans, result)):
        el("scale").dataset.result = result
        for side, pan in zip(SIDES, pans, strict=True):
            _draw_pan(side, sorted(pan))
    _draw_tray(game, [set(), set()] if result and game.may_weigh else pans)


def _draw_pan(side: str, balls: list[int]) -> None:
    """A pan holds a heap of twelve at most, and says how many there are."""
    if dom.stale(f"{side} pan", balls):
        dom.fill(f"{side}-heap", [dom.clone("heap-template", number=ball) for ball in balls[:12]])
        dom.text(f"{side}-load", plural(len(balls), "ball") if balls else "")


def _draw_tray(game: Game, pans: list[set[int]]) -> None:
    tray = el("tray")
    if len(_looks) != game.count:
        _resize_tray(game.count)
    places = {ball: side for side, pan in zip(SIDES, pans, strict=True) for ball in pan}
    if game.over:
        places = {abs(game.answer): "odd" if game.won else "chosen"}
    elif game.may_guess:
        with suppress(ValueError):
            places[oddball.read_guess(el("guess").value, game.count)] = "chosen"
    marked = el("show-marks").checked
    for ball in range(1, game.count + 1):
        mark = _MARKS[ball in game.possible, -ball in game.possible] if marked else ""
        look = places.get(ball, ""), mark
        if look != _looks[ball - 1]:
            _looks[ball - 1] = look
            button = tray.children.item(ball - 1)
            button.className = f"ball {look[0]} {mark.replace(' ', '-')}"
            button.ariaLabel = ", ".join(filter(None, [f"Ball {ball}", _PLACES.get(look[0]), mark]))


def _resize_tray(count: int) -> None:
    """Balls are added or removed, so that those in the HTML stay, with a press that is waiting."""
    tray = el("tray")
    drawn = tray.childElementCount
    _looks[:] = (_looks + [("", "")] * count)[:count]
    for _ in range(count, drawn):
        tray.lastElementChild.remove()
    blank = el("ball-template").content.firstElementChild
    for ball in range(drawn + 1, count + 1):
        button = tray.appendChild(blank.cloneNode())
        button.textContent, button.ariaLabel = str(ball), f"Ball {ball}"
    size = "few" if count <= _FEW_BALLS else "some" if count <= _MANY_BALLS else "many"
    el("bench").dataset.balls = size
    if not tray.querySelectorAll("[tabindex='0']").length:
        tray.firstElementChild.tabIndex = 0


def _walk_tray(event: Any) -> None:
    """The tray is one Tab stop, and the arrow keys move within it."""
    if event.altKey or event.ctrlKey or event.metaKey or not event.target.matches(".ball"):
        return
    balls, count = el("tray").children, len(_looks)
    top = balls.item(0).offsetTop
    across = next((at for at in range(count) if balls.item(at).offsetTop != top), count)
    steps = {"ArrowLeft": -1, "ArrowRight": 1, "ArrowUp": -across, "ArrowDown": across}
    if step := (steps | {"Home": -count, "End": count}).get(event.key):
        event.preventDefault()
        balls.item(min(max(int(event.target.textContent) - 1 + step, 0), count - 1)).focus()


def _hold_tab_stop(event: Any) -> None:
    ball: Element = event.target
    if ball.matches(".ball"):
        el("tray").querySelector("[tabindex='0']").tabIndex = -1
        ball.tabIndex = 0


page.listen(el("tray"), "keydown", _walk_tray)
page.listen(el("tray"), "focusin", _hold_tab_stop)
