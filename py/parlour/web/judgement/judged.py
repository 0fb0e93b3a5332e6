"""One program as it is judged: its verdict, the case on show, and the step within that case."""

import json
import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.lab.challenges import CHALLENGES
from parlour.lab.replies import no_recording, read_recording, read_verdict
from parlour.lab.screening import screen
from parlour.lab.verdict import Moment, Recording, Verdict


class Request(NamedTuple):
    challenge: str
    code: str
    replay: list[int] | None  # the case to record, or None to judge them all
    answered: Callable[[Any], object]  # gets the verdict or the recording, whatever the code does
    failed: Callable[[Verdict], object]  # gets the reason why Python never started

    def as_json(self) -> str:
        replay = {} if self.replay is None else {"replay": self.replay}
        return json.dumps({"challenge": self.challenge, "code": self.code, **replay})

    def take_reply(self, reply: object) -> None:
        """Pass the judge's reply to the `answered` callback."""
        self.answered(read_verdict(reply) if self.replay is None else read_recording(reply))

    def take_miss(self, miss: Verdict) -> None:
        """Call `answered` for code that was refused, ran out of time or crashed Python."""
        self.answered(miss if self.replay is None else no_recording(miss))


class Runner(ABC):
    """Runs one request at a time. A new one ends the one before."""

    request: Request | None = None  # until it is answered
    fetched: int | None = None  # the percentage of its Python that has come, or None once it runs
    stalled = False

    def ask(self, request: Request) -> None:
        """The answer always comes later, even for code that is refused."""
        if refusal := screen(request.code):
            self.stop()
            self._refuse(request, refusal)
        else:
            self._run(request)
        self.request = request

    @abstractmethod
    def retry(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def _run(self, request: Request) -> None: ...

    @abstractmethod
    def _refuse(self, request: Request, refusal: Verdict) -> None: ...


class Judgement:
    def __init__(self, runner: Runner, challenge: str, code: str) -> None:
        self.runner, self.challenge, self.code = runner, challenge, code
        self.evidence = CHALLENGES[challenge].test.evidence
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
    def mark(self) -> tuple[int, str]:
        """The line to mark in the editor, or 0, and its class in editor.css."""
        if self.recording and self.moment:
            return self.moment["line"], "slip" if self.step == self.recording.get("slip") else "lit"
        return self.verdict.get("line", 0) if self.verdict else 0, "mistake"

    def run(self, then: Callable[[], object] = lambda: None) -> None:
        def finish(verdict: Verdict) -> None:
            self.take(verdict)
            then()

        self.verdict = self.recording = None
        self._ask(None, finish, finish)

    def take(self, verdict: Verdict) -> None:
        self.verdict, self.shown = verdict, verdict.get("shown", 0)

    def stop(self) -> None:
        """End the run, or the stepping."""
        if self.waiting or (self.recording and not self.runner.request):
            self.runner.stop()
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
        def begin(recording: Recording) -> None:
            self.recording, self.step = recording if recording["moments"] else None, 0
            self.trouble = "" if self.recording else recording["ending"]

        def give_up(why: Verdict) -> None:
            self.recording, self.trouble = None, why["sentence"]

        if self.replay is not None:
            self._ask(self.replay, begin, give_up)

    def go_to_step(self, step: int) -> None:
        self.step = max(0, min(step, self.last_step))

    def go_to_slip(self) -> None:
        self.go_to_step(self.recording.get("slip", 0) if self.recording else 0)

    def _ask(
        self,
        replay: list[int] | None,
        answered: Callable[[Any], object],
        failed: Callable[[Verdict], object],
    ) -> None:
        self.trouble = ""
        self._request = Request(self.challenge, self.code, replay, answered, failed)
        self.runner.ask(self._request)
