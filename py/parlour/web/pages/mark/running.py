"""Judging pupils' programs, one after another. None runs until the teacher has asked for it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from parlour.lab.verdict import Verdict
from parlour.language import _
from parlour.storage.programs import PROGRAM
from parlour.teaching.handins import Effort
from parlour.teaching.tasks import DONE, MET, Mark, Task
from parlour.web.judgement.judged import Judgement, Request, Runner
from parlour.web.pages.mark.looks import Look
from parlour.web.visit import Visit

_Program = tuple[str, str]  # a challenge and some code


class ProgramRuns:
    def __init__(self, visit: Visit, make_runner: Callable[[], Runner]) -> None:
        self._drafts, self._make_runner = visit.drafts, make_runner
        self.waiting: list[_Program] = []  # the first is running
        self.total = 0
        self.trouble = ""  # why the run ended early
        self._verdicts: dict[_Program, Verdict] = {}
        # The gist of each verdict lasts through a reload, in this tab alone.
        self._gists: dict[str, list[Any]] = dict(visit.drafts.get("verdicts") or {})

    @cached_property
    def runner(self) -> Runner:
        return self._make_runner()

    @cached_property
    def _stepper(self) -> Runner:
        """Stepping through one program must not end the run of another."""
        return self._make_runner()

    def program_of(self, task: Task[Any], effort: Effort, mark: Mark) -> _Program | None:
        return (task.what, effort.work.code) if task.kind is PROGRAM and mark.stage else None

    def has_run(self, program: _Program) -> bool:
        return _key(program) in self._gists

    def with_verdict(self, task: Task[Any], effort: Effort, mark: Mark) -> Mark:
        if (program := self.program_of(task, effort, mark)) is None:
            return mark
        if not self.has_run(program):
            return mark._replace(outcome=_("Not run yet"))
        met, progress, fault = self._gists[_key(program)]
        outcome = _("Goal met") if met else progress or _("Goal not met")
        return mark._replace(stage=MET if met else DONE, outcome=outcome, fault=fault)

    def start(self, programs: list[_Program]) -> None:
        self.waiting, self.total, self.trouble = programs, len(programs), ""
        self._run_next()

    def stop(self) -> None:
        if self.waiting:
            self.waiting = []
            self.runner.stop()

    def forget(self) -> None:
        self.stop()
        self._gists.clear()
        self._drafts.remove("verdicts")

    def judge_look(self, look: Look) -> None:
        """After a reload, a program that the teacher has run is run again for its evidence."""
        program = look.task.what, look.work.code
        judgement = look.judgement = look.judgement or Judgement(self._stepper, *program)
        if judgement.verdict is None and program in self._verdicts:
            judgement.take(self._verdicts[program])
        elif self.has_run(program) and not (judgement.verdict or self._stepper.request):
            judgement.run()

    def _run_next(self) -> None:
        if self.waiting:
            self.runner.ask(Request(*self.waiting[0], None, self._finish, self._finish))

    def _finish(self, verdict: Verdict) -> None:
        if not verdict["met"] and "fault" not in verdict:  # Python itself never started
            self.waiting, self.trouble = [], verdict["sentence"]
            return
        program = self.waiting.pop(0)
        self._verdicts[program] = verdict
        progress, fault = verdict.get("progress"), verdict.get("fault", "")
        self._gists[_key(program)] = [verdict["met"], progress, fault]
        self._drafts.put("verdicts", dict(self._gists))
        self._run_next()


def _key(program: _Program) -> str:
    return "\n".join(program)
