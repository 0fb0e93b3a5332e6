"""The browser's localStorage, as the Disk that storage.py asks for."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

import js
from pyodide.ffi import JsException


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise OSError(str(error)) from None


class LocalStorage:
    """Even to look at `localStorage` may throw, so each method looks afresh."""

    def __init__(self) -> None:
        self._seen: dict[str, str | None] = {}

    def look_again(self) -> None:
        """Call this before each action. Within one, each key is read only once."""
        self._seen.clear()

    def keys(self) -> list[str]:
        with _as_os_error():
            # One long string crosses from JavaScript far quicker than thousands of short ones.
            return list(json.loads(js.JSON.stringify(js.Object.keys(js.localStorage))))

    def read(self, key: str) -> str | None:
        if key not in self._seen:
            with _as_os_error():
                text = js.localStorage.getItem(key)
            self._seen[key] = text if isinstance(text, str) else None
        return self._seen[key]

    def write(self, key: str, text: str | None) -> None:
        with _as_os_error():
            if text is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, text)
        self._seen[key] = text
