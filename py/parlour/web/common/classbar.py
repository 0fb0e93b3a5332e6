"""What the bar over a class task says. This needs no browser."""

from contextlib import suppress
from typing import NamedTuple

from parlour.language import _
from parlour.storage.classwork import PUPIL
from parlour.storage.keys import read_desk
from parlour.teaching import lessons
from parlour.teaching.lessons import TaskSpec
from parlour.text import Refusal
from parlour.web.common.assignments import Assignment, list_assignments, make_assignment
from parlour.web.common.draft import Draft
from parlour.web.common.state import State


class TaskBlock(NamedTuple):
    """One task, as a block in the bar."""

    place: int
    stage: str
    is_open: bool
    label: str


class Progress:
    """A pupil's way through the lesson, as seen from the desk that is open."""

    def __init__(self, state: State[Draft]) -> None:
        self._visit, self._desk, self._id = state.visit, state.desk, state.visit.pupil
        self._place, spec = _find_task(state)
        self.instruction = spec.instruction if spec else ""
        self._assignments: list[Assignment] = []
        if spec and (pupil := self._visit.desk().records(PUPIL).get(self._id)):
            self._assignments = list_assignments(self._visit, self._id, pupil)
            self._tries = self._visit.find_desks(self._id).get(spec.number, {})
            self._tries[read_desk(self._desk.name)[2]] = self._desk
            self._graded = self._open.task.find(self._desk)

    def update(self) -> None:
        """This runs after each keystroke, so it grades only the open task, if that has changed."""
        if self._assignments and (work := self._open.task.find(self._desk)) != self._graded:
            self._graded = work
            self._assignments[self._place - 1] = make_assignment(
                self._id, self._open.spec, self._tries, self._open.effort.helped_elsewhere
            )

    @property
    def steps(self) -> list[TaskBlock]:
        return [
            TaskBlock(
                place,
                each.standing,
                place == self._place,
                _("Task {n}: {title}", n=place, title=each.grade.outcome),
            )
            for place, each in enumerate(self._assignments, start=1)
        ]

    @property
    def count(self) -> str:
        tasks, done = len(self._assignments), sum(each.is_finished for each in self._assignments)
        return _("{done} of {tasks}", done=done, tasks=tasks) if tasks else ""

    @property
    def what_next(self) -> tuple[str, str]:
        """The label and the address of what comes after this task, once it is finished."""
        if not (self._assignments and self._open.is_finished):
            return "", ""
        if self._place < len(self._assignments):
            return _("Next task"), self._assignments[self._place].address
        return _("Hand in"), f"class.html#pupil={self._id}&hand-in"

    @property
    def _open(self) -> Assignment:
        return self._assignments[self._place - 1]


def describe(state: State[Draft]) -> tuple[str, str, str]:
    """The pupil's name, the task, and the address of the lesson's page."""
    id, (place, spec) = state.visit.pupil, _find_task(state)
    if not (pupil := state.visit.desk().records(PUPIL).get(id)):
        return "", _("This task's lesson is not in this browser."), "class.html"
    task = _("This task is no longer in the lesson.")
    if spec:
        task = _("Task {n}: {title}", n=place, title=spec.make_task().title)
    return pupil.name, task, f"class.html#pupil={id}"


def _find_task(state: State[Draft]) -> tuple[int, TaskSpec | None]:
    """The desk's task, after its place in the lesson, which is the number that a pupil sees."""
    number = read_desk(state.desk.name)[1]
    with suppress(Refusal):
        if pupil := state.visit.desk().records(PUPIL).get(state.visit.pupil):
            lesson = lessons.unpack(pupil.lesson)
            lesson.tasks()  # which refuses one that is from a newer Parlour
            for place, spec in enumerate(lesson.specs, start=1):
                if spec.number == number:
                    return place, spec
    return 0, None
