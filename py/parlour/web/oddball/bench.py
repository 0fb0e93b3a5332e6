"""Drawing the scale and its counters."""

from parlour.oddball import logic, modes
from parlour.oddball.modes import Weighing
from parlour.text import plural
from parlour.web import dom, page
from parlour.web.dom import el
from parlour.web.oddball import tray
from parlour.web.oddball.state import SIDES, current, loaded_pan


@page.painter
def _draw_counters() -> None:
    game = current()
    dom.text("weighings", game.weighings)
    dom.text("guesses", game.guesses)
    dom.text("par", logic.par(game.mode, game.count))
    dom.text("badge", modes.NAMES[game.mode] + (", practice" if game.practice else ""))
    if dom.stale("bench mode", game.mode):
        el("bench").dataset.mode = game.mode
    dom.show("classic-note", game.mode == logic.CLASSIC)
    dom.show("unchosen-note", game.mode != logic.CLASSIC)


@page.painter
def _draw_scale() -> None:
    game = current()
    pans, result = [loaded_pan(game, side) for side in SIDES], ""
    last = next((move for move in game.moves[:-3:-1] if isinstance(move, Weighing)), None)
    # The last weighing stays on the scale until the pans are loaded again.
    if last and not (game.may_weigh and (any(pans) or game.mode == logic.CLASSIC)):
        pans, result = list(modes.read_pans(game, last.left, last.right)), last.result
    if dom.stale("scale", (pans, result)):
        el("scale").dataset.result = result
        for side, pan in zip(SIDES, pans, strict=True):
            _draw_pan(side, sorted(pan))
    tray.draw(game, [set(), set()] if result and game.may_weigh else pans)


def _draw_pan(side: str, balls: list[int]) -> None:
    """A pan holds a heap of twelve at most, and says how many there are."""
    if dom.stale(f"{side} pan", balls):
        dom.fill(f"{side}-heap", [dom.clone("heap-template", number=ball) for ball in balls[:12]])
        dom.text(f"{side}-load", plural(len(balls), "ball") if balls else "")
