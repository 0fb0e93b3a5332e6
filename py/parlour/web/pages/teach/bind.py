"""From the page's events to its state."""

from functools import partial

from parlour.web.browser import packages
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.teach import view
from parlour.web.pages.teach.state import TITLE, LessonMaker
from parlour.web.widgets import sharing


def bind(visit: Visit) -> Page[LessonMaker]:
    def draw(screen: Screen, state: LessonMaker) -> None:
        view.draw(screen, state)
        projecting = state.dialogs.showing == "projector"  # by a press, a reload or Forward
        if screen.changed("projecting", projecting) and projecting:
            page.later(lambda: packages.load(page, "office", start_qr, screen.el("projector")))

    def start_qr() -> None:
        from parlour.teaching.qr import draw_qr  # it needs the packages

        state.draw_qr = draw_qr

    def copy(button: Element) -> None:
        state.offer_link(button.value)
        sharing.copy_text(page, state.draft.message, "message-note")

    state = LessonMaker(visit)
    page = Page(state, draw)
    page.on("click", "lessons", copy, within="[name=copy]")
    page.on("click", "lessons", lambda button: state.project(button.value), within="[name=show]")
    page.on("click", "lessons", lambda button: state.edit(button.value), within="[name=edit]")
    page.press("paste-form", state.keep_pasted)
    page.typed("lesson-title", partial(state.write, TITLE))
    page.on("input", "tasks", lambda box: state.write(box.name, box.value), within="textarea")
    page.on("click", "tasks", lambda button: state.remove(int(button.value)), within="button")
    page.press("task-form", state.add)
    page.press("delete-lesson", state.delete)
    return page
