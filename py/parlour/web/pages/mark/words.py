"""The sheet in words."""

from typing import NamedTuple

from parlour import experiments
from parlour.language import _, ngettext, write_day
from parlour.storage.experiments import EXPERIMENT
from parlour.teaching import grades, mistakes, rows
from parlour.teaching.rows import Cell, SheetRow
from parlour.teaching.sheet import title_of
from parlour.teaching.task import MOST_POINTS
from parlour.web.pages.mark.openwork import OpenWork
from parlour.web.pages.mark.state import Marker


class CellText(NamedTuple):
    stage: str
    outcome: str
    notes: str
    mistake: str
    points: str


class PupilRow(NamedTuple):
    id: str
    name: str
    when: str
    total: str
    cells: tuple[CellText, ...]


def write_row(state: Marker, row: SheetRow) -> PupilRow:
    day = write_day(state.visit.clock.day(row.hand_in.time))
    when = day if row.is_latest else _("Earlier: {day}", day=day)
    total = write_points(row.total, MOST_POINTS * len(row.cells))
    return PupilRow(row.id, row.name, when, total, tuple(map(write_cell, row.cells)))


def write_cell(cell: Cell) -> CellText:
    _task, effort, grade, _program = cell.work
    changed = _("changed since you marked it") if cell.has_changed else ""
    notes = " · ".join(filter(None, [grades.describe_effort(effort, grade), changed]))
    points = write_points(cell.points, MOST_POINTS)
    return CellText(grade.stage, grade.outcome, notes, mistakes.name_mistake(grade), points)


def write_points(points: int | None, most: int) -> str:
    # Translators: points out of the most that there are, as in 7/10. A ? is not marked yet.
    return _("{points}/{most}", points="?" if points is None else points, most=most)


def name_tasks(state: Marker) -> list[str]:
    specs = enumerate(state.sheet.specs if state.sheet else [], start=1)
    return [_("{n}. {title}", n=number, title=spec.make_task().title) for number, spec in specs]


def list_sheets(state: Marker) -> dict[str, str]:
    titles = {id: title_of(label) for id, label in state.labels.items()}
    titles |= {state.sheet.id: state.sheet.title} if state.sheet and state.sheet.title else {}
    return {id: _with_class(label.class_name, titles[id]) for id, label in state.labels.items()}


def count_pupils(state: Marker) -> str:
    if state.sheet is None:
        return ""
    title, pupils = list_sheets(state).get(state.sheet.id, ""), len(state.sheet.latest)
    return ngettext("{title}: {n} pupil", "{title}: {n} pupils", pupils, title=title)


def tell_unreadable(state: Marker) -> str:
    count = state.sheet.unreadable if state.sheet else 0
    said = ngettext(
        "{n} hand-in on this sheet can’t be opened, and is left untouched.",
        "{n} hand-ins on this sheet can’t be opened, and are left untouched.",
        count,
    )
    return said if count else ""


def list_mistakes(state: Marker) -> list[tuple[str, tuple[str, ...]]]:
    """Each task at which there were any, with a sentence for each group."""
    groups = [
        (title, tuple(mistakes.group_mistakes(cell.work.grade for cell in column)))
        for title, column in _list_columns(state)
    ]
    return [(title, said) for title, said in groups if said]


def list_pools(state: Marker) -> list[tuple[str, experiments.Trials]]:
    """Each task that is an experiment, with the whole class's trials."""
    pools = []
    for title, column in _list_columns(state):
        works = [cell.work.effort.work for cell in column if cell.work.task.kind is EXPERIMENT]
        pools += [(title, pool) for pool in experiments.pool(filter(None, works))[:1]]
    return pools


def tell_running(state: Marker) -> str:
    runs = state.runs
    if not runs.waiting:
        return runs.trouble
    if runs.runner.stalled:
        return _("Python is taking a long time to load. Wait, or stop and run again.")
    return _("Running program {n} of {all}…", n=runs.total - len(runs.waiting) + 1, all=runs.total)


def name_pupils(state: Marker) -> dict[str, str]:
    """By row. Side by side is for the projector, so then the names and their order are hidden."""
    if len(state.open_works) < 2:
        return {row.id: row.name for row in state.rows}
    shuffled = sorted((row.id for row in state.rows), key=rows.digest)
    return {id: _("Pupil {n}", n=number) for number, id in enumerate(shuffled, start=1)}


def head_look(state: Marker) -> tuple[str, str]:
    """The heading over the open work, and the line under it."""
    first = state.open_works[0]
    if len(state.open_works) > 1:
        return first.handed_in.task.title, ""
    hand_in, text = first.row.hand_in, write_row(state, first.row)
    total = _("Total: {points}", points=text.total) if _shows_points(state) else ""
    about = [_with_class(hand_in.class_name, hand_in.lesson.title), text.when, total]
    return first.row.name, " · ".join(filter(None, about))


def list_task_tabs(state: Marker) -> list[tuple[str, str, str]]:
    """The title, the stage and the points of each task of the open row."""
    cells = map(write_cell, state.open_works[0].row.cells)
    return [
        (title, cell.stage, cell.points if _shows_points(state) else "")
        for title, cell in zip(name_tasks(state), cells, strict=True)
    ]


def write_heading(state: Marker, open_work: OpenWork) -> tuple[str, str]:
    cell = write_cell(open_work.row.cells[open_work.place])
    name = name_pupils(state)[open_work.row.id] if len(state.open_works) > 1 else ""
    return name, " · ".join(filter(None, cell[1:4]))


def list_rivals(state: Marker) -> dict[str, str]:
    """The pupils whose work can be shown beside the first one's."""
    first, rivals = state.open_works[0], {"": _("Nobody")}
    listed = {row.id: row for row in (*state.shown, *(each.row for each in state.open_works))}
    for id, name in name_pupils(state).items():
        if id in listed and id != first.row.id:
            work = listed[id].cells[first.place].work
            if work.effort.work is not None or len(state.open_works) > 1:
                rivals[id] = f"{name}: {work.grade.outcome}"
    return rivals


def _shows_points(state: Marker) -> bool:
    """A hand-in that is only looked at has none, until the teacher has given it back."""
    return len(state.open_works) == 1 and not (state.guest and not state.guest.hand_in.feedback)


def _list_columns(state: Marker) -> list[tuple[str, tuple[Cell, ...]]]:
    columns = zip(*(row.cells for row in state.rows if row.is_latest), strict=True)
    return list(zip(name_tasks(state), columns, strict=False))


def _with_class(class_name: str, title: str) -> str:
    return " · ".join(filter(None, [class_name, title]))
