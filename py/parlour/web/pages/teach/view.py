"""Drawing the lesson that is being made, and the ready lessons' whole addresses."""

from pyscript import document

from parlour.language import _
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.teach.state import LessonMaker, list_choices


def draw(screen: Screen, state: LessonMaker) -> None:
    def row(task: tuple[int, str]) -> Element:
        place, title = task
        title = _("{n}. {title}", n=place + 1, title=title)
        return screen.row("task-template", place, _("Remove task {n}", n=place + 1), title=title)

    if screen.changed("addresses", True):
        for link in document.querySelectorAll(".address a"):
            link.textContent = link.href.partition("://")[2]
    screen.menu("task", screen.keep("choices", list_choices), state.typed["task"])
    screen.show("size-field", state.size_label)
    screen.text("size-label", state.size_label)
    screen.keep_up("tasks", list(enumerate(state.list_tasks())), row)
    screen.text("lacking", state.lacking)
    screen.show("made", state.link)
    screen.value("link", state.link)
