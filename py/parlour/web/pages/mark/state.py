"""The teacher's sheet.

`handin=…` in the address adds one, and `table` shows them all. `look=<id>-<task>` shows one piece
of work instead, and `&beside=<id>` another pupil's next to it.
"""

import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from parlour import experiments
from parlour.language import _, ngettext
from parlour.storage.classwork import HAND_IN
from parlour.storage.experiments import EXPERIMENT
from parlour.storage.programs import PROGRAM
from parlour.teaching import handins, lessons, sheet
from parlour.teaching.grades import Effort, grade
from parlour.teaching.handins import HandIn
from parlour.teaching.sheet import SheetRow
from parlour.teaching.task import Grade, Task
from parlour.text import Refusal, prefaced
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.judgement.requests import Runner
from parlour.web.pages.mark.adding import MOST_BYTES, Adder, read_hand_in
from parlour.web.pages.mark.draft import MarkingDraft
from parlour.web.pages.mark.openwork import OpenWork
from parlour.web.pages.mark.running import ProgramRuns

MOST_HAND_INS = 1_000


class Marker(State[MarkingDraft]):
    PAGE = "mark"

    def __init__(self, visit: Visit, make_runner: Callable[[], Runner]) -> None:
        super().__init__(visit, MarkingDraft())
        self.runs = ProgramRuns(self.draft, make_runner)
        self.adder = Adder(self.draft, self._store)
        self.open_works: list[OpenWork] = []
        self.rows: list[SheetRow] = []
        self.tasks: list[Task[Any]] = []
        self.lessons: dict[str, str] = {}  # the title of each, by its link
        self._records = visit.desk().records(HAND_IN)
        self._read: dict[str, HandIn | None] = {}  # by id
        self._grades: dict[str, list[Grade]] = {}
        self._arranged: object = None

    @property
    def latest(self) -> list[SheetRow]:
        return [row for row in self.rows if row.is_latest]

    @property
    def shown(self) -> list[SheetRow]:
        return self.latest if self.draft.which == "latest" else self.rows

    @property
    def programs(self) -> list[tuple[str, str]]:
        """The challenge and the code of each program on show that has not been run."""
        found = [
            (task.what, effort.work.code)
            for row in self.shown
            for task, effort, grade in self._cells(row)
            if task.kind is PROGRAM and grade.stage
        ]
        return [program for program in dict.fromkeys(found) if not self.runs.has_run(program)]

    def grades(self, row: SheetRow) -> list[Grade]:
        return [
            self.runs.grade(task, effort) if task.kind is PROGRAM and grade.stage else grade
            for task, effort, grade in self._cells(row)
        ]

    def pooled(self, task: int) -> experiments.Trials | None:
        works = [row.hand_in.efforts[task].work for row in self.latest]
        pools = experiments.pool(filter(None, works)) if self.tasks[task].kind is EXPERIMENT else []
        return pools[0] if pools else None

    def follow(self, link: Link) -> None:
        if "handin" in link:
            with prefaced(_("This hand-in can't be opened.")):
                self._keep(*read_hand_in(link))
        elif link.keys().isdisjoint({"look", "table"}):
            super().follow(link)
        if "look" not in link:
            self.address.go({"table": ""}, replace=True)

    def update(self) -> None:
        stored = self._records.all()
        if stored.keys() - self._read.keys() and "read" not in self.jobs:
            self.jobs.start("read", self._read_stored(stored))
        read = {id: hand_in for id in stored if (hand_in := self._read.get(id))}
        if not self.jobs and self._arranged != (wanted := (read.keys(), self.draft.lesson)):
            self._arrange(read)
            self._arranged = wanted
        self._update_open_works()

    def leave(self) -> None:
        """What is being added is not left half stored."""
        self.perform(lambda: self.jobs.finish("add"))

    def add(self) -> None:
        self._add(self.draft.hand_ins)

    def add_file(self, name: str, content: bytes) -> None:
        if len(content) > MOST_BYTES:
            raise Refusal(_("The file is larger than 8 MB."))
        self._add(content.decode(json.detect_encoding(content), "replace"), name)

    def clear(self) -> None:
        def clear() -> None:
            self.runs.forget()
            self.draft.refused = []
            self.notes.clear()
            for id in self._records.all():
                self._records.remove(id)

        self.dialogs.ask(_("Clear the sheet? That deletes every hand-in on it."), _("Clear"), clear)

    def run_programs(self) -> None:
        self.runs.start(self.programs)

    def look(self, id: str, task: int) -> None:
        self.address.go({"look": f"{id}-{task}"})
        self.focus_on("look-title")

    def compare(self, id: str) -> None:
        self.address.amend(beside=id or None)

    def stop_looking(self) -> None:
        self.address.go({"table": ""})
        self.focus_on("sheet-title")

    def write_cells(self, separator: str) -> str:
        day = self.visit.clock.day
        rows = [(row, str(day(row.hand_in.time)), self.grades(row)) for row in self.shown]
        return sheet.write_cells(rows, separator)

    def _cells(self, row: SheetRow) -> Iterator[tuple[Task[Any], Effort, Grade]]:
        """Each grade here is from before any program was run."""
        return zip(self.tasks, row.hand_in.efforts, self._grades[row.id], strict=True)

    def _add(self, text: str, filename: str = "") -> None:
        if self.adder.add(text, filename):
            self.jobs.start("add", self.adder.steps())

    def _store(self, letters: str, hand_in: HandIn) -> None:
        if not self._records.is_saved(self._keep(letters, hand_in)):
            raise Refusal(_("There is no room to store it in this browser."))

    def _keep(self, letters: str, hand_in: HandIn) -> str:
        """Put a hand-in on the sheet, and return its id."""
        # The id comes from the link, so adding it again makes no second row.
        id = f"{zlib.crc32(letters.encode()):08x}{hand_in.time:x}"
        stored = self._records.all()
        if id not in stored and len(stored) >= MOST_HAND_INS:
            raise Refusal(_("A sheet holds at most {most} hand-ins.", most=MOST_HAND_INS))
        self._records.put(id, letters)
        self._note(id, hand_in)
        self.draft.lesson = lessons.write_link(hand_in.lesson)
        size = len(stored) + (id not in stored)
        self.notes.say(ngettext("The sheet has {n} hand-in.", "The sheet has {n} hand-ins.", size))
        return id

    def _read_stored(self, stored: dict[str, str]) -> Iterator[None]:
        for id in stored.keys() - self._read.keys():
            self._read[id] = None
            with suppress(Refusal):  # it is from a newer release, and is left as it is
                self._note(id, handins.read_link(stored[id]))
            yield

    def _note(self, id: str, hand_in: HandIn) -> None:
        self._grades[id] = list(map(grade, hand_in.lesson.tasks(), hand_in.efforts))
        self._read[id] = hand_in

    def _arrange(self, read: dict[str, HandIn]) -> None:
        known = {
            lessons.write_link(lesson): lesson for lesson in {each.lesson for each in read.values()}
        }
        self.lessons = {link: known[link].title for link in sorted(known)}
        if self.draft.lesson not in known:
            self.draft.lesson = next(iter(self.lessons), "")
        lesson = known.get(self.draft.lesson)
        self.tasks = lesson.tasks() if lesson else []
        self.rows = sheet.arrange({id: each for id, each in read.items() if each.lesson == lesson})

    def _update_open_works(self) -> None:
        id, _dash, task = self.address.parts.get("look", "").partition("-")
        rows = {row.id: row for row in self.rows if task in map(str, range(len(self.tasks)))}
        wanted = [
            rows[each]
            for each in (id, self.address.parts.get("beside"))
            if each in rows and id in rows
        ]
        kept = {(open_work.row.id, open_work.number): open_work for open_work in self.open_works}
        self.open_works = [
            kept.get((row.id, int(task))) or OpenWork(row, int(task)) for row in wanted
        ]
        for open_work, row in zip(self.open_works, wanted, strict=True):
            # A newer hand-in may have changed the row's name, or made it an earlier one.
            open_work.row = row
            if open_work.task.kind is PROGRAM and open_work.work:
                self.runs.judge_open_work(open_work)
