"""A lesson is a title and some tasks. Its link holds all of that, or names a ready-made lesson."""

import re
import zlib
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour import packing, saved
from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field
from parlour.storage.classwork import check_class
from parlour.text import Refusal, TextRule, prefaced

if TYPE_CHECKING:
    from parlour.teaching.task import Task

MOST_TASKS = 10
LONGEST_LINK = 3_800  # letters. With the address before them, chat and mail programs keep it whole.
_MOST_BYTES = 50_000
_TITLE = TextRule(
    60,
    N_("Give the lesson a title."),
    lambda n, **places: ngettext(
        "The title is too long: it has {n} character, and the limit is {longest}.",
        "The title is too long: it has {n} characters, and the limit is {longest}.",
        n,
        **places,
    ),
    N_("The title has a hidden control character ({code}): type it again."),
)
_INSTRUCTION = TextRule(
    400,
    "",  # a task need not have one
    lambda n, **places: ngettext(
        "The instruction is too long: it has {n} character, and the limit is {longest}.",
        "The instruction is too long: it has {n} characters, and the limit is {longest}.",
        n,
        **places,
    ),
    N_("The instruction has a hidden control character ({code}): type it again."),
)


class TaskSpec(NamedTuple):
    """A task as it is saved."""

    task_type: str
    what: str
    coach: bool
    # Pupils' work is kept under this number, so it stays the same when other tasks come and go.
    number: int
    instruction: str = ""

    @property
    def identity(self) -> tuple[int, str, str]:
        """What a task keeps through any change to its lesson."""
        return self.number, self.task_type, self.what

    def make_task(self) -> "Task[Any]":
        from parlour.teaching.tasks import make_task  # "Your data" needs only a lesson's title

        return make_task(self.task_type, self.what, self.coach)


class Lesson(NamedTuple):
    written_title: str
    specs: tuple[TaskSpec, ...]
    ready: str = ""  # its name, if it is one of Parlour's own
    id: str = ""  # if a teacher keeps it, and so can change it
    revision: int = 0  # goes up with each of those changes

    @property
    def title(self) -> str:
        return _(self.written_title) if self.ready else self.written_title

    @property
    def key(self) -> str:
        """What all the revisions of one lesson share. One with no id is known by its contents."""
        return self.ready or self.id or f"{zlib.crc32(ascii(pack(self)).encode()):08x}"

    def tasks(self) -> list["Task[Any]"]:
        return [spec.make_task() for spec in self.specs]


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


def make_lesson(title: str, specs: list[TaskSpec], id: str = "", revision: int = 0) -> Lesson:
    if not 0 < len(specs) <= MOST_TASKS:
        raise Refusal(
            ngettext(
                "A lesson has from 1 to {n} task.", "A lesson has from 1 to {n} tasks.", MOST_TASKS
            )
        )
    numbers = {spec.number for spec in specs if 0 < spec.number < 10**9}
    if len(numbers) != len(specs) or not re.fullmatch("[a-z0-9]{0,20}", id):
        raise Refusal(_("Part of it is missing or changed."))
    checked = [spec._replace(instruction=check_instruction(spec.instruction)) for spec in specs]
    return Lesson(_TITLE.check(title), tuple(checked), "", id, revision)


def check_instruction(text: str) -> str:
    """It is one paragraph, so line breaks become spaces."""
    return (text := " ".join(text.split())) and _INSTRUCTION.check(text)


def pack(lesson: Lesson) -> Fields:
    if lesson.ready:
        return {"ready": lesson.ready}
    if not lesson.id:
        return {"title": lesson.title, "tasks": [list(spec[:3]) for spec in lesson.specs]}
    tasks = list(map(list, lesson.specs))
    return {"id": lesson.id, "revision": lesson.revision, "title": lesson.title, "tasks": tasks}


def unpack(fields: Fields) -> Lesson:
    if (name := field(fields, "ready", str, "")) in READY:
        title, specs = READY[name]
        return Lesson(title, tuple(_read_specs(list(map(list, specs)))), name)
    return make_lesson(
        field(fields, "title", str),
        _read_specs(field(fields, "tasks", list)),
        field(fields, "id", str, ""),
        field(fields, "revision", int, 0),
    )


def write_link(lesson: Lesson) -> str:
    letters = lesson.ready or packing.write_letters(pack(lesson))
    if len(letters) > LONGEST_LINK or len(saved.dumps(pack(lesson))) > _MOST_BYTES // 4:
        raise Refusal(_("The lesson is too long for a link. Shorten its instructions or its code."))
    return letters


def read_link(letters: str) -> Lesson:
    with prefaced(_("This lesson can't be opened.")):
        if letters.lower() in READY:
            return unpack({"ready": letters.lower()})
        lesson = unpack(packing.read_letters(letters, LONGEST_LINK, _MOST_BYTES))
        lesson.tasks()
        return lesson


def write_class(name: str) -> str:
    """A class's name as part of a link, which can hold only plain letters and digits."""
    return name if re.fullmatch("[A-Za-z0-9]*", name) else f"~{name.encode().hex()}"


def read_class(part: str) -> str:
    try:
        name = bytes.fromhex(part[1:]).decode() if part.startswith("~") else part
    except ValueError:
        raise Refusal(_("This link is broken: part of it is missing or changed.")) from None
    return check_class(name)


def _read_specs(packed: list[object]) -> list[TaskSpec]:
    specs = []
    for place, spec in enumerate(packed, start=1):
        match spec:
            case [str(task_type), str(what), bool(coach)]:
                specs.append(TaskSpec(task_type, what, coach, place))
            case [str(task_type), str(what), bool(coach), int(number), str(instruction)]:
                specs.append(TaskSpec(task_type, what, coach, number, instruction))
            case _:
                raise Refusal(_("Part of it is missing or changed."))
    return specs
