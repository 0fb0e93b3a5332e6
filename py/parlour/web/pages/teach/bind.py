"""From the page's events to its state."""

from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.teach import view
from parlour.web.pages.teach.state import LessonMaker


def bind(visit: Visit) -> Page[LessonMaker]:
    state = LessonMaker(visit)
    page = Page(state, view.draw)
    page.press("task-form", state.add)
    page.on("click", "tasks", lambda button: state.remove(int(button.value)), within="button")
    return page
