"""Drawing the question of a name, or the tasks."""

from parlour.language import _
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.lesson.state import Assignment, Classroom


def draw(screen: Screen, state: Classroom) -> None:
    screen.text("lesson-title", state.lesson.title if state.lesson else _("No lesson is open"))
    screen.show("no-lesson", not state.lesson)
    screen.show("name-form", state.lesson and not state.pupil)
    screen.show("at-work", state.pupil)
    screen.text("greeting", _("Hello, {name}.", name=state.pupil.name) if state.pupil else "")
    screen.say("status", state.notes.get("status"))
    screen.keep_up("tasks", state.assignments, lambda task: _row(screen, task))
    screen.value("link", state.link if state.fits_a_link else "")
    screen.show("as-link", state.fits_a_link)
    screen.show("as-file", not state.fits_a_link)


def _row(screen: Screen, task: Assignment) -> Element:
    row = screen.clone("task-template", title=task.title, outcome=task.outcome, notes=task.notes)
    row.dataset.stage = task.stage
    opener, again = row.querySelectorAll("a")
    opener.href, again.href, again.hidden = task.address, task.again, not task.again
    again.ariaLabel = _("Try again: {title}", title=task.title)
    return row
