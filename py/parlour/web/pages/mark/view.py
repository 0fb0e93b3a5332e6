"""Drawing the table, the class's mistakes and experiments, or the work that is looked at."""

from functools import partial

from parlour.experiments import Trials
from parlour.language import ngettext
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen, with_text
from parlour.web.experiment import chart
from parlour.web.pages.mark import words
from parlour.web.pages.mark.frames import Frame, make_frame
from parlour.web.pages.mark.state import Marker

_MOST_DAMAGED = 50


def draw(screen: Screen, state: Marker, frames: list[Frame]) -> None:
    runs = state.runs
    screen.show("adding", not state.open_works)
    screen.show("sheet", state.rows and not state.open_works)
    screen.show("looking", state.open_works)
    screen.say("status", state.notes.get("status"))
    screen.sentences("damaged", state.draft.refused[:_MOST_DAMAGED])
    screen.show("running", runs.waiting or state.programs or runs.trouble)
    screen.show("run", state.programs and not runs.waiting)
    screen.show("stop", runs.waiting)
    screen.show("progress", runs.waiting)
    screen.set("progress", "value", 1 - len(runs.waiting) / (runs.total or 1))
    screen.text("run-words", words.tell_running(state))
    if not (state.open_works or state.jobs):
        _draw_sheet(screen, state)
    _draw_open_works(screen, state, frames)


def _draw_sheet(screen: Screen, state: Marker) -> None:
    titles = words.name_tasks(state)
    screen.text("sheet-title", words.count_pupils(state))
    screen.menu("lesson", state.lessons, state.draft.lesson)
    screen.show("lesson-field", len(state.lessons) > 1)
    screen.show("which-field", len(state.rows) > len(state.latest))
    if screen.changed("titles", titles):
        heads = [screen.clone("title-template", title=title) for title in titles]
        screen.el("titles").replaceChildren(screen.el("name-title"), *heads)
    screen.sync_children(
        "pupils", [words.write_row(state, row) for row in state.shown], partial(_row, screen)
    )
    mistakes = words.list_mistakes(state)
    screen.show("mistakes-box", mistakes)
    screen.sync_children("mistakes", mistakes, lambda task: _mistakes(screen, *task))
    if screen.changed("pooled from", state.rows):
        pools = [(title, pool) for at, title in enumerate(titles) if (pool := state.pooled(at))]
        screen.fill("pools", pools, lambda pool: _pool(screen, *pool))


def _row(screen: Screen, pupil: words.PupilRow) -> Element:
    row = screen.clone("pupil-template", name=pupil.name, when=pupil.when)
    for task, (stage, outcome, notes, mistake, has_work) in enumerate(pupil.cells):
        cell = screen.clone("cell-template", outcome=outcome, notes=notes, mistake=mistake)
        cell.dataset.stage, button = stage, cell.firstElementChild
        button.name, button.value, button.disabled = pupil.id, task, not has_work
        row.append(cell)
    return row


def _mistakes(screen: Screen, title: str, groups: tuple[str, ...]) -> Element:
    task = screen.clone("mistakes-template", title=title)
    task.querySelector("ul").append(*(with_text("li", group) for group in groups))
    return task


def _pool(screen: Screen, title: str, trials: Trials) -> Element:
    host, inside = make_frame(screen, "experiment")
    total = len(trials.drawn)
    host.querySelector(".name").textContent = title
    pooled = ngettext("The whole class: {n} trial", "The whole class: {n} trials", total)
    host.querySelector(".summary").textContent = pooled
    chart.draw(inside, trials, revealed=True)
    return host


def _draw_open_works(screen: Screen, state: Marker, frames: list[Frame]) -> None:
    for frame in frames:
        frame.draw(*words.write_heading(state, frame.open_work))
    if state.open_works:
        screen.text("look-title", state.open_works[0].task.title)
        screen.menu("beside", words.list_rivals(state), state.address.parts.get("beside", ""))
