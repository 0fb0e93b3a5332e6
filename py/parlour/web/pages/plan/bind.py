"""From the page's events to its state."""

from functools import partial

import js

from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.plan import view
from parlour.web.pages.plan.state import Planner
from parlour.web.widgets import tray
from parlour.web.widgets.pans import SIDES


def bind(visit: Visit) -> Page[Planner]:
    state = Planner(visit)
    page = Page(state, view.draw)

    def print_sheet(blank: bool) -> None:
        state.choose_sheet(blank)
        page.later(js.window.print)  # once the sheet has been drawn

    # On a touch screen, going straight to a field would put a keyboard over the balls.
    has_keys = js.matchMedia("(pointer: fine)").matches
    page.on("click", "tree", lambda button: state.pick(button.value, has_keys), within=".pick")
    page.on("click", "tree", lambda button: state.copy_mirror(button.value), within=".mirror")
    page.press("undo", state.undo)
    page.press("check-par", state.check_par)
    page.press("finish", state.finish)
    _bind_bench(page, state)

    page.press("print-plan", lambda: print_sheet(blank=False))
    page.press("print-blank", lambda: print_sheet(blank=True))

    page.press("new-form", state.new)
    page.press("open-rename", state.edit_name)
    page.press("delete", lambda: state.delete(state.id))
    page.press("rename-form", state.rename)
    page.on("click", "others", lambda button: state.open_saved(button.value), "[name=open]")
    page.on("click", "others", lambda button: state.delete(button.value), "[name=delete]")
    return page


def _bind_bench(page: Page[Planner], state: Planner) -> None:
    """Each branch gets new pans, so they are looked up at each event."""

    def aim(side: str) -> None:
        state.pans.aim(side)

    tray.bind(
        page,
        lambda ball: state.pans.tap(ball),
        lambda ball, side: state.pans.put(ball, side),
        aim,
        lambda run: state.pans.sweep(run),
    )
    page.on("change", "targets", lambda radio: aim(radio.value))
    for side in SIDES:
        page.typed(side, partial(state.type_pan, side))
        page.on("click", side, lambda field: aim(field.id))
    page.press("weigh-form", state.weigh)
    page.press("empty", lambda: state.pans.empty())
    page.press("remove", state.remove)
