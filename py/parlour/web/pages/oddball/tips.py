"""What a first game explains, each thing when it first matters. This needs no browser."""

from parlour.language import _, ngettext
from parlour.oddball import logic
from parlour.web.pages.oddball.state import OddBall
from parlour.web.widgets.pans import SIDES


def choose(state: OddBall) -> str:
    game = state.game
    if game.weighings > 1 or not (state.playing and state.is_first_game):
        return ""
    if game.weighings == 0 and state.pans.target in SIDES:
        return _how_to_load(state)
    if game.weighings == 1 and not state.unaided:
        return ngettext(
            "Par is your target: with good choices, {n} weighing is always enough.",
            "Par is your target: with good choices, {n} weighings are always enough.",
            logic.par(game.mode, game.count),
        )
    return ""


def _how_to_load(state: OddBall) -> str:
    left, right = state.loaded_pans
    on_the_left = state.pans.target == "left"
    if not state.pans.balls(state.pans.target):
        if on_the_left:
            return _("Tap a few balls to put them on the left pan.")
        return _("Tap a few balls to put them on the right pan.")
    if on_the_left and not right:
        return _("When the left pan is ready, choose Right to load the other.")
    if len(left) != len(right):
        return _("Each pan needs the same number of balls.")
    return _("The pans are ready. Press Weigh.")
