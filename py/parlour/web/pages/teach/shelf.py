"""The lessons that a teacher keeps. Each is known here by the id of its record."""

from contextlib import suppress
from typing import NamedTuple

from parlour.saved import Fields, read_time
from parlour.storage.classwork import LESSON
from parlour.storage.keys import key_for_copy, new_id
from parlour.teaching import lessons
from parlour.teaching.lessons import Lesson, TaskSpec
from parlour.text import Refusal
from parlour.web.common.visit import Visit


class Kept(NamedTuple):
    lesson: Lesson
    letters: str  # of its link
    time: int


class LessonShelf:
    """A restore can leave two records of one lesson. Both are listed, and either can be changed."""

    def __init__(self, visit: Visit) -> None:
        self._records, self._clock = visit.desk().records(LESSON), visit.clock
        self._opened: dict[str, tuple[Fields, Kept | None]] = {}

    def get(self, id: str) -> Kept | None:
        """The lesson as it is stored now, unless it has gone or can't be read."""
        fields = self._records.get(id) if id else None
        return self._open(id, fields) if fields else None

    def all(self) -> dict[str, Kept]:
        """The last to be changed comes first."""
        opened = {id: self._open(id, fields) for id, fields in self._records.all().items()}
        readable = [(id, kept) for id, kept in opened.items() if kept]
        return dict(sorted(readable, key=lambda each: -each[1].time))

    def create(self, title: str, spec: TaskSpec) -> str:
        lesson = lessons.make_lesson(title, [spec._replace(number=1)], new_id(), 1)
        self._put(lesson.id, lesson)
        return lesson.id

    def adopt(self, lesson: Lesson) -> str:
        """Keep the lesson of a link, unless it or a later revision is here. Nothing is replaced."""
        lesson = lesson._replace(id=lesson.key)
        for id, (ours, _letters, _time) in self.all().items():
            if ours == lesson or (ours.id == lesson.id and ours.revision > lesson.revision):
                return id
        id = lesson.id if self._records.get(lesson.id) is None else key_for_copy(lesson.id)
        self._put(id, lesson)
        return id

    def next_revision(self, lesson: Lesson) -> int:
        """It is above every number that a task has had, so a new task can take it as its own."""
        copies = [kept.lesson for kept in self.all().values() if kept.lesson.id == lesson.id]
        numbers = [spec.number for each in (lesson, *copies) for spec in each.specs]
        return 1 + max(*numbers, *(each.revision for each in (lesson, *copies)))

    def revise(self, id: str, lesson: Lesson, title: str, specs: list[TaskSpec]) -> None:
        revised = lessons.make_lesson(title, specs, lesson.id, self.next_revision(lesson))
        if (revised.title, revised.specs) != (lesson.title, lesson.specs):
            self._put(id, revised)

    def remove(self, id: str) -> None:
        self._records.remove(id)

    def _put(self, id: str, lesson: Lesson) -> None:
        lessons.write_link(lesson)  # refuses a lesson that no link could hold
        self._records.put(id, lessons.pack(lesson) | {"time": self._clock.now()})

    def _open(self, id: str, fields: Fields) -> Kept | None:
        if id not in self._opened or self._opened[id][0] != fields:
            self._opened[id] = fields, _unpack(fields)
        return self._opened[id][1]


def _unpack(fields: Fields) -> Kept | None:
    with suppress(Refusal):
        lesson = lessons.unpack(fields)
        if lesson.id and lesson.tasks():
            return Kept(lesson, lessons.write_link(lesson), read_time(fields.get("time")))
    return None
