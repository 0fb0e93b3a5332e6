"""The teacher's sheet.

`handin=…` in the address adds one, and `table` shows them all. `look=<id>-<task>` shows one piece
of work instead, and `&beside=<id>` another pupil's next to it.
"""

import json
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from parlour import experiments
from parlour.language import _, ngettext
from parlour.storage.classwork import HAND_IN
from parlour.storage.experiments import EXPERIMENT
from parlour.storage.programs import PROGRAM
from parlour.teaching import handins, lessons, sheet
from parlour.teaching.handins import HandIn
from parlour.teaching.sheet import SheetRow
from parlour.teaching.tasks import Mark, Task
from parlour.text import Refusal, prefaced, quote
from parlour.web.judgement.judged import Runner
from parlour.web.links import Found, Link, find_links, open_link
from parlour.web.pages.mark.looks import Look
from parlour.web.pages.mark.running import ProgramRuns
from parlour.web.state import State
from parlour.web.visit import Visit

MOST_HAND_INS = 1_000
MOST_BYTES = 8 * 2**20  # pasted or dropped at once


class Marker(State):
    PAGE = "mark"
    FIELDS: ClassVar[Mapping[str, str]] = {"hand-ins": "", "lesson": "", "which": "latest"}

    def __init__(self, visit: Visit, make_runner: Callable[[], Runner]) -> None:
        super().__init__(visit)
        self.runs = ProgramRuns(visit, make_runner)
        self.damaged: list[str] = []  # a sentence for each link that the last Add couldn't read
        self.looks: list[Look] = []
        self.rows: list[SheetRow] = []
        self.tasks: list[Task[Any]] = []
        self.lessons: dict[str, str] = {}  # the title of each, by its link
        self._records = visit.desk().records(HAND_IN)
        self._read: dict[str, HandIn | None] = {}  # by id
        self._marks: dict[str, list[Mark]] = {}
        self._arranged: object = None

    @property
    def latest(self) -> list[SheetRow]:
        return [row for row in self.rows if row.is_latest]

    @property
    def shown(self) -> list[SheetRow]:
        return self.latest if self.typed["which"] == "latest" else self.rows

    @property
    def programs(self) -> list[tuple[str, str]]:
        """The challenge and the code of each program on show that has not been run."""
        found = [
            self.runs.program_of(task, effort, mark)
            for row in self.shown
            for task, effort, mark in zip(
                self.tasks, row.hand_in.efforts, self._marks[row.id], strict=True
            )
        ]
        return [
            program
            for program in dict.fromkeys(found)
            if program and not self.runs.has_run(program)
        ]

    def marks(self, row: SheetRow) -> list[Mark]:
        return list(
            map(self.runs.with_verdict, self.tasks, row.hand_in.efforts, self._marks[row.id])
        )

    def pooled(self, task: int) -> experiments.Trials | None:
        works = [row.hand_in.efforts[task].work for row in self.latest]
        pools = experiments.pool(filter(None, works)) if self.tasks[task].kind is EXPERIMENT else []
        return pools[0] if pools else None

    def follow(self, link: Link) -> None:
        if "handin" in link:
            with prefaced(_("This hand-in can't be opened.")):
                self._keep(link)
        elif link.keys().isdisjoint({"look", "table"}):
            super().follow(link)
        if "look" not in link:
            self.go({"table": ""}, replace=True)

    def update(self) -> None:
        stored = self._records.all()
        if stored.keys() - self._read.keys() and "read" not in self.jobs:
            self.start_job("read", self._read_stored(stored))
        read = {id: hand_in for id in stored if (hand_in := self._read.get(id))}
        if not self.jobs and self._arranged != (wanted := (read.keys(), self.typed["lesson"])):
            self._arrange(read)
            self._arranged = wanted
        self._update_looks()

    def add(self) -> None:
        self.damaged = []
        self._add(self.typed["hand-ins"], "")
        self.typed["hand-ins"] = ""

    def add_file(self, name: str, content: bytes) -> None:
        if len(content) > MOST_BYTES:
            raise Refusal(_("The file is larger than 8 MB."))
        self._add(content.decode(json.detect_encoding(content), "replace"), name)

    def clear(self) -> None:
        def clear() -> None:
            self.runs.forget()
            self.damaged, self.notes = [], {}
            for id in self._records.all():
                self._records.remove(id)

        self.ask(_("Clear the sheet? That deletes every hand-in on it."), _("Clear"), clear)

    def run_programs(self) -> None:
        self.runs.start(self.programs)

    def look(self, id: str, task: int) -> None:
        self.go({"look": f"{id}-{task}"})
        self.focus_on("look-title")

    def compare(self, id: str) -> None:
        self.amend(beside=id or None)

    def stop_looking(self) -> None:
        self.go({"table": ""})
        self.focus_on("sheet-title")

    def write_cells(self, separator: str) -> str:
        day = self.visit.clock.day
        rows = [(row, str(day(row.hand_in.time)), self.marks(row)) for row in self.shown]
        return sheet.write_cells(rows, separator)

    def _add(self, text: str, filename: str) -> None:
        if len(text) > MOST_BYTES:
            raise Refusal(_("That is more than 8 MB: add it in parts."))
        found = _find_hand_ins(text)
        if not found:
            failure = _("Can't open {name}.", name=quote(filename)) if filename else ""
            with prefaced(failure):
                raise Refusal(_("It holds no hand-in link."))
        if len(found) > 2 * MOST_HAND_INS:
            raise Refusal(_("A sheet holds at most {most} hand-ins.", most=MOST_HAND_INS))
        self.start_job(f"add {len(self.jobs)} {filename}", self._add_each(found, filename))

    def _add_each(self, found: list[Found], filename: str) -> Iterator[None]:
        for link in found:
            try:
                open_link(link.fragment, self._keep)
            except Refusal as refusal:
                fault = _("Line {line}: {mistake}", line=str(link.line), mistake=str(refusal))
                self.damaged.append(f"{filename}: {fault}" if filename else fault)
            yield

    def _keep(self, link: Link) -> None:
        letters = link.get("handin", "").lower()
        hand_in = handins.read_link(letters)
        id = f"{zlib.crc32(letters.encode()):08x}{hand_in.time:x}"  # so that twice is once
        if id not in self._read and len(self._records.all()) >= MOST_HAND_INS:
            raise Refusal(_("A sheet holds at most {most} hand-ins.", most=MOST_HAND_INS))
        self._records.put(id, letters)
        self._note(id, hand_in)
        self.typed["lesson"] = lessons.write_link(hand_in.lesson)
        size = len(self._records.all())
        self.say(ngettext("The sheet has {n} hand-in.", "The sheet has {n} hand-ins.", size))

    def _read_stored(self, stored: dict[str, str]) -> Iterator[None]:
        for id in stored.keys() - self._read.keys():
            self._read[id] = None
            with suppress(Refusal):  # it is from a newer version, and is left as it is
                self._note(id, handins.read_link(stored[id]))
            yield

    def _note(self, id: str, hand_in: HandIn) -> None:
        pairs = zip(hand_in.efforts, hand_in.lesson.tasks(), strict=True)
        self._read[id], self._marks[id] = hand_in, [effort.mark(task) for effort, task in pairs]

    def _arrange(self, read: dict[str, HandIn]) -> None:
        known = {
            lessons.write_link(lesson): lesson for lesson in {each.lesson for each in read.values()}
        }
        self.lessons = {link: known[link].title for link in sorted(known)}
        if self.typed["lesson"] not in known:
            self.typed["lesson"] = next(iter(self.lessons), "")
        lesson = known.get(self.typed["lesson"])
        self.tasks = lesson.tasks() if lesson else []
        self.rows = sheet.arrange({id: each for id, each in read.items() if each.lesson == lesson})

    def _update_looks(self) -> None:
        id, _dash, task = self.address.get("look", "").partition("-")
        rows = {row.id: row for row in self.rows if task in map(str, range(len(self.tasks)))}
        wanted = [
            rows[each] for each in (id, self.address.get("beside")) if each in rows and id in rows
        ]
        kept = {(look.row.id, look.number): look for look in self.looks}
        self.looks = [kept.get((row.id, int(task))) or Look(row, int(task)) for row in wanted]
        for look in self.looks:
            if look.task.kind is PROGRAM and look.work:
                self.runs.judge_look(look)


def _find_hand_ins(text: str) -> list[Found]:
    """A line that names this page but holds no link has a damaged one."""
    text = re.sub(r"(mark\.html)(\s+)(#)", r"\1\3\2", text)  # a line break before the #
    found = [link for link in find_links(text) if link.fragment.lower().startswith("handin")]
    named = {at for at, line in enumerate(text.split("\n"), start=1) if "mark.html" in line}
    return sorted(found + [Found(at, "") for at in named - {link.line for link in found}])
