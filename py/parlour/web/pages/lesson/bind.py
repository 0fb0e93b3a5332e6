"""From the page's events to its state."""

from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.lesson import view
from parlour.web.pages.lesson.state import Classroom
from parlour.web.widgets import files


def bind(visit: Visit) -> Page[Classroom]:
    state = Classroom(visit)
    page = Page(state, view.draw)
    page.press("no-lesson", state.open_pasted)
    page.press("name-form", state.start)
    page.on("click", "offers", lambda button: state.carry_on(button.value), within="button")
    page.press("afresh", state.start_afresh)
    page.press("not-you", state.sign_out)
    page.press("hand-in", state.hand_in)
    page.press("download", lambda: files.download(*state.as_file()))
    return page
