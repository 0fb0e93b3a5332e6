"""A sheet's hand-ins as rows: one for each pupil, with their grades and points."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Container, Mapping
from typing import Any, NamedTuple

from parlour import saved
from parlour.eightball.rules import alphabetical
from parlour.storage.programs import Result
from parlour.storage.sheets import Marks
from parlour.teaching import grades
from parlour.teaching.grades import Effort
from parlour.teaching.handins import Feedback, HandIn
from parlour.teaching.lessons import TaskSpec
from parlour.teaching.programtasks import ChallengeTask
from parlour.teaching.task import MOST_POINTS, Grade, Task
from parlour.text import fold_name

_JUDGES = 1  # raise this when a judge's rules change, so that stored results are found again

FindResult = Callable[[str], Result | None]


class TaskWork(NamedTuple):
    """What one hand-in has for one task."""

    task: Task[Any]
    effort: Effort
    grade: Grade
    program: str = ""  # if it needs the judge: a hash of the challenge and the code


class FiledHandIn(NamedTuple):
    id: str
    pupil: str  # a hash of the pupil's id, which is a stranger's text
    hand_in: HandIn
    works: dict[tuple[int, str, str], TaskWork]  # by the task's identity


class Cell(NamedTuple):
    work: TaskWork
    points: int | None
    is_overruled: bool = False
    has_changed: bool = False  # the teacher's points were given for earlier work


class SheetRow(NamedTuple):
    id: str  # the pupil's, or an earlier hand-in's own
    name: str  # with a number, if another pupil has it too
    pupils: tuple[str, ...]  # more than one, if rows have been joined
    hand_in: HandIn  # the latest of them
    is_latest: bool
    cells: tuple[Cell, ...]
    comment: str = ""
    unjudged: tuple[TaskWork, ...] = ()

    @property
    def total(self) -> int | None:
        """None while any task is unmarked."""
        points = [cell.points for cell in self.cells if cell.points is not None]
        return sum(points) if len(points) == len(self.cells) else None


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def name_column(spec: TaskSpec) -> str:
    return digest(ascii(spec.identity))[:8]


def hash_work(work: TaskWork) -> str:
    """Only what the pupil did counts, not when they did it or what the judge found."""
    fields = {} if work.effort.work is None else work.task.kind.pack(work.effort.work)
    parts = ("moves", "weighings", "code", "files", "trials")
    return digest(saved.dumps({name: fields.get(name, "") for name in parts}))[:8]


def make_entry(id: str, hand_in: HandIn) -> FiledHandIn:
    works = {}
    for spec, effort in zip(hand_in.lesson.specs, hand_in.efforts, strict=True):
        task = spec.make_task()
        work = TaskWork(task, effort, grades.grade(task, effort))
        if isinstance(task, ChallengeTask) and work.grade.stage:
            work = work._replace(program=digest(f"{_JUDGES} {task.what} {effort.work.code}"))
        works[spec.identity] = work
    return FiledHandIn(id, digest(hand_in.pupil), hand_in, works)


def arrange(
    entries: list[FiledHandIn],
    specs: list[TaskSpec],
    marks: Mapping[str, Marks],
    find_result: FindResult,
) -> list[SheetRow]:
    """By name, with each pupil's row before those of their earlier hand-ins."""
    by_pupil: dict[str, list[FiledHandIn]] = {}
    for entry in sorted(
        entries, key=lambda each: (each.hand_in.number, each.hand_in.time, each.id)
    ):
        by_pupil.setdefault(entry.pupil, []).insert(0, entry)
    joined: dict[str, list[str]] = {}
    for pupil in by_pupil:
        joined.setdefault(_find_first(pupil, marks, by_pupil.keys()), []).append(pupil)

    def order(pupil: str) -> tuple[object, ...]:
        return sort_key(by_pupil[pupil][0].hand_in.name), by_pupil[pupil][-1].hand_in.time, pupil

    rows, seen = [], Counter[str]()
    for first in sorted(joined, key=order):
        pupils = first, *(pupil for pupil in joined[first] if pupil != first)
        name = by_pupil[first][0].hand_in.name
        seen[fold_name(name)] += 1
        name = f"{name} ({count})" if (count := seen[fold_name(name)]) > 1 else name
        row = _make_row([by_pupil[pupil][0] for pupil in pupils], specs, find_result)
        row = row._replace(id=first, name=name, pupils=pupils, is_latest=True)
        rows.append(_with_marks(row, specs, [marks.get(pupil, Marks()) for pupil in pupils]))
        earlier = [entry for pupil in pupils for entry in by_pupil[pupil][1:]]
        rows += [_make_row([entry], specs, find_result)._replace(name=name) for entry in earlier]
    return rows


