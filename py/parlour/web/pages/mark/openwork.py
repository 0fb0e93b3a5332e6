"""One pupil's work at one task, which has been opened."""

from typing import Any

from parlour.lab.runs import MAIN_FILE
from parlour.teaching.rows import SheetRow, TaskWork, hash_work
from parlour.web.common.visit import Clock
from parlour.web.console.state import ConsoleRun, Transcript
from parlour.web.judgement.judged import Judgement
from parlour.web.judgement.requests import Runner


class OpenWork:
    def __init__(self, row: SheetRow, place: int) -> None:
        """`place` is the task's column, counted from 0."""
        self.row, self.place = row, place
        self.program: OpenProgram | None = None

    @property
    def handed_in(self) -> TaskWork:
        return self.row.cells[self.place].work

    @property
    def work(self) -> Any:
        return self.handed_in.effort.work

    def is_same(self, other: "OpenWork") -> bool:
        """A newer hand-in may put other work in the same cell."""
        same_cell = (self.row.id, self.place) == (other.row.id, other.place)
        return same_cell and hash_work(self.handed_in) == hash_work(other.handed_in)


class OpenProgram:
    """A pupil's program, to read, play and step through. `challenge` is empty for their own."""

    def __init__(self, runner: Runner, clock: Clock, challenge: str, texts: dict[str, str]) -> None:
        self.texts, self._file = texts, MAIN_FILE
        self.judgement = Judgement(runner, challenge, texts[MAIN_FILE])
        self.console = ConsoleRun(runner, clock, Transcript())

    @property
    def file(self) -> str:
        """The name of the file on show. While stepping, it follows the steps."""
        name = self.judgement.mark.file if self.judgement.recording else self._file
        return name if name in self.texts else MAIN_FILE

    def show_file(self, name: str) -> None:
        self.judgement.end_stepping()
        self._file = name

    def play(self) -> None:
        files = {name: text for name, text in self.texts.items() if name != MAIN_FILE}
        self.judgement.stop()
        self.console.start(self.texts[MAIN_FILE], files, self.judgement.challenge)

    def put_console_away(self) -> None:
        self.console = self.console.switch_to(Transcript())

    def step_through_run(self) -> None:
        if run := self.console.transcript.run:
            self.console.skip_pauses()
            self.judgement.verdict = None  # its cases are not what these steps are of
            self.judgement.step_through_run(run)
