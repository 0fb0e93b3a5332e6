"""Running a learner's code. Each run gets a worker of its own, and the next is kept warm."""

import json
from typing import Any

import js
from pyscript.ffi import to_js

from parlour.lab import verdict
from parlour.lab.verdict import Verdict
from parlour.web.browser.listeners import Listeners
from parlour.web.page import Page
from parlour.web.pages.lab.state import Lab, Run

_NO_PYTHON = "The lab's Python couldn't be started. Check your connection, and run again."


class Runner:
    def __init__(self, page: Page[Lab], addresses: dict[str, str]) -> None:
        self._page, self._addresses = page, addresses
        # Unlike one loaded from its address, a worker made from a blob is under the page's policy.
        source = to_js([f"import {json.dumps(addresses['worker'])};"])
        self._script = js.URL.createObjectURL(
            js.Blob.new(source, to_js({"type": "text/javascript"}))
        )
        self._worker: Any = None
        self._ready = False
        self._run: Run | None = None  # what the worker has been given
        self._hire()

    def keep_up(self, run: Run | None) -> None:
        """Stop whatever is running that isn't this, and start this as soon as can be."""
        if self._run not in (None, run) or (run and self._worker is None):
            self._hire()
        if run and self._ready and self._run is None:
            self._run = run
            self._port.postMessage(to_js([run.challenge, run.code]))
            late = verdict.out_of_time(verdict.TIME_LIMIT)
            self._listeners.later(lambda: self._finish(late), verdict.TIME_LIMIT * 1000)

    def close(self) -> None:
        self._dismiss()
        js.URL.revokeObjectURL(self._script)

    def _hire(self) -> None:
        self._dismiss()
        channel, self._listeners = js.MessageChannel.new(), Listeners()
        self._worker = js.Worker.new(self._script, to_js({"type": "module"}))
        self._worker.postMessage(to_js(self._addresses), to_js([channel.port2]))
        self._port = channel.port1
        self._listeners.listen(self._port, "message", lambda event: self._hear(event.data))
        self._listeners.listen(self._worker, "error", self._hear_error)
        self._port.start()

    def _dismiss(self) -> None:
        if self._worker is not None:
            self._listeners.stop()
            self._worker.terminate()
            self._port.close()
        self._worker, self._ready, self._run = None, False, None

    def _hear(self, message: str) -> None:
        if message == "ready":
            self._ready = True
            self.keep_up(self._page.state.run)
        elif message == "failed":
            self._dismiss()  # the next run tries again
            self._finish({"met": False, "sentence": _NO_PYTHON})
        else:
            self._finish(verdict.cut_short() if message == "crashed" else json.loads(message))

    def _hear_error(self, event: Any) -> None:
        event.preventDefault()
        if not self._ready:  # its script didn't load
            self._hear("failed")

    def _finish(self, found: Verdict) -> None:
        if self._page.state.run:
            self._page.act(lambda: self._page.state.finish(found))
