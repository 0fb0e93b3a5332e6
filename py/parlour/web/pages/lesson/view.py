"""Drawing the question of who is here, or their tasks."""

from parlour.language import _
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.lesson import words
from parlour.web.pages.lesson.state import Classroom


def draw(screen: Screen, state: Classroom) -> None:
    screen.text("lesson-title", state.lesson.title if state.lesson else _("No lesson is open"))
    screen.text("lesson-class", state.class_name)
    screen.show("no-lesson", not state.lesson)
    screen.show("ready-lessons", not state.lesson)
    screen.show("name-form", state.lesson and not (state.pupil or state.offers))
    screen.show("offers-box", state.offers)
    screen.sync_children("offers", words.list_offers(state), lambda offer: _offer(screen, offer))
    screen.show("at-work", state.pupil)
    screen.text("greeting", _("Hello, {name}.", name=state.pupil.name) if state.pupil else "")
    screen.show("comment-box", state.pupil and state.pupil.comment)
    screen.text("comment", state.pupil.comment if state.pupil else "")
    screen.say("status", state.notes.get("status"))
    screen.sync_children("tasks", words.list_tasks(state), lambda task: _task(screen, task))
    screen.value("link", state.link if state.fits_a_link else "")
    screen.show("as-link", state.fits_a_link)
    screen.show("as-file", not state.fits_a_link)


def _offer(screen: Screen, offer: words.OfferRow) -> Element:
    return screen.row("offer-template", offer.pupil, name=offer.name, about=offer.about)


def _task(screen: Screen, task: words.TaskRow) -> Element:
    texts = {"outcome": task.outcome, "notes": task.notes, "again": task.again_label}
    row = screen.clone("task-template", title=task.title, instruction=task.instruction, **texts)
    row.dataset.stage = task.stage
    opener, again = row.querySelectorAll("a")
    opener.href, again.href, again.hidden = task.address, task.again, not task.again
    again.ariaLabel = _("{action}: {title}", action=task.again_label, title=task.title)
    return row
