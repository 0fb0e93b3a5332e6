"""What every task can do, and the grade that it gives to a piece of work."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

from parlour.storage.desk import Desk
from parlour.storage.kind import Kind

BEGUN, DONE, MET = "begun", "done", "met"  # done is finished, but short of the goal
MOST_POINTS = 10  # for each task
OWN_TASK = "own-task"  # the base key of the program that a pupil writes from the teacher's code

_W = TypeVar("_W")


class Grade(NamedTuple):
    """How far a piece of work has got towards its task's goal."""

    stage: str  # empty if it is not started
    outcome: str
    merit: tuple[int, ...] = ()  # of two pieces of work at one task, the better has the greater
    fault: str = ""  # its first mistake: see lab/faults.py
    helped: bool = False
    hints: int = 0
    saw_solution: bool = False
    level: str = ""  # the one at which the mistake was made, as a heading
    points: int | None = 0  # None if only a judge or the teacher can say


class Task(ABC, Generic[_W]):
    """One task of a lesson.

    `what` is a game's code, a plan's size, a challenge or an experiment.
    """

    kind: Kind[_W]
    page: str
    title: str

    def __init__(self, what: str, coach: bool) -> None:
        self.what, self.coach = what, coach

    def find(self, desk: Desk) -> dict[str, _W]:
        """The work on a desk, by id. Versions and restores can leave several pieces."""
        return {id: work for id, work in desk.records(self.kind).all().items() if self.fits(work)}

    def link(self, id: str) -> dict[str, str]:
        """The parts of the address that opens a piece of work or, with no id, starts one."""
        return self._link(id) | ({} if self.coach else {"coach": "off"})

    def time_of(self, work: _W) -> int:
        return int(self.kind.pack(work)["time"])

    def resumes_newest(self, best: _W) -> bool:
        """Should the task open the pupil's newest work on that desk, and not their best?"""
        return False

    def is_finished(self, work: _W) -> bool:
        return self.grade(work).stage in (DONE, MET)

    @abstractmethod
    def fits(self, work: _W) -> bool: ...

    @abstractmethod
    def grade(self, work: _W) -> Grade: ...

    @abstractmethod
    def _link(self, id: str) -> dict[str, str]: ...
