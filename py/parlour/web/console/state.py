"""One run of a program in the console: what it has printed, and what is typed at it."""

from collections import deque
from dataclasses import dataclass

from parlour.codes import fresh_seed
from parlour.lab.runs import LONGEST_LINE, MOST_LINES_TYPED, Output, Run
from parlour.lab.verdict import Verdict
from parlour.language import ngettext
from parlour.text import Refusal
from parlour.web.common.visit import Clock
from parlour.web.console.terminal import Terminal, replay
from parlour.web.judgement.requests import PlayRequest, Runner


@dataclass
class Transcript:
    """The part of a draft that shows a run again after a reload, without running any code."""

    run: Run | None = None
    output: Output | None = None
    stopped: bool = False


class ConsoleRun:
    def __init__(self, runner: Runner, clock: Clock, transcript: Transcript) -> None:
        self.runner, self.transcript, self._clock = runner, transcript, clock
        self.terminal = Terminal()
        self.trouble = ""  # why Python never started
        self._request: PlayRequest | None = None
        self._typed_ahead = deque[tuple[str, int]]()
        self._unshown = deque[tuple[float, str]]()  # each pause, and what is printed after it
        self._redraw_all()

    @property
    def waiting(self) -> bool:
        """Is the worker running the program?"""
        return self._request is not None and self._request is self.runner.request

    @property
    def finished_output(self) -> Output | None:
        """The output, once the console has shown all of it."""
        return None if self.waiting or self._unshown else self.transcript.output

    @property
    def alive(self) -> bool:
        """Is the program running, pausing or asking?"""
        output = self.transcript.output
        asks = output is not None and output["asks"] and not self.transcript.stopped
        return self.waiting or bool(self._unshown) or asks

    def switch_to(self, transcript: Transcript) -> "ConsoleRun":
        """The console for other work. This run is left as a reload would leave it."""
        if self.waiting:
            self.runner.stop()
        self._unshown = deque()
        return ConsoleRun(self.runner, self._clock, transcript)

    def start(
        self,
        code: str = "",
        files: dict[str, str] | None = None,
        challenge: str = "",
        game: str = "",
    ) -> None:
        self._unshown, self._typed_ahead = deque(), deque()
        self.terminal, self.transcript.output, self.transcript.stopped = Terminal(), None, False
        run = Run(
            code=code,
            files=files or {},
            challenge=challenge,
            game=game,
            seed=fresh_seed(),
            began=self._clock.now(),
            typed=[],
        )
        self.transcript.run = run
        self._ask(run)

    def type(self, line: str) -> None:
        """A line that is typed while the program is busy waits for its next input()."""
        run = self.transcript.run
        if run is None or not self.alive:
            return
        if len(line) > LONGEST_LINE:
            raise Refusal(
                ngettext(
                    "A typed line can have at most {n} character.",
                    "A typed line can have at most {n} characters.",
                    LONGEST_LINE,
                )
            )
        if len(run["typed"]) + len(self._typed_ahead) + self.waiting >= MOST_LINES_TYPED:
            raise Refusal(
                ngettext(
                    "You can type at most {n} line in one run. Run the program again.",
                    "You can type at most {n} lines in one run. Run the program again.",
                    MOST_LINES_TYPED,
                )
            )
        self._typed_ahead.append((line, self._clock.now()))
        self._hand_over_a_line()

    def stop(self) -> None:
        if not self.alive:
            return
        if self.waiting:
            self.runner.stop()
        if self._unshown and (output := self.transcript.output):
            unseen = sum(len(text) for _seconds, text in self._unshown)
            output["printed"][-1] = output["printed"][-1][: len(output["printed"][-1]) - unseen]
            output.pop("failure", None)
        self._unshown, self._typed_ahead, self.transcript.stopped = deque(), deque(), True

    def skip_pauses(self) -> None:
        self.terminal.write("".join(text for _seconds, text in self._unshown))
        self._unshown = deque()

    def _hand_over_a_line(self) -> None:
        run = self.transcript.run
        if run and self._typed_ahead and self.finished_output and self.alive:
            line = self._typed_ahead.popleft()
            self.terminal.echo(line[0])
            self._ask(run | {"typed": [*run["typed"], line]})

    def _ask(self, run: Run) -> None:
        self.trouble = ""
        self._request = PlayRequest(run, lambda output: self._take(run, output), self._give_up)
        self.runner.ask(self._request)

    def _give_up(self, why: Verdict) -> None:
        """The line that was typed is forgotten, so it can be typed again."""
        self.trouble = why["sentence"]
        self._redraw_all()

    def _take(self, run: Run, output: Output) -> None:
        before = self.transcript.output["printed"] if self.transcript.output else []
        output["printed"] = output["printed"] or [*before, ""]  # Python ended before it could say
        *earlier, latest = output["printed"]
        self.transcript.run, self.transcript.output = run, output
        if earlier != before:  # the program didn't repeat itself, so show what it really did
            self._redraw_all()
            return
        starts, seconds = zip((0, 0.0), *sorted(output["pauses"]), strict=True)
        texts = [latest[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
        self._unshown = deque(zip(seconds, texts, strict=True))
        self._show_next(self._unshown)

    def _show_next(self, unshown: deque[tuple[float, str]]) -> None:
        if unshown is not self._unshown:  # the run was stopped or started again during the pause
            return
        self.terminal.write(unshown.popleft()[1])
        if unshown:
            self.runner.wait(unshown[0][0], lambda: self._show_next(unshown))
        else:
            self._hand_over_a_line()

    def _redraw_all(self) -> None:
        run, output = self.transcript.run, self.transcript.output
        typed = [line for line, _time in run["typed"]] if run else []
        self.terminal = replay(output["printed"] if output else [], typed)
