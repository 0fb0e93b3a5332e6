"""A hand-in: a name, a lesson and its records. It holds no result, so it can claim none."""

from itertools import count
from typing import Any, NamedTuple

from parlour import packing, saved
from parlour.language import _, ngettext
from parlour.saved import Fields, field
from parlour.storage.classwork import name_desk
from parlour.storage.desk import Desk
from parlour.storage.store import Store
from parlour.teaching import lessons
from parlour.teaching.lessons import Lesson
from parlour.teaching.tasks import Mark, Task
from parlour.text import NAME, Refusal

LONGEST_LINK = 4_000  # characters. Chat and mail programs tend to cut longer ones.
MOST_BYTES = 200_000


class Effort(NamedTuple):
    """A pupil's tries at one task."""

    tries: int = 0
    work: Any = None  # of the last try
    helped_before: bool = False

    def mark(self, task: Task[Any]) -> Mark:
        mark = Mark("", "") if self.work is None else task.mark(self.work)
        outcome = mark.outcome if mark.stage else _("Not started")
        return mark._replace(outcome=outcome, helped=mark.helped or self.helped_before)


class HandIn(NamedTuple):
    pupil: str  # an id, so that two pupils with one name stay two
    name: str
    time: int
    lesson: Lesson
    efforts: list[Effort]


def find_effort(store: Store, pupil: str, number: int, task: Task[Any]) -> tuple[Effort, int]:
    """What a pupil has done at the task of this number, and the last try that holds anything."""
    works = []
    for attempt in count(1):
        if (work := task.find(Desk(store, name_desk(pupil, number, attempt)))) is None:
            break
        works.append(work)
    begun = [work for work in works if task.mark(work).stage]
    last = (begun or works or [None])[-1]
    helped = any(task.mark(work).helped for work in works if work is not last)
    return Effort(len(begun), last, helped), len(works)


def name_help(mark: Mark) -> str:
    if mark.hints:
        return ngettext("{n} hint", "{n} hints", mark.hints)
    return _("with help") if mark.helped else ""


def write_notes(effort: Effort, mark: Mark) -> str:
    """The help and the tries that it took."""
    tries = ngettext("{n} try", "{n} tries", effort.tries) if effort.tries > 1 else ""
    return " · ".join(filter(None, [name_help(mark), tries]))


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
    if len(packed) != len(lesson.settings):
        raise Refusal(_("Its work is not for its lesson."))
    efforts = list(map(_unpack_effort, lesson.tasks(), packed))
    name, time = NAME.check(field(fields, "name", str)), saved.read_time(fields.get("time"))
    return HandIn(field(fields, "pupil", str), name, time, lesson, efforts)


def _pack_effort(task: Task[Any], effort: Effort) -> list[object]:
    if effort.work is None:
        return []
    record = saved.loads(saved.dumps(task.kind.pack(effort.work)))
    record.pop("met", None)  # a program's tick is only a claim
    return [effort.tries, record, effort.helped_before]


def _unpack_effort(task: Task[Any], packed: object) -> Effort:
    match packed:
        case []:
            return Effort()
        case [int(tries), dict(record), bool(helped)] if 0 <= tries < 10_000:
            fields: Fields = record | {"met": False}
            if task.fits(work := task.kind.unpack(fields)):
                return Effort(tries, work, helped)
    raise Refusal(_("Its work is not for its lesson."))
