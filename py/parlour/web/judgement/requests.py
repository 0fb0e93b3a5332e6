"""What a page can ask of the lab's Python, and the runner that asks it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from parlour.lab import replies
from parlour.lab.runs import Run
from parlour.lab.screening import screen
from parlour.lab.verdict import Verdict

_MOST_SCREENED = 20  # texts. To read more would take longer than to start another Python.


class JudgeRequest(NamedTuple):
    challenge: str
    code: str
    replay: list[int] | None  # the case to record, or None to judge them all
    answered: Callable[[Any], object]  # gets the verdict or the recording, whatever the code does
    failed: Callable[[Verdict], object]  # gets the reason why Python never started

    def as_json(self) -> str:
        replay = {} if self.replay is None else {"replay": self.replay}
        return json.dumps({"challenge": self.challenge, "code": self.code, **replay})

    def take_reply(self, reply: object) -> None:
        """Answer with what the judge sent back."""
        read = replies.read_verdict if self.replay is None else replies.read_recording
        self.answered(read(reply))

    def take_miss(self, miss: Verdict) -> None:
        """Answer for code that was refused, ran out of time or ended Python."""
        self.answered(miss if self.replay is None else replies.no_recording(miss))


class PlayRequest(NamedTuple):
    """A run for the console. It can earn no tick, so its code is not screened."""

    run: Run
    answered: Callable[[Any], object]  # gets the output or the recording
    failed: Callable[[Verdict], object]
    record: bool = False

    def as_json(self) -> str:
        return json.dumps({"run": self.run} | ({"record": True} if self.record else {}))

    def take_reply(self, reply: object) -> None:
        self.answered((replies.read_recording if self.record else replies.read_output)(reply))

    def take_miss(self, miss: Verdict) -> None:
        self.answered((replies.no_recording if self.record else replies.no_output)(miss))


Request = JudgeRequest | PlayRequest


class Runner(ABC):
    """Runs one request at a time. A new one ends the one before."""

    request: Request | None = None  # until it is answered
    fetched: int | None = None  # the percentage of its Python that has come, or None once it runs
    stalled = False

    def ask(self, request: Request) -> None:
        """The answer always comes later, even for code that is refused."""
        if isinstance(request, JudgeRequest) and (refusal := screen(request.code)):
            self.stop()
            self._refuse(request, refusal)
        else:
            self._run(request)
        self.request = request

    @abstractmethod
    def wait(self, seconds: float, then: Callable[[], object]) -> None:
        """Do something after a pause, and redraw the page."""

    @abstractmethod
    def start_afresh(self) -> None:
        """Let no later request share a Python with an earlier one."""

    @abstractmethod
    def retry(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def _run(self, request: Request) -> None: ...

    @abstractmethod
    def _refuse(self, request: Request, refusal: Verdict) -> None: ...


def may_share_python(earlier: list[Request], request: Request) -> bool:
    """Can the Python that has answered the `earlier` requests take this one too?

    Starting another takes seconds. But a verdict needs a Python that nothing has tampered with.
    """
    if isinstance(request, PlayRequest):
        return True
    judged = [each.code for each in earlier if isinstance(each, JudgeRequest)]
    if judged and (request.replay is None or set(judged) != {request.code}):
        return False
    runs = [each.run for each in earlier if isinstance(each, PlayRequest)]
    played = {text for run in runs for text in (run["code"], *run["files"].values())}
    return len(played) <= _MOST_SCREENED and not any(map(screen, played))
