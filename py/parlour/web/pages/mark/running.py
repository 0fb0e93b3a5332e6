"""Judging pupils' programs, one after another. None runs until the teacher has asked for it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from parlour.lab.verdict import Verdict
from parlour.storage.programs import pack_result, result_of, unpack_result
from parlour.teaching import grades
from parlour.teaching.grades import Effort
from parlour.teaching.task import Grade, Task
from parlour.web.judgement.judged import Judgement
from parlour.web.judgement.requests import JudgeRequest, Runner
from parlour.web.pages.mark.draft import MarkingDraft
from parlour.web.pages.mark.openwork import OpenWork

_Program = tuple[str, str]  # a challenge and some code


class ProgramRuns:
    def __init__(self, draft: MarkingDraft, make_runner: Callable[[], Runner]) -> None:
        self._draft, self._make_runner = draft, make_runner
        self.waiting: list[_Program] = []  # the first is running
        self.total = 0
        self.trouble = ""  # why the run ended early
        self._verdicts: dict[_Program, Verdict] = {}

    @cached_property
    def runner(self) -> Runner:
        return self._make_runner()

    @cached_property
    def _stepper(self) -> Runner:
        """Stepping through one program must not end the run of another."""
        return self._make_runner()

    def has_run(self, program: _Program) -> bool:
        return _key(program) in self._draft.results

    def grade(self, task: Task[Any], effort: Effort) -> Grade:
        """The grade of a program, with the result that it has had here."""
        packed = self._draft.results.get(_key((task.what, effort.work.code)))
        result = unpack_result(packed) if packed else None
        return grades.grade(task, effort._replace(work=effort.work._replace(result=result)))

    def start(self, programs: list[_Program]) -> None:
        self.waiting, self.total, self.trouble = programs, len(programs), ""
        self._run_next()

    def stop(self) -> None:
        if self.waiting:
            self.waiting = []
            self.runner.stop()

    def forget(self) -> None:
        self.stop()
        self._draft.results.clear()

    def judge_open_work(self, open_work: OpenWork) -> None:
        """After a reload, a program that the teacher has run is run again for its evidence."""
        program = open_work.task.what, open_work.work.code
        judgement = open_work.judgement = open_work.judgement or Judgement(self._stepper, *program)
        if judgement.verdict is None and program in self._verdicts:
            judgement.take(self._verdicts[program])
        elif self.has_run(program) and not (judgement.verdict or self._stepper.request):
            judgement.check()

    def _run_next(self) -> None:
        if self.waiting:
            self.runner.ask(JudgeRequest(*self.waiting[0], None, self._finish, self._give_up))

    def _finish(self, verdict: Verdict) -> None:
        program = self.waiting.pop(0)
        self._verdicts[program] = verdict
        self._draft.results[_key(program)] = pack_result(result_of(verdict))
        self._run_next()

    def _give_up(self, why: Verdict) -> None:
        """Python itself never started, which is no pupil's fault."""
        self.waiting, self.trouble = [], why["sentence"]


def _key(program: _Program) -> str:
    return "\n".join(program)
