"""From the page's events to its state."""

from functools import partial

from pyscript import document

from parlour.oddball.ladder import RUNGS
from parlour.web.browser.dom import Element, reveal
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.oddball import view, words
from parlour.web.pages.oddball.state import OddBall
from parlour.web.scored import othergames, pastgames
from parlour.web.widgets import sound, tray
from parlour.web.widgets.pans import SIDES


def bind(visit: Visit) -> Page[OddBall]:
    state = OddBall(visit)
    page = Page(state, view.draw)
    _bind_turn(page, state)
    page.press("hint", state.hint)
    page.ticked("show-marks", state.show_marks)
    page.ticked("show-split", state.show_split)

    page.press("climb", state.climb)

    page.press("new-form", state.new)
    page.on("click", "rungs", lambda rung: state.start_fresh(*RUNGS[int(rung.value)]), "button")
    page.on(
        "click", "best", lambda row: state.past.open_entry(state.best[int(row.value)]), "button"
    )
    page.press("clear-best", state.clear)
    pastgames.bind(page, state.past)
    othergames.bind(page, words.share_text, words.working)
    return page


def _bind_turn(page: Page[OddBall], state: OddBall) -> None:
    def choose_target(radio: Element) -> None:
        state.aim(radio.value)
        if document.activeElement != radio:  # a key chose it, so a screen reader saw nothing
            state.notes.say(radio.title, "aim")

    def is_typing() -> bool:
        return bool(document.activeElement.matches("input[type=text]"))

    def weigh() -> None:
        state.weigh(is_typing())
        sound.play(state, "tap")
        page.later(lambda: reveal(page.screen.el("scale")))  # in time to see the beam tip

    def answer() -> None:
        state.answer(is_typing())
        sound.play(state, "won" if state.game.won else "wrong")

    tray.bind(page, state.tap, state.put, state.aim, state.sweep)
    page.on("change", "targets", choose_target)
    page.on("change", "pens", lambda radio: state.choose_pen(radio.value))
    page.press("type-instead", state.show_typing)
    for side in SIDES:
        page.typed(side, partial(state.type_pan, side))
        # Not on focus: Tab passes through these fields on its way to the other controls.
        page.on("click", side, lambda field: state.aim(field.id))
    page.typed("guess", state.type_guess)
    page.typed("weight", state.choose_weight)
    page.press("empty", state.empty_pans)
    page.press("weigh-form", weigh)
    page.press("guess-form", answer)
