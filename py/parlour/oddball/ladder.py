"""A ladder of puzzles, each of which needs an idea that the one before did not."""

from parlour.oddball.logic import EITHER, PROVE, par
from parlour.oddball.modes import NAMES, Puzzle

Rung = tuple[str, int]  # a mode and a number of balls

RUNGS = (
    *((PROVE, count) for count in (3, 9, 10, 27)),
    *((EITHER, count) for count in (3, 4, 12, 13, 39)),
)


def next_rung(proved: set[Rung], after: Puzzle) -> Rung | None:
    """The first puzzle that is not yet proved, of those that follow on from this one."""
    here = after.mode, after.count
    above = [rung for rung in RUNGS if _height(rung) > _height(here) and rung not in proved]
    if here not in RUNGS:  # whoever comes from elsewhere joins at a puzzle that is no easier
        above = [rung for rung in above if par(*rung) >= par(*here)]
    return above[0] if above else None


def _height(rung: Rung) -> tuple[int, int]:
    return list(NAMES).index(rung[0]), rung[1]
