"""A pupil's lesson. `lesson=…` in the address is the lesson, and `&pupil=…` whose work it shows.

The work is shown only to the pupil who has said, in this tab, that it is theirs.
"""

from parlour.storage.classwork import PUPIL, Pupil
from parlour.storage.keys import base_key, new_id
from parlour.storage.records import Records
from parlour.teaching import handins, lessons
from parlour.teaching.handins import HandIn
from parlour.teaching.lessons import Lesson
from parlour.text import NAME, same_name
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.pages.lesson.assignments import Assignment, list_assignments
from parlour.web.pages.lesson.draft import ClassroomDraft


class Classroom(State[ClassroomDraft]):
    PAGE = "class"
    lesson: Lesson | None = None
    pupil: Pupil | None = None

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, ClassroomDraft())

    @property
    def link(self) -> str:
        return self.draft.hand_in if self.pupil else ""

    @property
    def fits_a_link(self) -> bool:
        return len(self.link) <= handins.LONGEST_LINK

    @property
    def _records(self) -> Records[Pupil]:
        return self.visit.desk().records(PUPIL)

    def follow(self, link: Link) -> None:
        self.lesson, self.resumed = None, True
        if "lesson" in link:
            self.lesson = lessons.read_link(link["lesson"])
        elif "pupil" not in link:
            super().follow(link)
        elif pupil := self._records.get(link["pupil"]):
            self.lesson = lessons.unpack(pupil.lesson)
            self.address.amend(lesson=lessons.write_link(self.lesson))

    def update(self) -> None:
        pupils, named = self._find_pupils(), self.address.parts.get("pupil")
        self.pupil = pupils.get(self.visit.pupil) if named == self.visit.pupil else None
        self.assignments = self._list_assignments(self.visit.pupil) if self.pupil else []
        if name := self.draft.name_given:
            offered = [id for id, pupil in pupils.items() if same_name(pupil.name, name)]
        else:
            offered = [id for id in pupils if id == self.visit.pupil and named is None]
        # Work that may belong to whoever is here, by the id of its pupil.
        self.offers = {id: (pupils[id], self._list_assignments(id)) for id in offered}

    def start(self) -> None:
        """If the name has been here before, ask whether that work is theirs."""
        name = self.draft.name_given = NAME.check(self.draft.pupil_name)
        self.draft.pupil_name = ""
        self.update()
        if self.offers:
            self.focus_on("offers-title")
        else:
            self._enrol(name)

    def carry_on(self, id: str) -> None:
        if id in self.offers:
            self._seat(id)

    def start_afresh(self) -> None:
        if name := self.draft.name_given:
            self._enrol(name)
        else:
            self.sign_out()

    def sign_out(self) -> None:
        self.visit.seat("")
        self.draft.name_given = self.draft.hand_in = ""
        self.address.amend(pupil=None)
        self.focus_on("pupil-name")

    def hand_in(self) -> None:
        if self.lesson and self.pupil:
            id, number = self.visit.pupil, self.pupil.hand_ins + 1
            efforts = [assignment.effort for assignment in self.assignments]
            now = self.visit.clock.now()
            hand_in = HandIn(base_key(id), self.pupil.name, now, self.lesson, efforts, number)
            self.draft.hand_in = self.visit.link("mark", f"handin={handins.write_link(hand_in)}")
            self._records.put(id, self.pupil._replace(hand_ins=number))
            self.dialogs.open("share")

    def as_file(self) -> tuple[str, str]:
        name = "".join(filter(str.isalnum, self.pupil.name if self.pupil else ""))
        return f"hand-in-{name}.txt", f"{self.link}\n"

    def _enrol(self, name: str) -> None:
        if self.lesson:
            id = new_id()
            self._records.put(id, Pupil(name, lessons.pack(self.lesson), self.visit.clock.now()))
            self._seat(id)

    def _seat(self, id: str) -> None:
        self.visit.seat(id)
        self.draft.name_given = self.draft.hand_in = ""
        self.address.amend(pupil=id)
        self.focus_on("greeting")

    def _find_pupils(self) -> dict[str, Pupil]:
        """Those who have been at this lesson in this browser, the newest first."""
        lesson = self.lesson and lessons.pack(self.lesson)
        pupils = sorted(self._records.all().items(), key=lambda pair: -pair[1].time)
        return {id: pupil for id, pupil in pupils if pupil.lesson == lesson}

    def _list_assignments(self, pupil: str) -> list[Assignment]:
        return list_assignments(self.visit, pupil, self.lesson) if self.lesson else []
