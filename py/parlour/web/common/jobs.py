"""Slow work, done a little at a time so that the page still answers."""

import time
from collections.abc import Iterator

SLICE = 0.025  # seconds of work before the browser gets to draw and to handle presses


class Jobs:
    """A job is a generator that yields after each short step. True while any is unfinished."""

    def __init__(self) -> None:
        self._running: dict[str, Iterator[None]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, steps: Iterator[None]) -> None:
        """It takes the place of any other job of that name."""
        self._running[name] = steps

    def run_a_slice(self) -> None:
        deadline = time.monotonic() + SLICE
        for name, steps in list(self._running.items()):
            if any(time.monotonic() > deadline for _step in steps):
                return
            if self._running.get(name) is steps:  # or a step has started the job again
                del self._running[name]

    def finish(self, name: str) -> None:
        """Run a job to its end now, if there is one of that name."""
        for _step in self._running.pop(name, ()):
            pass

    def stop_all(self) -> None:
        self._running.clear()
