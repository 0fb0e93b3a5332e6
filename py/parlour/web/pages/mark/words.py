"""The sheet in words."""

from typing import NamedTuple

from parlour.language import _, ngettext, write_day
from parlour.teaching import grades, sheet
from parlour.teaching.sheet import SheetRow
from parlour.teaching.task import Grade
from parlour.web.pages.mark.openwork import OpenWork
from parlour.web.pages.mark.state import Marker


class Cell(NamedTuple):
    stage: str
    outcome: str
    notes: str
    mistake: str
    has_work: bool


class PupilRow(NamedTuple):
    id: str
    name: str
    when: str
    cells: tuple[Cell, ...]


def write_row(state: Marker, row: SheetRow) -> PupilRow:
    day = write_day(state.visit.clock.day(row.hand_in.time))
    cells = tuple(map(_write_cell, state.grades(row), row.hand_in.efforts))
    return PupilRow(row.id, row.name, day if row.is_latest else _("Earlier: {day}", day=day), cells)


def _write_cell(grade: Grade, effort: grades.Effort) -> Cell:
    notes = grades.describe_effort(effort, grade)
    return Cell(
        grade.stage, grade.outcome, notes, sheet.name_mistake(grade), effort.work is not None
    )


def name_tasks(state: Marker) -> list[str]:
    return [_("{n}. {title}", n=n, title=task.title) for n, task in enumerate(state.tasks, start=1)]


def count_pupils(state: Marker) -> str:
    title = state.lessons.get(state.draft.lesson, "")
    return ngettext("{title}: {n} pupil", "{title}: {n} pupils", len(state.latest), title=title)


def list_mistakes(state: Marker) -> list[tuple[str, tuple[str, ...]]]:
    """Each task at which there were any, with a sentence for each group."""
    by_task = zip(*map(state.grades, state.latest), strict=True)
    groups = zip(name_tasks(state), map(sheet.group_mistakes, by_task), strict=False)
    return [(title, tuple(mistakes)) for title, mistakes in groups if mistakes]


def tell_running(state: Marker) -> str:
    runs = state.runs
    if not runs.waiting:
        return runs.trouble
    if runs.runner.stalled:
        return _("The lab's Python is slow to come. Wait, or stop and run again.")
    return _("Running program {n} of {all}…", n=runs.total - len(runs.waiting) + 1, all=runs.total)


def name_pupil(state: Marker, row: SheetRow) -> str:
    """Side by side is for the projector, so then nobody is named."""
    return _("Pupil {n}", n=state.rows.index(row) + 1) if len(state.open_works) > 1 else row.name


def write_heading(state: Marker, open_work: OpenWork) -> tuple[str, str]:
    cell = _write_cell(state.grades(open_work.row)[open_work.number], open_work.effort)
    return name_pupil(state, open_work.row), " · ".join(filter(None, cell[1:4]))


def list_rivals(state: Marker) -> dict[str, str]:
    """The pupils whose work can be shown beside the first one's."""
    first, rivals = state.open_works[0], {"": _("Nobody")}
    for row in [*state.shown, *(open_work.row for open_work in state.open_works)]:
        if row.id != first.row.id and row.hand_in.efforts[first.number].work is not None:
            rivals[row.id] = f"{name_pupil(state, row)}: {state.grades(row)[first.number].outcome}"
    return rivals
