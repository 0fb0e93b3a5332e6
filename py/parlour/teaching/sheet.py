"""A class's hand-ins as a table: on the page, and for a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from parlour.eightball.rules import alphabetical
from parlour.lab.faults import name_fault
from parlour.language import _, ngettext
from parlour.teaching.grades import name_help
from parlour.teaching.handins import HandIn
from parlour.teaching.task import Grade

_FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]")
_DIRECTION_MARKS = re.compile("[\u2068\u2069]")


class SheetRow(NamedTuple):
    id: str
    name: str  # with a number, if another pupil has it too
    hand_in: HandIn
    is_latest: bool


def arrange(hand_ins: dict[str, HandIn]) -> list[SheetRow]:
    """By name, with each pupil's latest hand-in before their earlier ones."""
    by_pupil: dict[str, list[str]] = {}
    for id in sorted(hand_ins, key=lambda id: (hand_ins[id].number, hand_ins[id].time, id)):
        by_pupil.setdefault(hand_ins[id].pupil, []).insert(0, id)
    rows, seen = [], Counter[str]()
    for ids in sorted(by_pupil.values(), key=lambda ids: alphabetical(hand_ins[ids[0]].name)):
        name = hand_ins[ids[0]].name
        seen[name] += 1
        name = f"{name} ({seen[name]})" if seen[name] > 1 else name
        rows += [SheetRow(id, name, hand_ins[id], id == ids[0]) for id in ids]
    return rows


def name_mistake(grade: Grade) -> str:
    return name_fault(grade.fault) if grade.fault else ""


def group_mistakes(grades: Iterable[Grade]) -> list[str]:
    """A sentence for each first mistake at one task, the commonest first within each level."""
    counts = Counter((grade.level, grade.fault) for grade in grades if grade.fault)
    said = []
    for (level, fault), pupils in sorted(counts.most_common(), key=lambda group: group[0][0]):
        mistake = _tell(fault, pupils)
        said.append(_("{level}. {mistake}", level=level, mistake=mistake) if level else mistake)
    return said


def _tell(fault: str, pupils: int) -> str:
    name, _colon, balls = fault.partition(":")
    if name == "opening":
        return ngettext(
            "{n} pupil opened with {balls} against {balls}.",
            "{n} pupils opened with {balls} against {balls}.",
            pupils,
            balls=balls,
        )
    return ngettext(
        "{n} pupil: {mistake}.", "{n} pupils: {mistake}.", pupils, mistake=name_fault(fault)
    )


def write_cells(rows: list[tuple[SheetRow, str, list[Grade]]], separator: str) -> str:
    """Each row comes with the day on which it was handed in, and its grades."""
    titles = [_("Name"), _("Handed in")]
    for number, task in enumerate(rows[0][0].hand_in.lesson.tasks(), start=1):
        titles += [f"{number}. {task.title}", _("Help {n}", n=number), _("Tries {n}", n=number)]
        titles.append(_("First mistake {n}", n=number))
    table = [titles]
    for row, day, grades in rows:
        table.append([row.name, day])
        for effort, grade in zip(row.hand_in.efforts, grades, strict=True):
            table[-1] += [grade.outcome, name_help(grade), str(effort.tries), name_mistake(grade)]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([list(map(_as_text, row)) for row in table])
    return text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run =1+1, also after a semicolon if that is what it splits at."""
    parts = _DIRECTION_MARKS.sub("", cell).split(";")
    return ";".join(f"'{part}" if _FORMULA.match(part) else part for part in parts)
