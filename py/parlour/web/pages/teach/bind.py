"""From the page's events to its state."""

from parlour.web.page import Page
from parlour.web.pages.teach import view
from parlour.web.pages.teach.state import LessonMaker
from parlour.web.visit import Visit


def bind(visit: Visit) -> Page[LessonMaker]:
    state = LessonMaker(visit)
    page = Page(state, view.draw)
    page.press("task-form", state.add)
    page.on("click", "tasks", lambda button: state.remove(int(button.value)), within="button")
    return page
