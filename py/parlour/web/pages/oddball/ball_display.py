"""What lies on the scale, and how each ball in the tray looks. This needs no browser."""

from parlour.oddball import coach, modes
from parlour.web.pages.oddball.state import HINT_STEPS, OddBall
from parlour.web.pages.oddball.turn import PENCIL


def on_the_scale(state: OddBall) -> tuple[set[int], set[int], str]:
    """The two pans and, if they have been weighed, the result."""
    last = state.on_the_scale
    left, right = modes.read_pans(state.game, last.left, last.right) if last else state.loaded_pans
    return left, right, last.result if last else ""


def in_the_tray(state: OddBall) -> tuple[dict[int, str], int]:
    """Each ball's CSS classes, and the ball that a long tray should scroll to."""
    game, marks, (left, right, result) = state.game, _marks(state), on_the_scale(state)
    places = dict.fromkeys(left, "left") | dict.fromkeys(right, "right")
    if game.over:
        places = {abs(game.answer): "odd" if game.won else "chosen"}
    elif result and game.may_weigh:
        places = {}
    if game.may_guess and (chosen := state.chosen_ball):
        places[chosen] = f"{places.get(chosen, '')} chosen"
    classes = marks | {ball: f"{place} {marks.get(ball, '')}" for ball, place in places.items()}
    suspects = (ball for ball, mark in marks.items() if mark not in ("out", "pencil-normal"))
    is_hinted = state.draft.turn.hint_step == HINT_STEPS and left
    return classes, min(left) if is_hinted else next(suspects, 0)


def _marks(state: OddBall) -> dict[int, str]:
    """The coach's marks replace the player's own, unless the pencil is selected."""
    game = state.game
    if not state.marks_shown or state.pans.target == PENCIL:
        return {ball: f"pencil-{mark}" for ball, mark in sorted(modes.read_pencil(game).items())}
    return coach.mark_balls(game.count, game.possible)
