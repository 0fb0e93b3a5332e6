"""The browser's localStorage or sessionStorage, as the Disk that a Store asks for."""

import json
from typing import Any

import js
from pyodide.ffi import JsException


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._methods: dict[str, Any] = {}

    def keys(self) -> list[str]:
        try:
            # One long string crosses from JavaScript far quicker than thousands of short ones.
            return list(json.loads(js.JSON.stringify(js.Object.keys(getattr(js, self._name)))))
        except JsException as error:
            raise OSError(str(error)) from None

    def read(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self._call("removeItem", key)
        else:
            self._call("setItem", key, text)

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            if method not in self._methods:  # slow to look up, and even to look may throw
                self._methods[method] = getattr(getattr(js, self._name), method)
            return self._methods[method](*arguments)
        except JsException as error:
            raise OSError(str(error)) from None
