"""A pupil's lesson. `lesson=…` in the address is the lesson, and `&pupil=…` who is at it."""

import unicodedata
from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from parlour.language import _
from parlour.storage.classwork import PUPIL, Pupil, name_desk
from parlour.storage.keys import new_id, stem_of
from parlour.teaching import handins, lessons
from parlour.teaching.handins import Effort, HandIn
from parlour.teaching.lessons import Lesson
from parlour.text import NAME
from parlour.web.links import Link, write_link
from parlour.web.state import State


class Assignment(NamedTuple):
    """A task, as it stands for the pupil."""

    title: str
    stage: str
    outcome: str
    notes: str
    address: str
    again: str  # the address of a fresh try, if this one is begun


class Classroom(State):
    PAGE = "class"
    FIELDS: ClassVar[Mapping[str, str]] = {"pupil-name": ""}
    lesson: Lesson | None = None
    pupil: Pupil | None = None

    @property
    def link(self) -> str:
        """The hand-in, as it was when "Hand in" was pressed."""
        return str(self.draft.get("link", ""))

    @property
    def fits_a_link(self) -> bool:
        return len(self.link) <= handins.LONGEST_LINK

    def follow(self, link: Link) -> None:
        self.lesson, self.resumed = None, True
        if "lesson" not in link:
            return super().follow(link)
        self.lesson = lessons.read_link(link["lesson"])
        # Only this tab remembers who is at it, so the next pupil's tab starts by asking.
        if "pupil" not in link and (last := self.visit.drafts.get("pupil")):
            self.amend(pupil=last["id"])
        return None

    def update(self) -> None:
        pupil = self.desk.records(PUPIL).get(self.address.get("pupil", ""))
        self.pupil = pupil if pupil and self._is_at_this_lesson(pupil) else None
        self.efforts: list[Effort] = []
        self.assignments: list[Assignment] = []
        if self.lesson and self.pupil:
            self._find_work(self.lesson, self.address["pupil"])
        elif "pupil" in self.address:
            self.amend(pupil=None)

    def start(self) -> None:
        """A name that has been here before finds its work again."""
        name, pupils = NAME.check(self.typed["pupil-name"]), self.desk.records(PUPIL)
        known = {
            _fold(pupil.name): id
            for id, pupil in sorted(pupils.all().items(), key=lambda pair: pair[1].time)
            if self._is_at_this_lesson(pupil)
        }
        id = known.get(_fold(name)) or new_id()
        if self.lesson and _fold(name) not in known:
            pupils.put(id, Pupil(name, lessons.pack(self.lesson), self.visit.clock.now()))
        self.visit.drafts.put("pupil", {"id": id})
        self.typed["pupil-name"] = ""
        self.amend(pupil=id)
        self.focus_on("greeting")

    def sign_out(self) -> None:
        self.visit.drafts.remove("pupil")
        self.draft.clear()
        self.amend(pupil=None)
        self.focus_on("pupil-name")

    def hand_in(self) -> None:
        if self.lesson and self.pupil:
            id, now = stem_of(self.address["pupil"]), self.visit.clock.now()
            letters = handins.write_link(
                HandIn(id, self.pupil.name, now, self.lesson, self.efforts)
            )
            self.draft["link"] = self.visit.link("mark", f"handin={letters}")
            self.open("share")

    def file(self) -> tuple[str, str]:
        name = "".join(filter(str.isalnum, self.pupil.name if self.pupil else ""))
        return f"hand-in-{name}.txt", f"{self.link}\n"

    def _is_at_this_lesson(self, pupil: Pupil) -> bool:
        return self.lesson is not None and pupil.lesson == lessons.pack(self.lesson)

    def _find_work(self, lesson: Lesson, pupil: str) -> None:
        for number, task in enumerate(lesson.tasks(), start=1):
            effort, last = handins.find_effort(self.visit.store, pupil, number, task)
            mark, link = effort.mark(task), {task.part: task.what}
            link |= {} if task.coach else {"coach": "off"}
            going_on, fresh = (
                f"{task.page}.html#{write_link(link | {'desk': name_desk(pupil, number, attempt)})}"
                for attempt in (last or 1, last + 1)
            )
            title = _("{n}. {title}", n=number, title=task.title)
            notes, again = handins.write_notes(effort, mark), fresh if mark.stage else ""
            self.efforts.append(effort)
            self.assignments.append(
                Assignment(title, mark.stage, mark.outcome, notes, going_on, again)
            )


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
