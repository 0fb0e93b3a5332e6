"""One program as it is judged: its verdict, the case on show, and the step within that case."""

import random
from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.lab.challenges import CHALLENGES
from parlour.lab.runs import MAIN_FILE, Run
from parlour.lab.verdict import Moment, Recording, Verdict
from parlour.web.judgement.requests import JudgeRequest, PlayRequest, Request, Runner


class LineMark(NamedTuple):
    line: int  # or 0 for none
    style: str  # a class in editor.css
    file: str = MAIN_FILE


class Judgement:
    """A program with no `challenge` has no verdict, but its run can be stepped through."""

    def __init__(self, runner: Runner, challenge: str, code: str) -> None:
        self.runner, self.challenge, self.code = runner, challenge, code
        self.evidence = CHALLENGES[challenge].test.evidence if challenge else ""
        self.verdict: Verdict | None = None
        self.stale = False  # the code has been changed since
        self.shown = 0  # which of the cases
        self.shakes = 0  # the same answer twice is two shakes of the ball
        self.recording: Recording | None = None
        self.step = 0
        self.trouble = ""  # why there is no recording
        self._request: Request | None = None

    @property
    def waiting(self) -> Request | None:
        return self._request if self._request is self.runner.request else None

    @property
    def cases(self) -> list[Any]:
        """Searches, positions or outcomes, as the kind of challenge has them."""
        return self.verdict.get(self.evidence, []) if self.verdict else []  # type: ignore[return-value]

    @property
    def case(self) -> Any:
        return self.cases[self.shown] if self.cases else None

    @property
    def replay(self) -> list[int] | None:
        """What the judge needs to record the case on show, if that can be stepped through."""
        if self.verdict is None or self.stale:
            return None
        source: Verdict = self.case if self.case and "replay" in self.case else self.verdict
        return source.get("replay")

    @property
    def moment(self) -> Moment | None:
        return self.recording["moments"][self.step] if self.recording else None

    @property
    def last_step(self) -> int:
        return len(self.recording["moments"]) - 1 if self.recording else 0

    @property
    def mark(self) -> LineMark:
        if self.recording and self.moment:
            style = "slip" if self.step == self.recording.get("slip") else "lit"
            return LineMark(self.moment["line"], style, self.moment.get("file") or MAIN_FILE)
        return LineMark(self.verdict.get("line", 0) if self.verdict else 0, "mistake")

    def check(self, then: Callable[[], object] = lambda: None) -> None:
        def finish(verdict: Verdict) -> None:
            self.take(verdict)
            then()

        self.verdict = self.recording = None
        self._ask(JudgeRequest(self.challenge, self.code, None, finish, finish))

    def take(self, verdict: Verdict) -> None:
        self.verdict, self.shown = verdict, verdict.get("shown", 0)

    def stop(self) -> None:
        """End the judging, or the stepping."""
        if self.waiting:
            self.runner.stop()
        self.end_stepping()

    def end_stepping(self) -> None:
        if self.recording and self.verdict and not self.runner.request:
            self.runner.stop()  # so that a fresh Python is ready for the next verdict
        self.recording, self.trouble = None, ""

    def compare(self, code: str) -> None:
        """Check whether the code has changed. If so, the recorded steps no longer match it."""
        self.stale = code != self.code
        if self.stale and self.verdict:
            self.stop()

    def show_case(self, index: int) -> None:
        self.shown = index
        self.shakes += 1
        if self.recording or self.waiting:
            self.step_through()

    def shake(self) -> None:
        """Show one of the ball's outcomes, with the chance that the code gives it."""
        if self.cases and not self.recording:
            shares = [outcome["share"] for outcome in self.cases]
            self.show_case(random.choices(range(len(shares)), shares)[0])

    def step_through(self) -> None:
        if (replay := self.replay) is not None:
            self._ask(JudgeRequest(self.challenge, self.code, replay, self._begin, self._give_up))

    def step_through_run(self, run: Run) -> None:
        self._ask(PlayRequest(run, self._begin, self._give_up, record=True))

    def go_to_step(self, step: int) -> None:
        self.step = max(0, min(step, self.last_step))

    def go_to_slip(self) -> None:
        self.go_to_step(self.recording.get("slip", 0) if self.recording else 0)

    def _begin(self, recording: Recording) -> None:
        self.recording, self.step = recording if recording["moments"] else None, 0
        self.trouble = "" if self.recording else recording["ending"]

    def _give_up(self, why: Verdict) -> None:
        self.recording, self.trouble = None, why["sentence"]

    def _ask(self, request: Request) -> None:
        self.trouble, self._request = "", request
        self.runner.ask(request)
