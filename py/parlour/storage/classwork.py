"""A pupil at a lesson, and a hand-in on a teacher's sheet.

Each try at a task has a desk of its own, named `<pupil's id>-<task>-<try>`.
"""

from typing import NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field, read_time
from parlour.storage.keys import desk_of, stem_of
from parlour.storage.kind import Kind, Trifle
from parlour.storage.store import Store
from parlour.text import NAME


class Pupil(NamedTuple):
    name: str
    lesson: Fields  # as teaching/lessons.py packs it
    time: int


def name_desk(pupil: str, task: int, attempt: int) -> str:
    """Tasks and tries are counted from 1."""
    return f"{stem_of(pupil)}-{task}-{attempt}"


def read_desk(name: str) -> tuple[str, int]:
    """The pupil's id, and the task or else 0."""
    pupil, task, *_attempt = *name.split("-"), ""
    return pupil, int(task) if task.isdecimal() else 0


def delete_work(store: Store, pupil: str) -> None:
    for key in store.list_keys():
        if read_desk(desk_of(key))[0] == stem_of(pupil):
            store.write(key, None)
    store.forget()


def _unpack_pupil(fields: Fields) -> Pupil:
    name, lesson = NAME.check(field(fields, "name", str)), field(fields, "lesson", dict)
    return Pupil(name, lesson, read_time(fields.get("time")))


class _PupilKind(Trifle[Pupil]):
    urgency = 0  # without it, no page would lead to the pupil's work

    def count(self, n: int) -> str:
        return ngettext("{n} pupil's lesson", "{n} pupils' lessons", n)

    def describe(self, id: str, record: Pupil) -> str:
        return _("Class work: {name}", name=record.name)


class _HandInKind(Kind[str]):
    """Only its link's letters are kept, so every result is derived afresh."""

    heading = N_("Hand-ins")

    def count(self, n: int) -> str:
        return ngettext("{n} hand-in", "{n} hand-ins", n)


PUPIL = _PupilKind("pupil", Pupil._asdict, _unpack_pupil)
HAND_IN = _HandInKind(
    "handin", lambda link: {"link": link}, lambda fields: field(fields, "link", str)
)
