"""The teacher's own marks on one row: points, a comment, and joining it to another."""

from parlour.language import _, ngettext
from parlour.teaching import rows
from parlour.teaching.handins import LONGEST_COMMENT
from parlour.teaching.rows import SheetRow
from parlour.teaching.sheet import Sheet
from parlour.teaching.task import MOST_POINTS
from parlour.text import Refusal


class Pen:
    """`place` is the column of the task that is being marked."""

    def __init__(self, sheet: Sheet, row: SheetRow, place: int) -> None:
        self._sheet, self.row, self._place = sheet, row, place
        self.cell = row.cells[place]

    @property
    def others(self) -> list[SheetRow]:
        """The rows that this one could be joined with."""
        return [row for row in self._sheet.latest if row.id != self.row.id]

    def give_points(self, typed: str) -> None:
        """Nothing typed leaves it to Parlour again. So does a mistake: 15 must not be kept as 1."""
        typed, column = typed.strip(), rows.name_column(self._sheet.specs[self._place])
        is_points = typed.isdecimal() and len(typed) < 9 and int(typed) <= MOST_POINTS
        for pupil in self.row.pupils:
            marks = self._sheet.marks_of(pupil)
            points = {task: marks.points[task] for task in marks.points if task != column}
            if is_points and pupil == self.row.id:
                points[column] = int(typed), rows.hash_work(self.cell.work)
            self._sheet.put_marks(pupil, marks._replace(points=points))
        if typed and not is_points:
            raise Refusal(_("Points are a whole number from 0 to {most}.", most=MOST_POINTS))

    def comment(self, text: str) -> None:
        if len(text) > LONGEST_COMMENT:
            raise Refusal(
                ngettext(
                    "A comment can have at most {n} character.",
                    "A comment can have at most {n} characters.",
                    LONGEST_COMMENT,
                )
            )
        for pupil in self.row.pupils:
            marks = self._sheet.marks_of(pupil)
            self._sheet.put_marks(
                pupil, marks._replace(comment=text if pupil == self.row.id else "")
            )

    def join_with(self, other: str) -> None:
        """The other row is the same pupil's, so it becomes part of this one."""
        if other in (row.id for row in self.others):
            self._sheet.put_marks(other, self._sheet.marks_of(other)._replace(same_as=self.row.id))

    def separate(self) -> None:
        for pupil in self.row.pupils:
            self._sheet.put_marks(pupil, self._sheet.marks_of(pupil)._replace(same_as=""))
