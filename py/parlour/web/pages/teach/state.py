"""Making and keeping lessons, and giving one to a class."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.language import _
from parlour.storage.classwork import check_class
from parlour.teaching import lessons
from parlour.teaching.lessons import Lesson
from parlour.text import Refusal
from parlour.web.common.links import Link, find_links, open_link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.pages.teach import choices
from parlour.web.pages.teach.draft import LessonDraft
from parlour.web.pages.teach.shelf import LessonShelf

TITLE = "title"  # the name of the title's field. An instruction's is its task's number.


class Typed(NamedTuple):
    text: str
    refusal: str = ""  # why the lesson doesn't hold this text


class LessonMaker(State[LessonDraft]):
    """Each change is made at once to the lesson as it is stored, so no tab undoes another's."""

    PAGE = "teach"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, LessonDraft())
        self._shelf = LessonShelf(visit)
        # It is set once the package that draws QR codes has been downloaded.
        self.draw_qr: Callable[[str], tuple[int, str] | None] | None = None

    def follow(self, link: Link) -> None:
        """This page takes nothing from its link."""

    def update(self) -> None:
        self.lesson = self.find(self.draft.editing)
        self.kept = self._shelf.all()
        try:
            self.class_name, self.class_refusal = check_class(self.draft.class_name), ""
        except Refusal as refusal:
            self.class_name, self.class_refusal = "", str(refusal)
        open_ids = {"making": self.draft.editing, "projector": self.draft.projecting}
        if (id := open_ids.get(self.dialogs.showing)) and not self.find(id):
            self.dialogs.return_to("")
            self.notes.say(_("The lesson has been deleted."))

    # Giving a lesson. `id` is that of a record, or the name of a ready lesson.

    def find(self, id: str) -> Lesson | None:
        if id in lessons.READY:
            return lessons.unpack({"ready": id})
        kept = self._shelf.get(id)
        return kept.lesson if kept else None

    def link_to(self, id: str) -> str:
        letters = self.kept[id].letters if id in self.kept else id
        for_class = self.class_name and f"&class={lessons.write_class(self.class_name)}"
        return self.visit.link("class", f"lesson={letters}{for_class}")

    def offer_link(self, id: str) -> None:
        self._check_giving(id)
        self.draft.message = self.link_to(id)
        self.dialogs.open("message-dialog")

    def project(self, id: str) -> None:
        self._check_giving(id)
        self.draft.projecting = id
        self.dialogs.open("projector")

    # Making one.

    def edit(self, id: str = "") -> None:
        """Open a lesson or, with no id, start one."""
        self.draft.editing, self.draft.typed = id, {}
        self.dialogs.open("making")

    def keep_pasted(self) -> None:
        found = next(find_links(self.draft.pasted), None)
        if found is None:
            raise Refusal(_("Paste the whole link of a lesson."))
        lesson = open_link(found.fragment, _read_lesson)
        if lesson.key in lessons.READY:
            raise Refusal(_("That lesson comes with Parlour, so it can’t be changed."))
        self.edit(self._shelf.adopt(lesson))
        self.draft.pasted = ""

    def add(self) -> None:
        spec = choices.read_task(self.draft)
        if lesson := self.lesson:
            spec = spec._replace(number=self._shelf.next_revision(lesson))
            self._shelf.revise(self.draft.editing, lesson, lesson.title, [*lesson.specs, spec])
        else:
            title = self.read(TITLE).text.strip() or _("Untitled lesson")
            self.draft.editing = self._shelf.create(title, spec)
        if spec.task_type == choices.OWN:
            self.draft.starter = ""

    def remove(self, number: int) -> None:
        """It asks first: a task that is added again gets a new number, and none of the old work."""

        def remove_it() -> None:
            if lesson := self.lesson:
                specs = [spec for spec in lesson.specs if spec.number != number]
                self._shelf.revise(self.draft.editing, lesson, lesson.title, specs)

        if self.lesson and len(self.lesson.specs) == 1:
            raise Refusal(_("A lesson needs a task. Add another before you remove this one."))
        words = _("Remove this task? Any work that pupils have done at it will no longer count.")
        self.dialogs.ask(words, _("Remove"), remove_it, lambda: self.lesson)

    def read(self, name: str) -> Typed:
        """What the title's or an instruction's field shows. Another tab's change replaces it."""
        stored = self._read_stored(name)
        match self.draft.typed.get(name):
            case [text, stored_then, refusal] if stored_then == stored:
                return Typed(text, refusal)
        return Typed(stored)

    def write(self, name: str, text: str) -> None:
        """Save the title or an instruction as it is typed. Text that is refused stays in sight."""
        why = ""
        if lesson := self.lesson:
            specs = [
                spec._replace(instruction=text) if str(spec.number) == name else spec
                for spec in lesson.specs
            ]
            title = text if name == TITLE else lesson.title
            try:
                self._shelf.revise(self.draft.editing, lesson, title, specs)
            except Refusal as refusal:
                why = str(refusal)
            self.lesson = self.find(self.draft.editing)
        self.draft.typed[name] = [text, self._read_stored(name), why]

    def delete(self) -> None:
        id = self.draft.editing
        if self.lesson:
            words = _(
                "Delete “{title}”? Its links will still work, and its sheets are kept.",
                title=self.lesson.title,
            )
            self.dialogs.ask(
                words, _("Delete"), lambda: self._shelf.remove(id), lambda: self.find(id)
            )

    def _read_stored(self, name: str) -> str:
        if self.lesson is None:
            return ""
        instructions = {str(spec.number): spec.instruction for spec in self.lesson.specs}
        return self.lesson.title if name == TITLE else instructions.get(name, "")

    def _check_giving(self, id: str) -> None:
        if self.class_refusal:
            self.focus_on("for-class")
            raise Refusal(self.class_refusal)
        if not self.find(id):
            raise Refusal(_("The lesson has been deleted."))


def _read_lesson(link: Link) -> Lesson:
    if "lesson" not in link:
        raise Refusal(_("Paste the whole link of a lesson."))
    return lessons.read_link(link["lesson"])
