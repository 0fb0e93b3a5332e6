"""Running learners' code in scripts/worker.js. Needs parts/labkit.html.

After each verdict the worker is replaced, so that a fresh Python is ready for the next.
"""

import json
from collections.abc import Callable
from typing import Any

import js
from pyscript import document
from pyscript.ffi import to_js

from parlour.lab import verdict
from parlour.lab.verdict import TIME_LIMIT, Verdict
from parlour.language import N_, _
from parlour.web.browser.listeners import Listeners
from parlour.web.judgement.requests import JudgeRequest, Request, Runner, may_share_python

_RETRY_AFTER = 20_000  # milliseconds without progress before Retry is offered
_LONGEST_PAUSE = 24 * 60 * 60  # seconds. A browser's timer fires at once if it is set far longer.
_NO_PYTHON = {
    "failed": N_("The lab's Python couldn't be started. Check your connection, and run again."),
    "no memory": N_(
        "There isn't enough memory to start the lab's Python. Close some tabs, and run again."
    ),
}


def find_in_kit(part: str) -> str:
    return str(
        js.URL.new(document.getElementById("kit").getAttribute(f"data-{part}"), document.URL)
    )


class WorkerRunner(Runner):
    def __init__(self, act: Callable[[Callable[[], object]], object]) -> None:
        """`act` does something and then redraws the page."""
        self._act, self._listeners = act, Listeners()
        self._worker: Any = None
        self._unsent: Request | None = None  # it waits for Python to start
        self._sent: list[Request] = []  # to this worker
        self._pauses = Listeners()
        parts = ("kit", "runtime", "parlour", "decoding")
        self._options = {part: find_in_kit(part) for part in parts} | {
            "bytes": int(document.getElementById("kit").dataset.bytes),
            "fallback": document.documentElement.hasAttribute("data-fallback"),
            "language": js.chosenLanguage,
            "seconds": TIME_LIMIT - 1,  # so that the judge can still say where the code was
        }
        # Unlike one loaded from its address, a worker made from a blob is under the page's policy.
        source = to_js([f"import {json.dumps(find_in_kit('worker'))};"])
        script = js.Blob.new(source, to_js({"type": "text/javascript"}))
        self._script = js.URL.createObjectURL(script)
        self._start_worker()

    def retry(self) -> None:
        self._start_worker(cache="reload")  # the cache may hold the very download that is stuck

    def stop(self) -> None:
        is_judging = any(isinstance(each, JudgeRequest) for each in self._sent)
        if self._is_busy or is_judging:
            self._start_worker()
        self.request = self._unsent = None

    def start_afresh(self) -> None:
        if self._sent:
            self._start_worker()
        self.request = self._unsent = None

    def wait(self, seconds: float, then: Callable[[], object]) -> None:
        self._pauses.later(
            lambda: self._act(then), int(1000 * min(max(seconds, 0), _LONGEST_PAUSE))
        )

    def close(self) -> None:
        self._pauses.stop()
        self._end_worker()
        js.URL.revokeObjectURL(self._script)

    @property
    def _is_busy(self) -> bool:
        return bool(self._sent) and self._sent[-1] is self.request

    def _run(self, request: Request) -> None:
        if self._worker is None or self._is_busy or not may_share_python(self._sent, request):
            self._start_worker()
        self._unsent = request
        self._send()

    def _refuse(self, request: Request, refusal: Verdict) -> None:
        def answer() -> None:
            if self.request is request:
                self.request = None
                self._act(lambda: request.take_miss(refusal))

        self._listeners.later(answer, 0)

    def _start_worker(self, cache: str = "default") -> None:
        self._end_worker()
        channel, self._listeners = js.MessageChannel.new(), Listeners()
        self._worker = js.Worker.new(self._script, to_js({"type": "module"}))
        self._worker.postMessage(to_js(self._options | {"cache": cache}), to_js([channel.port2]))
        self._port = channel.port1
        self._listeners.listen(self._port, "message", lambda event: self._on_message(event.data))
        self._listeners.listen(self._worker, "error", self._on_error)
        self._port.start()
        self._note_progress(0)

    def _end_worker(self) -> None:
        if self._worker is not None:
            self._listeners.stop()
            self._worker.terminate()
            self._port.close()
        self._worker, self._sent = None, []

    def _send(self) -> None:
        def give_up() -> None:
            if self.request is request:
                self._on_program_message("late")

        if (request := self._unsent) and self.fetched is None:
            self._sent.append(request)
            self._unsent = None
            self._port.postMessage(request.as_json())
            self._listeners.later(give_up, TIME_LIMIT * 1000)

    def _note_progress(self, fetched: int | None) -> None:
        def stall() -> None:
            if self.fetched == fetched:
                self.stalled = True
                self._redraw()

        self.fetched, self.stalled = fetched, False
        if fetched is not None:
            self._listeners.later(stall, _RETRY_AFTER)

    def _on_message(self, message: Any) -> None:
        """Code is sent only after Python starts, so a program can't fake a failure to start."""
        if self.fetched is None:
            self._on_program_message(message)
        elif message in _NO_PYTHON:
            self._fail(_NO_PYTHON[message])
        elif message != self.fetched:
            self._note_progress(None if message == "ready" else message)
            self._send()
            self._redraw()

    def _on_program_message(self, message: object) -> None:
        request = self.request
        if request is None or not self._is_busy:
            return
        self.request, ended = None, message in ("late", "crashed")
        if ended or (isinstance(request, JudgeRequest) and request.replay is None):
            self._start_worker()
        if ended:
            miss = verdict.out_of_time(TIME_LIMIT) if message == "late" else verdict.cut_short()
            self._act(lambda: request.take_miss(miss))
        else:
            self._act(lambda: request.take_reply(message))

    def _on_error(self, event: Any) -> None:
        event.preventDefault()
        if self.fetched is not None:  # its script didn't load
            self._fail(_NO_PYTHON["failed"])

    def _fail(self, why: str) -> None:
        """A Python that wouldn't start is tried again only when it is next asked for."""
        request, self.request, self._unsent = self.request, None, None
        self._end_worker()
        if request:
            self._act(lambda: request.failed({"met": False, "sentence": _(why)}))

    def _redraw(self) -> None:
        if self.request:
            self._act(lambda: None)