def sort_key(name: str) -> tuple[str, str]:
    """From A to Z, with Pupil 2 before Pupil 10."""
    return alphabetical(re.sub(r"\d+", lambda digits: str(int(digits[0])).zfill(60), name))


def give_back(row: SheetRow, specs: list[TaskSpec]) -> HandIn:
    """The pupil's work, with the judge's results and the teacher's points and comment."""
    cells = {spec.identity: cell for spec, cell in zip(specs, row.cells, strict=True)}
    efforts, points = [], []
    for spec, own in zip(row.hand_in.lesson.specs, row.hand_in.efforts, strict=True):
        cell = cells.get(spec.identity)
        efforts.append(cell.work.effort if cell else own)
        points.append(cell.points if cell else None)
    return row.hand_in._replace(efforts=efforts, feedback=Feedback(row.comment, points))


def _find_first(pupil: str, marks: Mapping[str, Marks], present: Container[str]) -> str:
    """The pupil whose row this one shows in. Two backups may have joined rows in a circle."""
    chain = [pupil]
    while (same_as := marks.get(chain[-1], Marks()).same_as) in present:
        if same_as in chain:
            return min(chain[chain.index(same_as) :])
        chain.append(same_as)
    return chain[-1]


def _make_row(
    entries: list[FiledHandIn], specs: list[TaskSpec], find_result: FindResult
) -> SheetRow:
    """If there are several entries, they are one pupil's from several computers."""
    entries = sorted(entries, key=lambda entry: -entry.hand_in.time)
    cells, unjudged = [], []
    for spec in specs:
        found = [entry.works[spec.identity] for entry in entries if spec.identity in entry.works]
        works = [_with_result(work, find_result) for work in found]
        unjudged += [work for work in works if work.program and not work.effort.work.result]
        work = works[0] if len(works) == 1 else _choose_best(spec.make_task(), works)
        is_decided = all(each.grade.points is not None for each in works)
        cells.append(Cell(work, work.grade.points if is_decided else None))
    newest = entries[0]
    return SheetRow(newest.id, "", (), newest.hand_in, False, tuple(cells), "", tuple(unjudged))


def _with_result(work: TaskWork, find_result: FindResult) -> TaskWork:
    if not (work.program and (result := find_result(work.program))):
        return work
    effort = work.effort._replace(work=work.effort.work._replace(result=result, met=result.met))
    return work._replace(effort=effort, grade=grades.grade(work.task, effort))


def _choose_best(task: Task[Any], works: list[TaskWork]) -> TaskWork:
    """They come newest first. The tries and the help of all of them count."""
    if not works:
        return TaskWork(task, Effort(), grades.grade(task, Effort()))
    best = max(works, key=lambda work: (work.grade.merit, work.effort.work is not None))
    effort = best.effort._replace(
        tries=sum(work.effort.tries for work in works),
        helped_elsewhere=any(work.grade.helped for work in works),
    )
    return best._replace(effort=effort, grade=grades.grade(task, effort))


def _with_marks(row: SheetRow, specs: list[TaskSpec], marks: list[Marks]) -> SheetRow:
    """Of the marks of joined rows, the first that has anything to say counts."""
    given = {task: points for each in reversed(marks) for task, points in each.points.items()}
    cells = list(row.cells)
    for place, spec in enumerate(specs if given else []):
        if overruled := given.get(name_column(spec)):
            work, (points, work_hash) = cells[place].work, overruled
            cells[place] = Cell(work, min(points, MOST_POINTS), True, work_hash != hash_work(work))
    comment = next((each.comment for each in marks if each.comment), "")
    return row._replace(cells=tuple(cells), comment=comment)
