"""Drawing the lesson that is being made, and the ready lessons' whole addresses."""

from parlour.language import _
from parlour.teaching import lessons
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.teach.state import LessonMaker, list_choices


def draw(screen: Screen, state: LessonMaker) -> None:
    def row(task: tuple[int, str]) -> Element:
        place, title = task
        title = _("{n}. {title}", n=place + 1, title=title)
        return screen.row("task-template", place, _("Remove task {n}", n=place + 1), title=title)

    for name in lessons.READY:
        address = state.visit.link("class", f"lesson={name}")
        screen.text(f"{name}-address", address.partition("://")[2])
    screen.menu("task", screen.keep("choices", list_choices), state.draft.task)
    screen.show("size-field", state.size_label)
    screen.text("size-label", state.size_label)
    screen.sync_children("tasks", list(enumerate(state.list_tasks())), row)
    screen.text("lacking", state.lacking)
    screen.show("made", state.link)
    screen.value("link", state.link)
