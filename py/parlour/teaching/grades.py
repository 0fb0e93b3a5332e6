"""Which piece of work counts for a task, and how good it is.

The pupil's page, the hand-in and the teacher's table all get their answers from here.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from parlour.language import _, ngettext
from parlour.storage.desk import Desk
from parlour.teaching.task import Grade, Task


class Effort(NamedTuple):
    """All that a hand-in says of one task."""

    tries: int = 0
    work: Any = None  # the best
    helped_elsewhere: bool = False  # there was help in another try, or in another version
    newer: Any = None  # unfinished work that came after the best, for the pupil to go on with


class Piece(NamedTuple):
    """A stored game, plan, program or experiment."""

    attempt: int  # the try that it belongs to, counted from 1
    id: str
    work: Any
    grade: Grade


def find_pieces(task: Task[Any], desks: Mapping[int, Desk]) -> list[Piece]:
    """A pupil's work at a task, the best first, from the desk of each try."""
    pieces = [
        Piece(attempt, id, work, task.grade(work))
        for attempt, desk in desks.items()
        for id, work in task.find(desk).items()
    ]

    def rank(piece: Piece) -> tuple[object, ...]:
        """A key to sort work by. Of two pieces that are equally good, the later counts."""
        return piece.grade.merit, piece.attempt, task.time_of(piece.work), piece.id

    return sorted(pieces, key=rank, reverse=True)


def sum_up(task: Task[Any], pieces: list[Piece], helped_before: bool = False) -> Effort:
    """Work that has come from another computer brings only the number of its try, and its help."""
    if not pieces:
        return Effort()
    best, begun = pieces[0], [piece for piece in pieces if piece.grade.stage]
    newest = max(begun, key=lambda piece: (piece.attempt, task.time_of(piece.work)), default=best)
    return Effort(
        newest.attempt if begun else 0,
        best.work,
        helped_before or any(piece.grade.helped for piece in pieces[1:]),
        None if newest is best or task.is_finished(newest.work) else newest.work,
    )


def grade(task: Task[Any], effort: Effort) -> Grade:
    """A program is graded by its `result`, which the pupil's judge or the teacher's has given."""
    found = Grade("", "") if effort.work is None else task.grade(effort.work)
    return found._replace(
        outcome=found.outcome if found.stage else _("Not started"),
        helped=found.helped or effort.helped_elsewhere,
    )


def name_help(grade: Grade) -> str:
    if grade.saw_solution:
        return _("saw a solution")
    if grade.hints:
        return ngettext("{n} hint", "{n} hints", grade.hints)
    return _("with help") if grade.helped else ""


def describe_effort(effort: Effort, grade: Grade) -> str:
    """The help and the tries that it took."""
    tries = ngettext("{n} try", "{n} tries", effort.tries) if effort.tries > 1 else ""
    return " · ".join(filter(None, [name_help(grade), tries]))
