"""A hand-in: a name, a lesson and its records. The teacher's page trusts no result in it."""

from typing import Any, NamedTuple

from parlour import packing, saved
from parlour.language import _
from parlour.saved import Fields, field
from parlour.storage.classwork import check_class
from parlour.teaching import lessons
from parlour.teaching.grades import Effort
from parlour.teaching.lessons import Lesson
from parlour.teaching.task import MOST_POINTS, Task
from parlour.text import NAME, Refusal

LONGEST_LINK = 4_000  # characters. Chat and mail programs tend to cut longer ones.
MOST_BYTES = 200_000
MOST_READ = 2 * MOST_BYTES  # work that is given back has more in it
LONGEST_COMMENT = 1_000
_MOST_TRIES = 10_000


class Feedback(NamedTuple):
    """What a teacher adds to a hand-in that is given back."""

    comment: str
    points: list[int | None]  # for each task. None is not marked.


class HandIn(NamedTuple):
    pupil: str  # an id, so that two pupils with one name stay two
    name: str
    time: int
    lesson: Lesson
    efforts: list[Effort]
    number: int = 0  # 1 for the pupil's first. Unlike the time, it doesn't trust their clock.
    class_name: str = ""
    feedback: Feedback | None = None


def write_link(hand_in: HandIn, given_back: bool = False) -> str:
    fields = pack(hand_in)
    if not given_back and len(saved.dumps(fields).encode(errors="replace")) >= MOST_BYTES:
        raise Refusal(_("A hand-in holds at most 200 KB: shorten your programs."))
    return packing.write_letters(fields)


def read_link(letters: str, for_pupil: bool = False) -> HandIn:
    """Only `for_pupil`, who is going on with the work, does it keep its own word on programs."""
    return unpack(packing.read_letters(letters, 2 * MOST_READ, MOST_READ), for_pupil)


def pack(hand_in: HandIn) -> Fields:
    pairs = zip(hand_in.lesson.tasks(), hand_in.efforts, strict=True)
    return {
        "pupil": hand_in.pupil,
        "name": hand_in.name,
        "class": hand_in.class_name,
        "time": hand_in.time,
        "number": hand_in.number,
        "lesson": lessons.pack(hand_in.lesson),
        "efforts": [_pack_effort(task, effort) for task, effort in pairs],
        "feedback": hand_in.feedback._asdict() if hand_in.feedback else "",
    }


def unpack(fields: Fields, for_pupil: bool = False) -> HandIn:
    lesson, packed = lessons.unpack(field(fields, "lesson", dict)), field(fields, "efforts", list)
    if len(packed) != len(lesson.specs):
        raise Refusal(_("The work in it doesn't match the lesson's tasks."))
    pairs = zip(lesson.tasks(), packed, strict=True)
    return HandIn(
        field(fields, "pupil", str),
        NAME.check(field(fields, "name", str)),
        saved.read_time(fields.get("time")),
        lesson,
        [_unpack_effort(task, effort, for_pupil) for task, effort in pairs],
        field(fields, "number", int, 0),
        check_class(field(fields, "class", str, "")),
        _unpack_feedback(fields["feedback"], len(packed)) if "feedback" in fields else None,
    )


def _pack_effort(task: Task[Any], effort: Effort) -> list[object]:
    if effort.work is None:
        return []
    works = [effort.work] if effort.newer is None else [effort.work, effort.newer]
    best, *newer = (saved.loads(saved.dumps(task.kind.pack(work))) for work in works)
    return [effort.tries, best, effort.helped_elsewhere, *newer]


def _unpack_effort(task: Task[Any], packed: object, for_pupil: bool) -> Effort:
    def unpack_work(record: Fields) -> Any:
        work = task.kind.unpack(record if for_pupil else _without_claims(record))
        if not task.fits(work):
            raise Refusal(_("The work in it doesn't match the lesson's tasks."))
        return work

    match packed:
        case []:
            return Effort()
        case [int(tries), dict(best), bool(helped)] if 0 <= tries < _MOST_TRIES:
            return Effort(tries, unpack_work(best), helped)
        case [int(tries), dict(best), bool(helped), dict(newer)] if 0 <= tries < _MOST_TRIES:
            return Effort(tries, unpack_work(best), helped, unpack_work(newer))
    raise Refusal(_("The work in it doesn't match the lesson's tasks."))


def _unpack_feedback(packed: object, tasks: int) -> Feedback:
    match packed:
        case {"comment": str(comment), "points": list(points)} if len(points) == tasks and all(
            each is None or (type(each) is int and 0 <= each <= MOST_POINTS) for each in points
        ):
            return Feedback(comment[:LONGEST_COMMENT], points)
    raise Refusal(_("Part of it is missing or changed."))


def _without_claims(record: Fields) -> Fields:
    """Only the teacher's own judge can say whether a program meets its goal."""
    return {name: value for name, value in record.items() if name not in ("met", "result")}
