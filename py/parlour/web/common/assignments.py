"""A lesson's tasks as they stand for one pupil, and the addresses that open them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from parlour.storage.classwork import Pupil
from parlour.storage.desk import Desk
from parlour.storage.keys import name_desk
from parlour.teaching import grades, lessons
from parlour.teaching.grades import Effort
from parlour.teaching.lessons import TaskSpec
from parlour.teaching.task import BEGUN, Grade, Task
from parlour.web.common.links import write_link
from parlour.web.common.visit import Visit


class Assignment(NamedTuple):
    spec: TaskSpec
    task: Task[Any]
    effort: Effort
    grade: Grade
    time: int  # of the pupil's latest work at it, or 0
    address: str  # of the work that counts for the task
    again: str  # the address of a further try, once the task is begun
    is_trying_again: bool  # that try is under way, and is not the best so far

    @property
    def is_finished(self) -> bool:
        return self.effort.work is not None and self.task.is_finished(self.effort.work)

    @property
    def standing(self) -> str:
        """Its stage, except that a program which misses its goal is only begun."""
        return self.grade.stage if self.is_finished else self.grade.stage and BEGUN


def list_assignments(visit: Visit, id: str, pupil: Pupil) -> list[Assignment]:
    desks = visit.find_desks(id)
    return [
        make_assignment(id, spec, desks.get(spec.number, {}), spec.number in pupil.helped)
        for spec in lessons.unpack(pupil.lesson).specs
    ]


def make_assignment(
    pupil: str, spec: TaskSpec, desks: Mapping[int, Desk], helped_before: bool
) -> Assignment:
    task = spec.make_task()
    pieces = grades.find_pieces(task, desks)

    def address(attempt: int) -> str:
        on_desk = [piece for piece in pieces if piece.attempt == attempt]
        if on_desk and task.resumes_newest(on_desk[0].work):
            on_desk.sort(key=lambda piece: -task.time_of(piece.work))
        link = task.link(on_desk[0].id if on_desk else "")
        link["desk"] = name_desk(pupil, spec.number, attempt)
        return f"{task.page}.html#{write_link(link)}"

    effort = grades.sum_up(task, pieces, helped_before)
    grade = grades.grade(task, effort)
    time = max((task.time_of(piece.work) for piece in pieces), default=0)
    best = pieces[0].attempt if pieces else 1
    if not grade.stage:
        return Assignment(spec, task, effort, grade, time, address(best), "", False)
    last = max((piece for piece in pieces if piece.grade.stage), key=lambda piece: piece.attempt)
    is_trying_again = last.attempt != best and not task.is_finished(last.work)
    again = address(last.attempt if is_trying_again else last.attempt + 1)
    return Assignment(spec, task, effort, grade, time, address(best), again, is_trying_again)
