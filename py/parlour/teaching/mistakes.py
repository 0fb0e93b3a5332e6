"""A class's first mistakes at a task, grouped and put into words."""

from collections import Counter
from collections.abc import Iterable

from parlour.lab.faults import name_fault
from parlour.language import _, ngettext
from parlour.teaching.task import Grade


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
