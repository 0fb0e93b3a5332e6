"""A teacher's lesson, a pupil at a lesson, and a hand-in that is not yet on a sheet."""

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
    class_name: str = ""
    # These two come with work that was begun on another computer.
    helped: tuple[int, ...] = ()  # the numbers of the tasks at which there was help
    comment: str = ""  # the teacher's


def check_class(name: str) -> str:
    """A link need not name a class."""
    return name.strip() and NAME.check(name)


def delete_work(store: Store, pupil: str) -> None:
    for key in store.list_keys():
        if read_desk(desk_of(key))[0] == base_key(pupil):
            store.write(key, None)
    store.forget()


def _unpack_pupil(fields: Fields) -> Pupil:
    name, lesson = NAME.check(field(fields, "name", str)), field(fields, "lesson", dict)
    return Pupil(
        name,
        lesson,
        read_time(fields.get("time")),
        field(fields, "hand_ins", int, 0),
        check_class(field(fields, "class", str, "")),
        tuple(field({"task": n}, "task", int) for n in field(fields, "helped", list, [])),
        field(fields, "comment", str, ""),
    )


def _pack_pupil(pupil: Pupil) -> Fields:
    fields = pupil._asdict()
    del fields["class_name"]
    return fields | {"class": pupil.class_name, "helped": list(pupil.helped) or ""}


class _PupilKind(Kind[Pupil]):
    restore_order = 0  # without it, no page would lead to the pupil's work

    def count(self, n: int) -> str:
        return ngettext("{n} pupil's lesson", "{n} pupils' lessons", n)

    def describe(self, id: str, record: Pupil) -> str:
        return _("Class work: {name}", name=record.name)

    def join(self, ours: Fields, theirs: Fields) -> Fields:
        """It has the later lesson, and all the hand-ins and help of both."""
        both = ours, theirs
        lesson = max(
            (each["lesson"] for each in both),
            key=lambda each: str(each.get("revision", 0)).zfill(20),
        )
        helped = sorted({number for each in both for number in each.get("helped", [])})
        behind, ahead = sorted((theirs, ours), key=lambda each: each.get("hand_ins", 0))
        return behind | ahead | {"lesson": lesson} | ({"helped": helped} if helped else {})


class _LessonKind(Kind[Fields]):
    """Its fields are those that teaching/lessons.py packs, and the `time` of its last change."""

    heading, restore_order = N_("Lessons"), 1

    def count(self, n: int) -> str:
        return ngettext("{n} lesson", "{n} lessons", n)

    def describe(self, id: str, record: Fields) -> str:
        return _("Lesson: {name}", name=record.get("title", ""))


class _HandInKind(Kind[str]):
    """The letters of its link. The marking page moves it to its sheet."""

    def count(self, n: int) -> str:
        return ngettext("{n} hand-in", "{n} hand-ins", n)


PUPIL = _PupilKind("pupil", _pack_pupil, _unpack_pupil)
LESSON = _LessonKind("lesson", dict, dict)
HAND_IN = _HandInKind(
    "handin", lambda link: {"link": link}, lambda fields: field(fields, "link", str)
)
