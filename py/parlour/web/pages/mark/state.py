"""Marking, without the browser.

sheet=<id>                      a sheet's table
  &look=<row>&task=<column>     one piece of work instead
  &beside=<row>                 and another pupil's next to it
handin=…&task=<column>          one hand-in, which is only looked at
"""

from collections.abc import Callable, Iterable
from functools import cached_property

from parlour.lab.runs import MAIN_FILE
from parlour.language import _, ngettext
from parlour.storage.programs import PROGRAM
from parlour.teaching import handins
from parlour.teaching.handins import HandIn
from parlour.teaching.rows import SheetRow, TaskWork
from parlour.teaching.sheet import Sheet, name_sheet
from parlour.text import prefaced
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.judgement.requests import Runner
from parlour.web.pages.lesson.continuing import continue_work
from parlour.web.pages.mark.adding import Adder
from parlour.web.pages.mark.draft import MarkingDraft, Removal
from parlour.web.pages.mark.guest import Guest
from parlour.web.pages.mark.marks import Pen
from parlour.web.pages.mark.openwork import OpenProgram, OpenWork
from parlour.web.pages.mark.running import ProgramRuns
from parlour.web.pages.mark.shelf import SheetShelf


class Marker(State[MarkingDraft]):
    PAGE = "mark"

    def __init__(self, visit: Visit, make_runner: Callable[[], Runner]) -> None:
        super().__init__(visit, MarkingDraft())
        self.shelf, self.runs = SheetShelf(visit), ProgramRuns(make_runner)
        self.adder = Adder(self.draft, self._file, self._tell_added)
        self.sheet: Sheet | None = None
        self.guest: Guest | None = None
        self.open_works: list[OpenWork] = []
        self._make_runner = make_runner
        self.jobs.start("move", self.shelf.file_loose_hand_ins())

    @property
    def rows(self) -> list[SheetRow]:
        return self.sheet.rows if self.sheet else []

    @property
    def shown(self) -> list[SheetRow]:
        return [row for row in self.rows if row.is_latest or self.draft.which != "latest"]

    @property
    def programs(self) -> list[TaskWork]:
        """Those on show that have no result. The same code counts once."""
        return list({work.program: work for row in self.shown for work in row.unjudged}.values())

    @property
    def pen(self) -> Pen | None:
        """For marking the open work, unless it is only a link, an earlier hand-in or on show."""
        if self.sheet and not self.guest and len(self.open_works) == 1:
            [open_work] = self.open_works
            return (
                Pen(self.sheet, open_work.row, open_work.place) if open_work.row.is_latest else None
            )
        return None

    @property
    def address_to_keep(self) -> str:
        return "" if self.guest else super().address_to_keep

    def follow(self, link: Link) -> None:
        self.guest = None
        if "handin" in link:
            with prefaced(_("This hand-in can't be opened.")):
                self.guest = Guest(link["handin"].lower(), self.visit.clock)

    def update(self) -> None:
        self.labels = self.shelf.list_labels()
        self.sheet = self.guest.sheet if self.guest else self._find_sheet()
        if self.sheet and self.sheet.has_unread and "read" not in self.jobs:
            self.jobs.start("read", self.sheet.read())
        if self.sheet and not self.jobs:
            self.sheet.arrange()
        self._update_open_works()

    def leave(self) -> None:
        """What is being added is not left half stored."""
        self.perform(lambda: self.jobs.finish("add"))

    # Hand-ins.

    def add(self) -> None:
        if self.adder.add_text():
            self.jobs.start("add", self.adder.steps())

    def add_file(self, name: str, content: bytes) -> None:
        if self.adder.add_file(name, content):
            self.jobs.start("add", self.adder.steps())

    def keep_guest(self) -> None:
        if guest := self.guest:
            self.guest = None
            self.choose_sheet(name_sheet(guest.hand_in))
            self.shelf.file(guest.hand_in)
            self._tell_added(1)

    def continue_guest(self) -> None:
        if self.guest:
            hand_in = handins.read_link(self.guest.letters, for_pupil=True)
            self.address.leave_for(continue_work(self.visit, hand_in))

    # The table.

    def choose_sheet(self, id: str) -> None:
        self.address.go({"sheet": id})
        self.focus_on("sheet-title")

    def run_programs(self) -> None:
        if self.sheet:
            self.runs.start(self.sheet, self.programs)

    def remove_sheet(self) -> None:
        if sheet := self.sheet:
            self.runs.stop()
            self._remove(sheet.title, sheet, self.shelf.list_keys(sheet))

    def remove_row(self) -> None:
        if self.sheet and self.open_works and not self.guest:
            row = self.open_works[0].row
            self._remove(row.name, self.sheet, self.sheet.list_keys(row))

    def undo(self) -> None:
        removal, self.draft.removal = self.draft.removal, Removal()
        if removal.texts:
            self.shelf.undo(removal)
            self.choose_sheet(removal.sheet)
            self.notes.say(_("{name} is back.", name=removal.name))

    # One piece of work.

    def look(self, row: str, place: int) -> None:
        self._go(look=row, task=str(place))
        self.focus_on("look-title")

    def choose_task(self, place: int) -> None:
        self._go(task=str(place))

    def compare(self, row: str) -> None:
        self.address.amend(beside=row or None)

    def next_pupil(self) -> None:
        """The same task. After the last pupil comes the table."""
        ids = [row.id for row in self.shown]
        here = self.open_works[0].row.id if self.open_works else ""
        if here in ids[:-1]:
            self._go(look=ids[ids.index(here) + 1])
        else:
            self.stop_looking()

    def join_with(self, other: str) -> None:
        if pen := self.pen:
            pen.join_with(other)

    def check(self, open_work: OpenWork) -> None:
        """Judge one program, or show its verdict again."""
        if self.sheet and open_work.program and open_work.handed_in.program:
            open_work.program.put_console_away()
            open_work.program.judgement.verdict = None
            self.runs.verdicts.pop(open_work.handed_in.program, None)
            self.runs.start(self.sheet, [open_work.handed_in])

    def stop_looking(self) -> None:
        if self.sheet and not self.guest:
            self.choose_sheet(self.sheet.id)

    @cached_property
    def _player(self) -> Runner:
        """Playing or stepping through one program must not end the judging of another."""
        return self._make_runner()

    def _find_sheet(self) -> Sheet | None:
        """The one that the address names, or else the newest."""
        id = self.address.parts.get("sheet", "")
        if id not in self.labels:
            id = "" if "move" in self.jobs else self.shelf.find_newest()
            self.address.go({"sheet": id} if id else {}, replace=True)
        return self.shelf.open(id) if id else None

    def _go(self, **parts: str) -> None:
        self.address.go(self.address.work | parts)
        self.notes.clear()

    def _file(self, hand_in: HandIn) -> None:
        if not (self.open_works or self.guest):
            self.address.go({"sheet": name_sheet(hand_in)}, replace=True)
        self.shelf.file(hand_in)

    def _tell_added(self, count: int) -> None:
        self.notes.say(ngettext("{n} hand-in is stored.", "{n} hand-ins are stored.", count))

    def _remove(self, name: str, sheet: Sheet, keys: list[str]) -> None:
        self.draft.removal = self.shelf.remove(name, sheet, keys)
        self.address.go({"sheet": sheet.id}, replace=True)
        self.notes.say(_("{name} is removed.", name=name))
        self.focus_on("undo")

    def _find_open_rows(self) -> Iterable[SheetRow]:
        rows, parts = {row.id: row for row in self.rows}, self.address.parts
        if self.guest:
            return self.rows
        ids = dict.fromkeys([parts.get("look"), parts.get("beside")])
        return [rows[id] for id in ids if id in rows and parts.get("look") in rows]

    def _update_open_works(self) -> None:
        places = [str(place) for place in range(len(self.sheet.specs) if self.sheet else 0)]
        task = self.address.parts.get("task", "")
        place = int(task) if task in places else 0
        before, self.open_works = self.open_works, []
        for row in self._find_open_rows() if places else []:
            fresh = OpenWork(row, place)
            open_work = next((each for each in before if each.is_same(fresh)), fresh)
            open_work.row = row
            self.open_works.append(open_work)
        for closed in [each for each in before if each not in self.open_works]:
            if closed.program:
                closed.program.put_console_away()
                self._player.start_afresh()  # so that one pupil's code can't affect the next
        for open_work in self.open_works:
            self._update_program(open_work)

    def _update_program(self, open_work: OpenWork) -> None:
        handed_in, work = open_work.handed_in, open_work.work
        if handed_in.task.kind is not PROGRAM or work is None:
            return
        if open_work.program is None:
            challenge = handed_in.task.what if handed_in.program else ""
            texts = {MAIN_FILE: work.code, **work.files}
            open_work.program = OpenProgram(self._player, self.visit.clock, challenge, texts)
        judgement, verdict = open_work.program.judgement, self.runs.verdicts.get(handed_in.program)
        if verdict and not (judgement.verdict or open_work.program.console.transcript.run):
            judgement.take(verdict)
