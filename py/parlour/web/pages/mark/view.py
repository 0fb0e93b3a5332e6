"""Drawing the table, the class's mistakes and experiments, or the work that is looked at."""

from functools import partial

from parlour.experiments import Trials
from parlour.language import _, ngettext
from parlour.teaching.task import MOST_POINTS
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen, with_text
from parlour.web.experiment import chart
from parlour.web.pages.mark import words
from parlour.web.pages.mark.frames import Frame, make_frame
from parlour.web.pages.mark.marks import Pen
from parlour.web.pages.mark.state import Marker

_MOST_REFUSED = 50


def draw(screen: Screen, state: Marker, frames: list[Frame]) -> None:
    runs, at_table = state.runs, not state.open_works
    screen.text("title", _("A hand-in") if state.guest else _("Mark a class"))
    screen.show("adding", at_table)
    screen.show("no-sheet", at_table and not state.sheet and not state.jobs)
    screen.show("sheet", state.sheet and at_table)
    screen.show("looking", not at_table)
    screen.say("status", state.notes.get("status"))
    screen.sentences("damaged", state.draft.refused[:_MOST_REFUSED])
    screen.show("undo", state.draft.removal.texts)
    screen.text("undo", _("Undo removing {name}", name=state.draft.removal.name))
    can_run = at_table and not runs.waiting and any(row.unjudged for row in state.shown)
    screen.show("running", runs.waiting or can_run or runs.trouble)
    screen.show("run", can_run)
    screen.show("stop", runs.waiting)
    screen.show("progress", runs.waiting)
    screen.set("progress", "value", 1 - len(runs.waiting) / (runs.total or 1))
    screen.text("run-words", words.tell_running(state))
    source = state.sheet, state.sheet and state.sheet.revision, state.draft.which, state.labels
    if not at_table:
        _draw_open_works(screen, state, frames, source)
    elif state.sheet and not state.jobs and screen.changed("sheet", source):
        _draw_sheet(screen, state, state.sheet.id)


def _draw_sheet(screen: Screen, state: Marker, id: str) -> None:
    titles = words.name_tasks(state)
    screen.text("sheet-title", words.count_pupils(state))
    screen.text("unreadable", words.tell_unreadable(state))
    screen.menu("sheets", words.list_sheets(state), id)
    screen.show("sheets-field", len(state.labels) > 1)
    screen.show("which-field", not all(row.is_latest for row in state.rows))
    if screen.changed("titles", titles):
        heads = [screen.clone("title-template", title=title) for title in titles]
        screen.el("titles").replaceChildren(
            screen.el("name-title"), screen.el("total-title"), *heads
        )
    pupils = [words.write_row(state, row) for row in state.shown]
    screen.sync_children("pupils", pupils, partial(_row, screen))
    mistakes = words.list_mistakes(state)
    screen.show("mistakes-box", mistakes)
    screen.sync_children("mistakes", mistakes, lambda task: _mistakes(screen, *task))
    screen.fill("pools", words.list_pools(state), lambda pool: _pool(screen, *pool))


def _row(screen: Screen, pupil: words.PupilRow) -> Element:
    row = screen.clone("pupil-template", name=pupil.name, when=pupil.when, total=pupil.total)
    for place, (stage, outcome, notes, mistake, points) in enumerate(pupil.cells):
        texts = {"outcome": outcome, "notes": notes, "mistake": mistake, "points": points}
        cell = screen.clone("cell-template", **texts)
        cell.dataset.stage, button = stage, cell.firstElementChild
        button.name, button.value = pupil.id, place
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


def _draw_open_works(screen: Screen, state: Marker, frames: list[Frame], source: object) -> None:
    def make_tab(tab: tuple[int, tuple[str, str, str]]) -> Element:
        place, (title, stage, points) = tab
        item = screen.clone("task-tab-template", title=title, points=points)
        item.dataset.stage, item.firstElementChild.value = stage, place
        return item

    for frame in frames:
        frame.draw(*words.write_heading(state, frame.open_work), state.runs)
    if not screen.changed("open works", (source, list(state.open_works))):
        return
    first, pen, (title, about) = state.open_works[0], state.pen, words.head_look(state)
    screen.text("look-title", title)
    screen.text("look-about", about)
    screen.sync_children("task-tabs", list(enumerate(words.list_task_tabs(state))), make_tab)
    for place, button in enumerate(screen.el("task-tabs").querySelectorAll("button")):
        button.ariaCurrent = str(place == first.place).lower()
    screen.show("guest", state.guest)
    screen.show("feedback", state.guest and first.row.comment)
    screen.text("feedback-text", first.row.comment if state.guest else "")
    screen.show("look-tools", not state.guest)
    screen.show("row-tools", not state.guest and len(state.open_works) == 1)
    screen.menu("beside", words.list_rivals(state), state.address.parts.get("beside", ""))
    screen.show("marking", pen)
    screen.show("join-field", pen and pen.others)
    screen.show("separate", pen and len(pen.row.pupils) > 1)
    if pen:
        _draw_pen(screen, pen, is_new=screen.changed("marked", first))


def _draw_pen(screen: Screen, pen: Pen, is_new: bool) -> None:
    suggested = pen.cell.work.grade.points
    if is_new:  # the field may hold something that was refused
        screen.take("points", "value", None)
    screen.text("points-label", _("Points, out of {most}", most=MOST_POINTS))
    screen.set("points", "placeholder", "" if suggested is None else str(suggested))
    screen.value("points", str(pen.cell.points) if pen.cell.is_overruled else "")
    screen.value("comment", pen.row.comment)
    screen.menu("join", {"": _("Nobody")} | {row.id: row.name for row in pen.others}, "")
