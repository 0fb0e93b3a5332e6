"""A lesson is a title and some tasks. Its link holds all of that, or names a ready-made lesson."""

from typing import Any, NamedTuple

from parlour import packing
from parlour.language import N_, _
from parlour.saved import Fields, field
from parlour.teaching.tasks import Task, make_task
from parlour.text import Refusal, TextRule, prefaced

MOST_TASKS = 10
_MOST_LETTERS = 2_000
_TITLE = TextRule(
    60,
    N_("Give the lesson a title."),
    N_("The title is too long: {length} characters, over {longest}."),
    N_("The title holds a control character ({code})."),
)


class TaskSpec(NamedTuple):
    """A task as it is saved."""

    task_type: str
    what: str
    coach: bool


class Lesson(NamedTuple):
    written_title: str
    specs: tuple[TaskSpec, ...]
    ready: str = ""  # its name, if it is one of Parlour's own

    @property
    def title(self) -> str:
        return _(self.written_title) if self.ready else self.written_title

    def tasks(self) -> list[Task[Any]]:
        return [make_task(*spec) for spec in self.specs]


# A hand-in only names these, so their tasks may never change.
READY = {
    "balance": (
        N_("The balance puzzle"),
        [("game", "BT4R-CPR1", False), ("plan", "prove-9", False), ("lab", "nine-script", True)],
    ),
    "chance": (
        N_("Chance, and when to stick"),
        [("experiment", "likelier", True), ("game", "FK0Y-DA29", False)],
    ),
    "first-python": (
        N_("First steps in Python"),
        [
            ("lab", name, True)
            for name in ("first-answer", "fair-ball", "one-call", "three-balls", "nine-script")
        ],
    ),
    "make-a-game": (N_("Make a game"), [("lab", "make-higherlower", True)]),
}


def make_lesson(title: str, specs: list[TaskSpec]) -> Lesson:
    if not 0 < len(specs) <= MOST_TASKS:
        raise Refusal(_("A lesson has from 1 to {most} tasks.", most=MOST_TASKS))
    return Lesson(_TITLE.check(title), tuple(specs))


def pack(lesson: Lesson) -> Fields:
    if lesson.ready:
        return {"ready": lesson.ready}
    return {"title": lesson.title, "tasks": list(map(list, lesson.specs))}


def unpack(fields: Fields) -> Lesson:
    if (name := field(fields, "ready", str, "")) in READY:
        title, specs = READY[name]
        return Lesson(title, tuple(TaskSpec(*spec) for spec in specs), name)
    return make_lesson(
        field(fields, "title", str), list(map(_read_spec, field(fields, "tasks", list)))
    )


def write_link(lesson: Lesson) -> str:
    return lesson.ready or packing.write_letters(pack(lesson))


def read_link(letters: str) -> Lesson:
    with prefaced(_("This lesson can't be opened.")):
        if letters.lower() in READY:
            return unpack({"ready": letters.lower()})
        lesson = unpack(packing.read_letters(letters, _MOST_LETTERS, 2 * _MOST_LETTERS))
        lesson.tasks()
        return lesson


def _read_spec(packed: object) -> TaskSpec:
    match packed:
        case [str(task_type), str(what), bool(coach)]:
            return TaskSpec(task_type, what, coach)
    raise Refusal(_("Part of it is missing or changed."))
