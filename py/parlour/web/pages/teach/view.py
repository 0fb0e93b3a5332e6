"""Drawing the lessons, the one that is being made, and the one that the class is shown."""

import re
from functools import partial

from parlour.language import _, ngettext, sentences, write_time
from parlour.teaching import lessons
from parlour.teaching.lessons import Lesson, TaskSpec
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen, with_text
from parlour.web.pages.teach import choices
from parlour.web.pages.teach.state import TITLE, LessonMaker

_TYPABLE = 120  # characters of an address. A longer one is drawn small, as nobody will type it.


def draw(screen: Screen, state: LessonMaker) -> None:
    for name in lessons.READY:
        screen.set(f"{name}-address", "href", state.link_to(name))
    help = _("Name a class, and the links below give it a sheet of its own.")
    screen.text("class-help", state.class_refusal or help)
    _draw_my_lessons(screen, state)
    _draw_making(screen, state)
    _draw_tasks(screen, state)
    if state.dialogs.showing == "projector" and (lesson := state.find(state.draft.projecting)):
        _draw_projector(screen, state, lesson)


def _draw_my_lessons(screen: Screen, state: LessonMaker) -> None:
    def row(item: tuple[str, str]) -> Element:
        id, link = item
        lesson, _letters, time = state.kept[id]
        count = ngettext("{n} task", "{n} tasks", len(lesson.specs))
        changed = write_time(state.visit.clock.moment(time))
        row = screen.row("lesson-template", id, title=lesson.title, count=count, changed=changed)
        row.querySelector("a").href = link
        row.querySelector(".buttons").ariaLabel = lesson.title
        return row

    screen.sync_children("my-lessons", [(id, state.link_to(id)) for id in state.kept], row)
    screen.show("no-lessons", not state.kept)


def _draw_making(screen: Screen, state: LessonMaker) -> None:
    title, chosen = state.read(TITLE), state.draft.task
    screen.text("making-title", _("Change the lesson") if state.lesson else _("Make a lesson"))
    screen.value("lesson-title", title.text)
    screen.text("title-refusal", _tell_unsaved(title.refusal))
    screen.menu("task", screen.keep("choices", choices.list_choices), chosen)
    screen.show("size-field", choices.label_size(chosen))
    screen.text("size-label", choices.label_size(chosen))
    screen.show("coach-field", chosen != choices.OWN)
    screen.show("starter-field", chosen == choices.OWN)
    screen.show("send-again", state.lesson)
    screen.show("delete-lesson", state.lesson)


def _draw_tasks(screen: Screen, state: LessonMaker) -> None:
    def row(item: tuple[int, TaskSpec]) -> Element:
        place, spec = item
        row = screen.row(
            "task-template",
            spec.number,
            _("Remove task {n}", n=place),
            title=_("{n}. {title}", n=place, title=choices.name_task(spec)),
            starter=spec.what if spec.task_type == choices.OWN else "",
        )
        box = row.querySelector("textarea")
        box.name, box.ariaLabel = str(spec.number), _("Instruction for task {n}", n=place)
        return row

    specs = state.lesson.specs if state.lesson else ()
    # A row must outlast changes to its instruction, or typing would lose the focus.
    items = [(place, spec._replace(instruction="")) for place, spec in enumerate(specs, start=1)]
    screen.sync_children("tasks", items, row)
    for box in screen.el("tasks").querySelectorAll("textarea"):
        text, refusal = state.read(box.name)
        if box.value != text:
            box.value = text
        if box.nextElementSibling.textContent != _tell_unsaved(refusal):
            box.nextElementSibling.textContent = _tell_unsaved(refusal)


def _draw_projector(screen: Screen, state: LessonMaker, lesson: Lesson) -> None:
    link = state.link_to(state.draft.projecting)
    screen.text("projected-title", lesson.title)
    screen.text("projected-class", state.class_name)
    parts = re.split(r"(?<=\w/)|(?=[#&])", link.removeprefix("https://"))
    screen.fill("projected-address", parts, partial(with_text, "span"))
    screen.data("projector", "length", "long" if len(link) > _TYPABLE else "short")
    screen.show("too-long-to-type", len(link) > _TYPABLE)
    if screen.changed("qr", (link, state.draw_qr)):
        code = state.draw_qr(link) if state.draw_qr else None
        screen.show("qr-frame", code or not state.draw_qr)
        screen.show("no-qr", state.draw_qr and not code)
        side, path = code or (1, "")
        screen.el("qr").setAttribute("viewBox", f"0 0 {side} {side}")
        screen.el("qr-path").setAttribute("d", path)


def _tell_unsaved(refusal: str) -> str:
    return refusal and sentences(_("This change is not saved."), refusal)
