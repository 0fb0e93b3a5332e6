"""A pupil at a lesson, and a hand-in on a teacher's sheet."""

from typing import NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field, read_time
from parlour.storage.keys import base_key, desk_of, read_desk
from parlour.storage.kind import Kind
from parlour.storage.store import Store
from parlour.text import NAME


class Pupil(NamedTuple):
    name: str
    lesson: Fields  # as teaching/lessons.py packs it
    time: int
    hand_ins: int = 0  # how many they have made


def delete_work(store: Store, pupil: str) -> None:
    for key in store.list_keys():
        if read_desk(desk_of(key))[0] == base_key(pupil):
            store.write(key, None)
    store.forget()


def _unpack_pupil(fields: Fields) -> Pupil:
    name, lesson = NAME.check(field(fields, "name", str)), field(fields, "lesson", dict)
    return Pupil(name, lesson, read_time(fields.get("time")), field(fields, "hand_ins", int, 0))


class _PupilKind(Kind[Pupil]):
    restore_order = 0  # without it, no page would lead to the pupil's work

    def count(self, n: int) -> str:
        return ngettext("{n} pupil's lesson", "{n} pupils' lessons", n)

    def describe(self, id: str, record: Pupil) -> str:
        return _("Class work: {name}", name=record.name)

    def join(self, ours: Fields, theirs: Fields) -> Fields:
        return max(ours, theirs, key=lambda fields: fields.get("hand_ins", 0))


class _HandInKind(Kind[str]):
    """Only the encoded text of its link is saved, so every result is worked out again."""

    heading = N_("Hand-ins")

    def count(self, n: int) -> str:
        return ngettext("{n} hand-in", "{n} hand-ins", n)


PUPIL = _PupilKind("pupil", Pupil._asdict, _unpack_pupil)
HAND_IN = _HandInKind(
    "handin", lambda link: {"link": link}, lambda fields: field(fields, "link", str)
)
