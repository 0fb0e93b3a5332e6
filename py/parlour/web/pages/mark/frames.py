"""Drawing a pupil's work. Each frame is a shadow root, so two can hold the same parts and ids."""

from typing import Any

from pyscript.ffi import to_js

from parlour import experiments
from parlour.language import _
from parlour.oddball import plan as plans
from parlour.oddball import planreport
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.common.notes import Note
from parlour.web.common.page import Page
from parlour.web.experiment import chart
from parlour.web.judgement import bind as judgement_bind
from parlour.web.judgement import view as judgement_view
from parlour.web.judgement.editing import CodeEditor
from parlour.web.judgement.judged import Judgement
from parlour.web.pages.higherlower.words import working
from parlour.web.pages.mark.openwork import OpenWork
from parlour.web.widgets import review, tree


def make_frame(screen: Screen, kind: str) -> tuple[Element, Screen]:
    """From the template for one kind of record."""
    host = screen.clone("frame-template")
    root = host.querySelector(".work").attachShadow(to_js({"mode": "open"}))
    root.append(*(screen.el(f"{name}-frame").content.cloneNode(True) for name in ("any", kind)))
    return host, Screen(root)


class Frame:
    def __init__(self, page: Page[Any], open_work: OpenWork) -> None:
        self.open_work = open_work
        self.host, self._screen = make_frame(page.screen, open_work.task.kind.name)
        self._editor: CodeEditor | None = None
        if judgement := open_work.judgement:
            self._editor = CodeEditor(page, self._screen)
            judgement_bind.bind(page, self._screen, self._editor, lambda: judgement)

    def draw(self, name: str, summary: str) -> None:
        if self._screen.changed("heading", (name, summary)):
            self.host.querySelector(".name").textContent = name
            self.host.querySelector(".summary").textContent = summary
        if self._editor and self.open_work.judgement:
            _draw_program(self._screen, self._editor, self.open_work.judgement)
        elif self.open_work.work and self._screen.changed("work", True):
            _DRAWINGS[self.open_work.task.kind.name](self._screen, self.open_work.work)

    def close(self) -> None:
        self.host.remove()
        if self._editor:
            self._editor.close()


def _draw_program(screen: Screen, editor: CodeEditor, judgement: Judgement) -> None:
    unrun = Note(_("This code has not been run."), 0)
    editor.draw(judgement.code, judgement.mark, False, "", judgement)
    judgement_view.draw(
        screen, judgement, None if judgement.verdict or judgement.waiting else unrun
    )


def _draw_plan(screen: Screen, plan: plans.Plan) -> None:
    slip = plans.first_slip(plan)
    screen.text("slip", planreport.explain_slip(plan, slip))
    tree.draw(screen, plans.grow(plan), slip.path if slip else None)


_DRAWINGS: dict[str, Any] = {
    "oddball": review.draw,
    "higherlower": lambda screen, game: screen.text("working", working(game)),
    "plan": _draw_plan,
    "experiment": lambda screen, experiment: chart.draw(screen, experiments.run(experiment), True),
}
