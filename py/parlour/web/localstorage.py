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

    def keys(self) -> list[str]:
        with _as_os_error():
            # One long string crosses from JavaScript far quicker than thousands of short ones.
            return list(json.loads(js.JSON.stringify(js.Object.keys(js.localStorage))))

    def read(self, key: str) -> str | None:
        with _as_os_error():
            text = js.localStorage.getItem(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        with _as_os_error():
            if text is None:
                js.localStorage.removeItem(key)
            else:
                js.localStorage.setItem(key, text)
