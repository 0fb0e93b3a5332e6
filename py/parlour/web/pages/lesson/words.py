"""A pupil's tasks, and the work that may be theirs, in words."""

from typing import NamedTuple

from parlour.language import _, ngettext, write_day
from parlour.teaching import grades
from parlour.web.pages.lesson.state import Classroom


class TaskRow(NamedTuple):
    title: str
    stage: str
    outcome: str
    notes: str
    address: str
    again: str  # the address of a further try, or nothing
    again_label: str
    instruction: str


class OfferRow(NamedTuple):
    pupil: str
    name: str
    about: str


def list_tasks(state: Classroom) -> list[TaskRow]:
    return [
        TaskRow(
            _("{n}. {title}", n=number, title=each.task.title),
            each.grade.stage,
            each.grade.outcome,
            grades.describe_effort(each.effort, each.grade),
            each.address,
            each.again,
            _("Finish your new try") if each.is_trying_again else _("Try again"),
            each.spec.instruction,
        )
        for number, each in enumerate(state.assignments, start=1)
    ]


def list_offers(state: Classroom) -> list[OfferRow]:
    rows = []
    for id, (pupil, assignments) in state.offers.items():
        time = max(pupil.time, *(each.time for each in assignments))
        about = ngettext(
            "{day}: {begun} of {n} task started.",
            "{day}: {begun} of {n} tasks started.",
            len(assignments),
            day=write_day(state.visit.clock.day(time)),
            begun=sum(bool(each.grade.stage) for each in assignments),
        )
        rows.append(OfferRow(id, pupil.name, about))
    return rows
