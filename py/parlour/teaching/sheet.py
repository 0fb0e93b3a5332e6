"""One class's hand-ins for one lesson, with the teacher's marks, as they are stored."""

import base64
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from parlour import packing, saved
from parlour.language import _, ngettext
from parlour.storage.classwork import LESSON
from parlour.storage.desk import Desk
from parlour.storage.keys import name_sheet_desk
from parlour.storage.programs import Result, pack_result, unpack_result
from parlour.storage.sheets import ENTRY, MARKS, RESULTS, SHEET, SHEET_LESSON, Marks, SheetLabel
from parlour.teaching import handins, lessons, rows
from parlour.teaching.handins import HandIn
from parlour.teaching.lessons import Lesson, TaskSpec
from parlour.teaching.rows import FiledHandIn, SheetRow, digest
from parlour.text import Refusal, fold_name

MOST_HAND_INS = 1_000
_ALL = "all"  # the id of a sheet's one record of results


def name_sheet(hand_in: HandIn) -> str:
    """The id of the sheet that a hand-in belongs on. 9B, 9b and 9 B are one class."""
    return digest(f"{hand_in.lesson.key} {fold_class(hand_in.class_name)}")


def fold_class(name: str) -> str:
    return fold_name(name).replace(" ", "")


def title_of(label: SheetLabel) -> str:
    return _(label.title) if label.lesson in lessons.READY else label.title


class Sheet:
    """Run `read` to its end and then call `arrange`, whenever the store may have changed."""

    def __init__(self, find_desk: Callable[[str], Desk], id: str) -> None:
        self.id, self.desk_name = id, name_sheet_desk(id)
        self._own, desk = find_desk(""), find_desk(self.desk_name)
        self._entries, self._lessons = desk.records(ENTRY), desk.records(SHEET_LESSON)
        self._marks, self._results = desk.records(MARKS), desk.records(RESULTS)
        self._read: dict[str, FiledHandIn | None] = {}  # None is from a newer release, or damaged
        self._arranged_from: object = None
        self.title = ""
        self.specs: list[TaskSpec] = []
        self.rows: list[SheetRow] = []
        self.unreadable = 0  # how many of its hand-ins can't be opened
        self.revision = 0  # goes up whenever the rows change

    @property
    def label(self) -> SheetLabel | None:
        return self._own.records(SHEET).get(self.id)

    @property
    def latest(self) -> list[SheetRow]:
        return [row for row in self.rows if row.is_latest]

    @property
    def has_unread(self) -> bool:
        return bool(self._entries.all().keys() - self._read.keys())

    def read(self) -> Iterator[None]:
        """Opening a hand-in means playing its games again, so it is done in steps."""
        for id, text in self._entries.all().items():
            if id not in self._read:
                self._read[id] = None
                with suppress(Refusal):
                    self._read[id] = rows.make_entry(id, self._unpack(text))
                yield

    def arrange(self) -> None:
        stored, label = self._entries.all().keys(), self.label
        entries = [entry for id in stored if (entry := self._read.get(id))]
        marks, results = self._marks.all(), self._results.get(_ALL) or {}
        own = self._find_own_lesson(label.lesson if label else "")
        if self._arranged_from == (
            source := ({entry.id for entry in entries}, marks, results, own)
        ):
            return
        self._arranged_from, self.revision = source, self.revision + 1
        known = [own] if own else [entry.hand_in.lesson for entry in entries]
        self.title = _find_newest(known).title if known else title_of(label) if label else ""
        # Unless the teacher's own lesson is here, no one hand-in can take a column away.
        specs = {spec.identity: spec for lesson in known for spec in lesson.specs}
        self.specs = [specs[identity] for identity in sorted(specs)]
        self.rows = rows.arrange(entries, self.specs, marks, self.find_result)
        self.unreadable = sum(self._read.get(id, True) is None for id in stored)

    def add(self, hand_in: HandIn, time: int) -> bool:
        """Adding it again makes no second row. False means that it is only in memory."""
        hand_in, lesson = hand_in._replace(feedback=None), hand_in.lesson
        revision = digest(saved.dumps(lessons.pack(lesson)))
        text = saved.dumps(handins.pack(hand_in) | {"lesson": revision})
        id, labels = digest(text), self._own.records(SHEET)
        if self._entries.get(id) is None and len(self._entries.all()) >= MOST_HAND_INS:
            raise Refusal(
                ngettext(
                    "A sheet holds at most {n} hand-in.",
                    "A sheet holds at most {n} hand-ins.",
                    MOST_HAND_INS,
                )
            )
        if self.label is None:
            labels.put(
                self.id, SheetLabel(lesson.key, lesson.written_title, hand_in.class_name, time)
            )
        self._lessons.put(revision, lessons.pack(lesson))
        packed = zlib.compress(text.encode(errors="replace"), level=9)
        self._entries.put(id, base64.b64encode(packed).decode())
        self._read[id] = rows.make_entry(id, hand_in)
        parts = (labels, self.id), (self._lessons, revision), (self._entries, id)
        return all(records.is_saved(each) for records, each in parts)

    def marks_of(self, pupil: str) -> Marks:
        return self._marks.get(pupil) or Marks()

    def put_marks(self, pupil: str, marks: Marks) -> None:
        self._marks.put(pupil, marks)

    def find_result(self, program: str) -> Result | None:
        with suppress(Refusal):  # a backup may hold anything
            return unpack_result(saved.field(self._results.all().get(_ALL, {}), program, dict))
        return None

    def put_result(self, program: str, result: Result) -> None:
        if self.label:  # or the sheet has been removed while the judge was at work
            self._results.put(
                _ALL, (self._results.get(_ALL) or {}) | {program: pack_result(result)}
            )

    def list_keys(self, row: SheetRow) -> list[str]:
        """Of the records that make a row: one earlier hand-in, or all there is of a pupil."""
        if not row.is_latest:
            return [self._entries.key_of(row.id)]
        entries = [id for id, entry in self._read.items() if entry and entry.pupil in row.pupils]
        return [*map(self._entries.key_of, entries), *map(self._marks.key_of, row.pupils)]

    def _unpack(self, text: str) -> HandIn:
        damaged = _("Part of it is missing or changed.")
        try:
            packed = base64.b64decode(text)
        except ValueError:
            raise Refusal(damaged) from None
        content = packing.inflate(packed, 2 * handins.MOST_READ, damaged, damaged)
        fields = saved.loads(content.decode(errors="replace"))
        return handins.unpack(fields | {"lesson": self._lessons.get(str(fields.get("lesson")))})

    def _find_own_lesson(self, key: str) -> Lesson | None:
        """The teacher's own, which may have been changed since the hand-ins were made."""
        found = []
        for fields in self._own.records(LESSON).all().values():
            if fields.get("id") == key:
                with suppress(Refusal):
                    found.append(lessons.unpack(fields))
        return _find_newest(found) if found else None


def _find_newest(revisions: list[Lesson]) -> Lesson:
    return max(revisions, key=lambda lesson: lesson.revision)
