"""A pupil's lesson. `lesson=…` in the address is the lesson, and `&pupil=…` whose work it shows.

`&class=…` names the class, and `&hand-in` hands the work in at once.
The work is shown only to the pupil who has said, in this tab, that it is theirs.
"""

from contextlib import suppress

from parlour.language import _
from parlour.storage.classwork import PUPIL, Pupil
from parlour.storage.keys import base_key, new_id
from parlour.storage.records import Records
from parlour.teaching import handins, lessons
from parlour.teaching.handins import HandIn
from parlour.teaching.lessons import Lesson
from parlour.text import NAME, Refusal, same_name
from parlour.web.common.assignments import list_assignments
from parlour.web.common.links import Link, find_links, open_link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.pages.lesson.draft import ClassroomDraft


class Classroom(State[ClassroomDraft]):
    PAGE = "class"
    lesson: Lesson | None = None  # the link's, or the pupil's own if that is a later revision
    pupil: Pupil | None = None
    _linked: Lesson | None = None

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, ClassroomDraft())

    @property
    def link(self) -> str:
        return self.draft.hand_in if self.pupil else ""

    @property
    def fits_a_link(self) -> bool:
        return len(self.link) <= handins.LONGEST_LINK

    @property
    def class_name(self) -> str:
        if self.pupil:
            return self.pupil.class_name
        return lessons.read_class(self.address.parts.get("class", ""))

    @property
    def _records(self) -> Records[Pupil]:
        return self.visit.desk().records(PUPIL)

    def follow(self, link: Link) -> None:
        self._linked, self.resumed = None, True
        lessons.read_class(link.get("class", ""))
        if "lesson" in link:
            self._linked = lessons.read_link(link["lesson"])
        elif "pupil" not in link:
            super().follow(link)
        elif pupil := self._records.get(link["pupil"]):
            # After "Not you?", the address must still name the lesson and the class.
            self._linked = lessons.unpack(pupil.lesson)
            part = lessons.write_class(pupil.class_name) or None
            self.address.amend(lesson=lessons.write_link(self._linked), **{"class": part})
        if "hand-in" in link:
            self._hand_in_on_arrival()

    def update(self) -> None:
        pupils, named = self._find_pupils(), self.address.parts.get("pupil")
        self.pupil = pupils.get(self.visit.pupil) if named == self.visit.pupil else None
        self.lesson, self.assignments = self._linked, []
        if self.pupil:
            if self.pupil != self._records.get(self.visit.pupil):  # the link has a later revision
                self._records.put(self.visit.pupil, self.pupil)
            self.lesson = lessons.unpack(self.pupil.lesson)
            self.assignments = list_assignments(self.visit, self.visit.pupil, self.pupil)
        if name := self.draft.name_given:
            offered = [id for id, pupil in pupils.items() if same_name(pupil.name, name)]
        else:
            offered = [id for id in pupils if id == self.visit.pupil and named is None]
        # Work that may belong to whoever is here, by the id of its pupil.
        self.offers = {
            id: (pupils[id], list_assignments(self.visit, id, pupils[id])) for id in offered
        }

    def open_pasted(self) -> None:
        found = next(find_links(self.draft.pasted), None)
        link = open_link(found.fragment if found else "", _check_lesson_link)
        self.draft.pasted = ""
        self.address.go(link)
        self.follow(link)
        self.focus_on("pupil-name")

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
            pupil, _assignments = self.offers[id]
            self._records.put(id, pupil._replace(class_name=self.class_name or pupil.class_name))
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
            hand_in = HandIn(
                base_key(id), self.pupil.name, now, self.lesson, efforts, number, self.class_name
            )
            self.draft.hand_in = self.visit.link("mark", f"handin={handins.write_link(hand_in)}")
            self._records.put(id, self.pupil._replace(hand_ins=number))
            self.dialogs.open("share")

    def as_file(self) -> tuple[str, str]:
        name = "".join(filter(str.isalnum, self.pupil.name if self.pupil else ""))
        return f"hand-in-{name}.txt", f"{self.link}\n"

    def _hand_in_on_arrival(self) -> None:
        self.address.amend(**{"hand-in": None})  # or each reload would hand in again
        self.update()
        try:
            self.hand_in()
        except Refusal as refusal:
            self.notes.say(str(refusal))

    def _enrol(self, name: str) -> None:
        if self.lesson:
            id, lesson, now = new_id(), lessons.pack(self.lesson), self.visit.clock.now()
            self._records.put(id, Pupil(name, lesson, now, class_name=self.class_name))
            self._seat(id)

    def _seat(self, id: str) -> None:
        self.visit.seat(id)
        self.draft.name_given = self.draft.hand_in = ""
        self.address.amend(pupil=id)
        self.focus_on("greeting")

    def _find_pupils(self) -> dict[str, Pupil]:
        """Those who have been at this lesson here, the newest first, with its later revision."""
        linked, found = self._linked, {}
        for id, pupil in sorted(self._records.all().items(), key=lambda pair: -pair[1].time):
            with suppress(Refusal):  # a lesson that can't be read is not this one
                own = lessons.unpack(pupil.lesson)
                if linked and own.key == linked.key:
                    is_behind = own.revision < linked.revision
                    found[id] = pupil._replace(lesson=lessons.pack(linked)) if is_behind else pupil
        return found


def _check_lesson_link(link: Link) -> Link:
    """The parts that name a lesson and a class, if they can be read."""
    if "lesson" not in link:
        raise Refusal(_("That isn’t a link to a lesson. Copy the whole link, and paste it again."))
    lessons.read_link(link["lesson"])
    lessons.read_class(link.get("class", ""))
    return {name: link[name] for name in ("lesson", "class") if name in link}
