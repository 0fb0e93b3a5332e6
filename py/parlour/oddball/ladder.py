"""A ladder of puzzles, each of which needs an idea that the one before did not."""

from parlour.oddball.logic import EITHER, PROVE
from parlour.oddball.modes import Puzzle

RUNGS = (
    *((PROVE, count) for count in (3, 9, 10, 27)),
    *((EITHER, count) for count in (3, 4, 12, 13, 39)),
)


def next_rung(best: list[Puzzle], after: Puzzle) -> tuple[str, int] | None:
    """The next puzzle that has no best result: above this game's rung, or else from the foot."""
    proved = {(game.mode, game.count) for game in best}
    rung = after.mode, after.count
    above = RUNGS[RUNGS.index(rung) + 1 :] if rung in RUNGS else ()
    return next((rung for rung in (*above, *RUNGS) if rung not in proved), None)
