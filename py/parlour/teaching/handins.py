"""A hand-in: a name, a lesson and its records. It holds no results, so none can be faked."""

from typing import Any, NamedTuple

from parlour import packing, saved
from parlour.language import _
from parlour.saved import Fields, field
from parlour.teaching import lessons
from parlour.teaching.grades import Effort
from parlour.teaching.lessons import Lesson
from parlour.teaching.tasks import Task
from parlour.text import NAME, Refusal

LONGEST_LINK = 4_000  # characters. Chat and mail programs tend to cut longer ones.
MOST_BYTES = 200_000


class HandIn(NamedTuple):
    pupil: str  # an id, so that two pupils with one name stay two
    name: str
    time: int
    lesson: Lesson
    efforts: list[Effort]
    number: int = 0  # 1 for the pupil's first. Unlike the time, it doesn't trust their clock.


def write_link(hand_in: HandIn) -> str:
    pairs = zip(hand_in.lesson.tasks(), hand_in.efforts, strict=True)
    efforts = [_pack_effort(task, effort) for task, effort in pairs]
    fields = hand_in._asdict() | {"lesson": lessons.pack(hand_in.lesson), "efforts": efforts}
    if len(saved.dumps(fields).encode(errors="replace")) >= MOST_BYTES:
        raise Refusal(_("A hand-in holds at most 200 KB: shorten your programs."))
    return packing.write_letters(fields)


def read_link(letters: str) -> HandIn:
    fields = packing.read_letters(letters, 2 * MOST_BYTES, MOST_BYTES)
    lesson, packed = lessons.unpack(field(fields, "lesson", dict)), field(fields, "efforts", list)
    if len(packed) != len(lesson.specs):
        raise Refusal(_("Its work is not for its lesson."))
    efforts = list(map(_unpack_effort, lesson.tasks(), packed))
    name, time = NAME.check(field(fields, "name", str)), saved.read_time(fields.get("time"))
    number = field(fields, "number", int, 0)
    return HandIn(field(fields, "pupil", str), name, time, lesson, efforts, number)


def _pack_effort(task: Task[Any], effort: Effort) -> list[object]:
    if effort.work is None:
        return []
    record = saved.loads(saved.dumps(task.kind.pack(effort.work)))
    return [effort.tries, _without_claims(record), effort.helped_elsewhere]


def _unpack_effort(task: Task[Any], packed: object) -> Effort:
    match packed:
        case []:
            return Effort()
        case [int(tries), dict(record), bool(helped)] if 0 <= tries < 10_000:
            if task.fits(work := task.kind.unpack(_without_claims(record))):
                return Effort(tries, work, helped)
    raise Refusal(_("Its work is not for its lesson."))


def _without_claims(record: Fields) -> Fields:
    """Only the teacher's own judge can say whether a program meets its goal."""
    return {name: value for name, value in record.items() if name not in ("met", "result")}
