"""One pupil's work at one task, which the teacher has opened."""

from typing import Any

from parlour.teaching.sheet import SheetRow
from parlour.web.judgement.judged import Judgement


class OpenWork:
    def __init__(self, row: SheetRow, number: int) -> None:
        """`number` is the task's index, counted from 0."""
        self.row, self.number = row, number
        self.task, self.effort = row.hand_in.lesson.tasks()[number], row.hand_in.efforts[number]
        self.work: Any = self.effort.work
        self.judgement: Judgement | None = None  # if it is a program
