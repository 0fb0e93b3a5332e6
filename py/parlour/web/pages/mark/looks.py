"""One pupil's work at one task, opened to be looked at."""

from typing import Any

from parlour.teaching.sheet import SheetRow
from parlour.web.judgement.judged import Judgement


class Look:
    def __init__(self, row: SheetRow, number: int) -> None:
        """Here tasks are numbered from 0."""
        self.row, self.number = row, number
        self.task, self.effort = row.hand_in.lesson.tasks()[number], row.hand_in.efforts[number]
        self.work: Any = self.effort.work
        self.judgement: Judgement | None = None  # if it is a program
