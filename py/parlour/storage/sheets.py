"""The records of a teacher's mark sheet.

A sheet has one record on the browser's own desk, which lists it. All the rest lie on a desk of
its own, so that opening one sheet reads no other.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field, read_time
from parlour.storage.classwork import check_class
from parlour.storage.kind import Kind, MinorKind
from parlour.text import Refusal


class SheetLabel(NamedTuple):
    lesson: str  # the lesson's key
    title: str  # as the teacher wrote it, or in English for a ready lesson
    class_name: str
    time: int  # of its first hand-in


class Marks(NamedTuple):
    """What the teacher has said about one pupil."""

    # By task: the teacher's own points, and a hash of the work that they were given for.
    points: Mapping[str, tuple[int, str]] = MappingProxyType({})
    comment: str = ""
    same_as: str = ""  # another pupil on the sheet, whose row this one is joined to


def _pack_label(label: SheetLabel) -> Fields:
    return dict(zip(("lesson", "title", "class", "time"), label, strict=True))


def _unpack_label(fields: Fields) -> SheetLabel:
    lesson, title = field(fields, "lesson", str), field(fields, "title", str)
    class_name = check_class(field(fields, "class", str, ""))
    return SheetLabel(lesson, title, class_name, read_time(fields.get("time")))


def _pack_marks(marks: Marks) -> Fields:
    return marks._asdict() | {"points": {task: list(marks.points[task]) for task in marks.points}}


def _unpack_marks(fields: Fields) -> Marks:
    points = {}
    for task, given in field(fields, "points", dict).items():
        match given:
            case [int(number), str(work)] if 0 <= number < 1_000:
                points[task] = number, work
            case _:
                raise Refusal(_("Its {field} is missing or of the wrong kind.", field="points"))
    return Marks(points, field(fields, "comment", str, ""), field(fields, "same_as", str, ""))


class _SheetKind(MinorKind[SheetLabel]):
    heading, restore_order = N_("Mark sheets"), 0  # without it, nothing leads to the sheet's desk

    def count(self, n: int) -> str:
        return ngettext("{n} mark sheet", "{n} mark sheets", n)


class _EntryKind(MinorKind[str]):
    """A hand-in without its lesson, compressed. Its id is a hash of it, so two never differ."""

    def count(self, n: int) -> str:
        return ngettext("{n} hand-in", "{n} hand-ins", n)


class _MarksKind(Kind[Marks]):
    restore_order = 1

    def join(self, ours: Fields, theirs: Fields) -> Fields:
        """Where both gave points for a task, ours stay. Both comments are kept."""
        mine, other = ours.get("comment", ""), theirs.get("comment", "")
        comment = mine if other in mine else other if mine in other else f"{mine}\n{other}"
        points = theirs["points"] | ours["points"]
        return theirs | ours | {"points": points} | ({"comment": comment} if comment else {})


class _ResultsKind(Kind[Fields]):
    """What the teacher's judge has found, by a hash of each program."""

    def join(self, ours: Fields, theirs: Fields) -> Fields:
        return ours | {"results": theirs["results"] | ours["results"]}


SHEET = _SheetKind("sheet", _pack_label, _unpack_label)
SHEET_LESSON: Kind[Fields] = MinorKind("revision", dict, dict)  # that some hand-ins were made for
SHEET_LESSON.restore_order = 0
ENTRY = _EntryKind("entry", lambda text: {"packed": text}, lambda got: field(got, "packed", str))
MARKS = _MarksKind("marks", _pack_marks, _unpack_marks)
RESULTS = _ResultsKind(
    "results", lambda results: {"results": results}, lambda got: field(got, "results", dict)
)
