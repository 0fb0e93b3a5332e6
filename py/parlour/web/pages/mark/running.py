"""Judging pupils' programs, one after another. None runs until the teacher has asked for it."""

from collections.abc import Callable
from functools import cached_property

from parlour.lab.verdict import Verdict
from parlour.storage.programs import result_of
from parlour.teaching.rows import TaskWork
from parlour.teaching.sheet import Sheet
from parlour.web.judgement.requests import JudgeRequest, Runner


class ProgramRuns:
    """Each result goes to its sheet. Whole verdicts, with evidence, last only for this page."""

    def __init__(self, make_runner: Callable[[], Runner]) -> None:
        self._make_runner = make_runner
        self.waiting: list[tuple[Sheet, TaskWork]] = []  # the first is running
        self.total = 0
        self.trouble = ""  # why the run ended early
        self.verdicts: dict[str, Verdict] = {}  # by the program's hash

    @cached_property
    def runner(self) -> Runner:
        return self._make_runner()

    def is_waiting(self, work: TaskWork) -> bool:
        return any(each.program == work.program for _sheet, each in self.waiting)

    def start(self, sheet: Sheet, works: list[TaskWork]) -> None:
        """They wait behind any that are under way."""
        was_idle = not self.waiting
        self.total, self.trouble = 0 if was_idle else self.total, ""
        for work in works:
            if not self.is_waiting(work):
                self.waiting.append((sheet, work))
                self.total += 1
        if was_idle:
            self._run_next()

    def stop(self) -> None:
        if self.waiting:
            self.waiting = []
            self.runner.stop()

    def _run_next(self) -> None:
        for _sheet, work in self.waiting[:1]:
            code = work.effort.work.code
            self.runner.ask(JudgeRequest(work.task.what, code, None, self._finish, self._give_up))

    def _finish(self, verdict: Verdict) -> None:
        sheet, work = self.waiting.pop(0)
        self.verdicts[work.program] = verdict
        sheet.put_result(work.program, result_of(verdict))
        self._run_next()

    def _give_up(self, why: Verdict) -> None:
        """Python itself never started, which is no pupil's fault."""
        self.waiting, self.trouble = [], why["sentence"]
