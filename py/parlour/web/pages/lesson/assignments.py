"""A lesson's tasks as they stand for one pupil, and the addresses that open them."""

from typing import Any, NamedTuple

from parlour.storage.keys import name_desk
from parlour.teaching import grades
from parlour.teaching.grades import Effort, Piece
from parlour.teaching.lessons import Lesson
from parlour.teaching.task import Grade, Task
from parlour.web.common.links import write_link
from parlour.web.common.visit import Visit


class Assignment(NamedTuple):
    task: Task[Any]
    effort: Effort
    grade: Grade
    time: int  # of the pupil's latest work at it, or 0
    address: str  # of the work that counts for the task
    again: str  # the address of a further try, once the task is begun
    is_trying_again: bool  # that try is under way, and is not the best so far


def list_assignments(visit: Visit, pupil: str, lesson: Lesson) -> list[Assignment]:
    desks = visit.find_desks(pupil)
    return [
        _make_assignment(
            task, pupil, spec.number, grades.find_pieces(task, desks.get(spec.number, {}))
        )
        for spec, task in zip(lesson.specs, lesson.tasks(), strict=True)
    ]


def _make_assignment(task: Task[Any], pupil: str, number: int, pieces: list[Piece]) -> Assignment:
    def address(attempt: int) -> str:
        on_desk = [piece for piece in pieces if piece.attempt == attempt]
        if on_desk and task.resumes_newest(on_desk[0].work):
            on_desk.sort(key=lambda piece: -task.time_of(piece.work))
        link = task.link(on_desk[0].id if on_desk else "") | {
            "desk": name_desk(pupil, number, attempt)
        }
        return f"{task.page}.html#{write_link(link)}"

    effort = grades.sum_up(task, pieces)
    grade = grades.grade(task, effort)
    time = max((task.time_of(piece.work) for piece in pieces), default=0)
    best = pieces[0].attempt if pieces else 1
    if not grade.stage:
        return Assignment(task, effort, grade, time, address(best), "", False)
    last = max((piece for piece in pieces if piece.grade.stage), key=lambda piece: piece.attempt)
    is_trying_again = last.attempt != best and not task.is_finished(last.work)
    again = address(last.attempt if is_trying_again else last.attempt + 1)
    return Assignment(task, effort, grade, time, address(best), again, is_trying_again)
