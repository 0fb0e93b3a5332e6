"""One hand-in opened by its link. It has a sheet of its own, which is never stored."""

from parlour.storage.sheets import Marks
from parlour.storage.store import MemoryDisk
from parlour.teaching import handins, rows
from parlour.teaching.sheet import Sheet, name_sheet
from parlour.web.common.visit import Clock, Visit


class Guest:
    def __init__(self, letters: str, clock: Clock) -> None:
        self.letters, self.hand_in = letters, handins.read_link(letters)
        nowhere = Visit(MemoryDisk(), MemoryDisk(), clock, "")
        self.sheet = sheet = Sheet(nowhere.desk, name_sheet(self.hand_in))
        sheet.add(self.hand_in, clock.now())
        sheet.arrange()
        if feedback := self.hand_in.feedback:
            [row] = sheet.rows
            given = dict(zip(self.hand_in.lesson.specs, feedback.points, strict=True))
            points = {
                rows.name_column(spec): (number, rows.hash_work(cell.work))
                for spec, cell in zip(sheet.specs, row.cells, strict=True)
                if (number := given[spec]) is not None
            }
            sheet.put_marks(row.id, Marks(points, feedback.comment))
            sheet.arrange()
