"""Drawing a pupil's work. Each frame is a shadow root, so two can hold the same parts and ids."""

from collections.abc import Callable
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
from parlour.web.console import panel
from parlour.web.experiment import chart
from parlour.web.judgement import bind as judgement_bind
from parlour.web.judgement import view as judgement_view
from parlour.web.judgement.editing import CodeEditor
from parlour.web.judgement.judged import LineMark
from parlour.web.pages.higherlower.words import working
from parlour.web.pages.mark.openwork import OpenProgram, OpenWork
from parlour.web.pages.mark.running import ProgramRuns
from parlour.web.pages.mark.state import Marker
from parlour.web.widgets import review, tree


def make_frame(screen: Screen, kind: str) -> tuple[Element, Screen]:
    """From the template for one kind of record."""
    host = screen.clone("frame-template")
    root = host.querySelector(".work").attachShadow(to_js({"mode": "open"}))
    root.append(*(screen.el(f"{name}-frame").content.cloneNode(True) for name in ("any", kind)))
    return host, Screen(root)


class Frame:
    def __init__(self, page: Page[Marker], open_work: OpenWork) -> None:
        self.open_work, self._kind = open_work, open_work.handed_in.task.kind.name
        self.host, self._screen = make_frame(page.screen, self._kind)
        self.host.querySelector(".work").hidden = open_work.work is None
        self._editor: CodeEditor | None = None
        if program := open_work.program:
            self._editor = CodeEditor(page, self._screen)
            self._bind_program(page, program, self._editor)

    def draw(self, name: str, summary: str, runs: ProgramRuns) -> None:
        open_work = self.open_work
        if self._screen.changed("heading", (name, summary)):
            self.host.querySelector(".name").textContent = name
            self.host.querySelector("h3").hidden = not name
            self.host.querySelector(".summary").textContent = summary
        if self._editor and open_work.program:
            is_waiting = runs.is_waiting(open_work.handed_in)
            _draw_program(self._screen, self._editor, open_work.program, is_waiting)
        elif open_work.work and self._screen.changed("work", True):
            _DRAWINGS[self._kind](self._screen, open_work.work)

    def close(self) -> None:
        self.host.remove()
        if self._editor:
            self._editor.close()

    def _bind_program(self, page: Page[Marker], program: OpenProgram, editor: CodeEditor) -> None:
        def on(event_type: str, id: str, action: Callable[[], object]) -> None:
            page.listen(self._screen.el(id), event_type, lambda _event: page.act(action))

        def play(_event: object) -> None:
            page.act(program.play)
            self._screen.el("console-line").focus()

        judgement_bind.bind(page, self._screen, editor, lambda: program.judgement)
        panel.bind(page, self._screen, lambda: program.console)
        page.listen(self._screen.el("play"), "click", play)
        on("click", "check", lambda: page.state.check(self.open_work))
        on("click", "step-run", program.step_through_run)
        on("change", "file", lambda: program.show_file(self._screen.el("file").value))


def _draw_program(
    screen: Screen, editor: CodeEditor, program: OpenProgram, is_waiting: bool
) -> None:
    judgement, console, file = program.judgement, program.console, program.file
    mark = judgement.mark if judgement.mark.file == file else LineMark(0, "")
    editor.draw(program.texts[file], mark, False, "", (program, file))
    screen.menu("file", {name: name for name in program.texts}, file)
    screen.show("file", len(program.texts) > 1)
    screen.show("check", judgement.challenge)
    is_stepping = judgement.recording or judgement.waiting or judgement.trouble
    in_console = (console.transcript.run or not judgement.challenge) and not is_stepping
    screen.show("console", in_console)
    screen.show("result", not in_console)
    screen.show("step-run", console.transcript.output and not console.waiting)
    panel.draw(screen, console)
    idle = _("Checking…") if is_waiting else _("Press Check to see the verdict, or Run to play it.")
    judgement_view.draw(
        screen, judgement, None if judgement.verdict or is_stepping else Note(idle, 0)
    )


def _draw_plan(screen: Screen, plan: plans.Plan) -> None:
    grown, slip = plans.grow(plan), plans.first_slip(plan)
    screen.text("slip", planreport.comment_on(plan, plans.check(grown), slip))
    tree.draw(screen, grown, slip.path if slip else None)


_DRAWINGS: dict[str, Any] = {
    "oddball": review.draw,
    "higherlower": lambda screen, game: screen.text("working", working(game)),
    "plan": _draw_plan,
    "experiment": lambda screen, experiment: chart.draw(screen, experiments.run(experiment), True),
}
