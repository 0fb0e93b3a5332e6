"""From the page's events to its state."""

from functools import partial

from pyscript import document

from parlour.web.browser.dom import Element, reveal
from parlour.web.page import Page
from parlour.web.pages.oddball import view, words
from parlour.web.pages.oddball.state import GUESS, OddBall
from parlour.web.visit import Visit
from parlour.web.widgets import othergames, sharing, tray
from parlour.web.widgets.pans import SIDES


def bind(visit: Visit) -> Page[OddBall]:
    state = OddBall(visit)
    page = Page(state, view.draw)

    def choose_target(radio: Element) -> None:
        state.aim(radio.value)
        if document.activeElement != radio:  # a key chose it, so a screen reader saw nothing
            state.say(radio.dataset.says, "aim")

    def is_typing() -> bool:
        return bool(document.activeElement.matches("input[type=text]"))

    def weigh() -> None:
        state.weigh(is_typing())
        page.later(lambda: reveal(page.screen.el("scale")))  # in time to see the beam tip

    tray.bind(page, state.tap, state.put, state.aim)
    page.on("change", "targets", choose_target)
    page.on("change", "pens", lambda radio: state.choose_pen(radio.value))
    page.press("type-instead", state.show_typing)
    for field in (*SIDES, GUESS):
        page.typed(field, partial(state.type, field))
        page.on("focus", field, lambda it: state.aim(it.id))
    page.typed("weight", state.choose_weight)
    page.press("weigh-form", weigh)
    page.press("guess-form", lambda: state.answer(is_typing()))

    page.press("hint", state.hint)
    page.ticked("show-marks", state.show_marks)
    page.ticked("show-split", state.show_split)

    page.press("again", state.play_again)
    page.press("climb", state.climb)
    page.press("climb-instead", state.climb)
    page.press("open-review", lambda: state.open("review"))
    sharing.bind(page, "share-result", lambda: words.boast(state, state.game))
    sharing.bind(page, "working", lambda: words.working(state, state.game), sheet=False)
    sharing.bind_box(page)

    page.press("new-form", state.new)
    page.press("clear-best", state.clear)
    othergames.bind(page)
    return page
