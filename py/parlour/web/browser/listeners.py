"""Listeners, timers and promises that can all be stopped at once, and then hold no memory."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from parlour.web.browser.dom import Element


class Listeners:
    def __init__(self) -> None:
        self._listeners: list[tuple[Element, str, Any]] = []
        self._timers: dict[int, Any] = {}
        self._stopped = False

    def listen(self, target: Element, event_type: str, listener: Callable[[Any], object]) -> None:
        proxy = create_proxy(listener)
        target.addEventListener(event_type, proxy)
        self._listeners.append((target, event_type, proxy))

    def later(self, action: Callable[[], object], milliseconds: int = 0) -> None:
        def ring() -> None:
            del self._timers[timer]
            action()

        proxy = create_once_callable(ring)
        timer = js.setTimeout(proxy, milliseconds)
        self._timers[timer] = proxy

    def after(self, promise: Any, then: Callable[[Any], object]) -> None:
        """Call back with the promise once it has a `result()` or an `exception()`."""
        promise.add_done_callback(lambda done: done.exception() if self._stopped else then(done))

    def stop(self) -> None:
        self._stopped = True
        for target, event_type, proxy in self._listeners:
            target.removeEventListener(event_type, proxy)
            proxy.destroy()
        for timer, proxy in self._timers.items():
            js.clearTimeout(timer)
            proxy.destroy()
        self._listeners.clear()
        self._timers.clear()
