"""The browser's localStorage or sessionStorage, as the Disk that a Store asks for."""

import json
from functools import cached_property
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from parlour.storage.games import SEED
from parlour.storage.keys import kind_of
from parlour.storage.kind import SETTING


class WebStorage:
    """Make one for the whole visit."""

    def __init__(self, name: str) -> None:
        self._name = name
        # Copying long text from JavaScript is slow, so a key is read only once in each event.
        self._seen: dict[str, str | None] = {}
        self._look_again = create_proxy(self._seen.clear)

    @cached_property
    def _storage(self) -> Any:
        return getattr(js, self._name)  # which throws where storage is forbidden

    def keys(self) -> list[str]:
        try:
            # One long string crosses from JavaScript far quicker than thousands of short ones.
            return list(json.loads(js.JSON.stringify(js.Object.keys(self._storage))))
        except JsException as error:
            raise OSError(str(error)) from None

    def read_many(self, keys: list[str]) -> dict[str, str]:
        try:
            wanted = js.JSON.parse(json.dumps(keys))
            return dict(json.loads(js.JSON.stringify(self._storage, wanted)))
        except JsException as error:
            raise OSError(str(error)) from None

    def read(self, key: str) -> str | None:
        if key not in self._seen:
            text = self._call("getItem", key)
            self._see(key, text if isinstance(text, str) else None)
        return self._seen[key]

    def write(self, key: str, text: str | None) -> None:
        if text is None:
            self._call("removeItem", key)
        else:
            self._call("setItem", key, text)
        self._see(key, text)

    def _see(self, key: str, text: str | None) -> None:
        if not self._seen:
            js.window.queueMicrotask(self._look_again)
        self._seen[key] = text

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            return getattr(self._storage, method)(*arguments)
        except JsException as error:
            raise OSError(str(error)) from None


class LastingStorage(WebStorage):
    """localStorage. With the first work that is saved, it asks the browser never to clear it."""

    def __init__(self) -> None:
        super().__init__("localStorage")
        self._asked = False

    def write(self, key: str, text: str | None) -> None:
        super().write(key, text)
        # Firefox puts the request to the player, so someone who is only looking is not asked.
        if text and not self._asked and kind_of(key) not in (SETTING.name, SEED.name):
            self._asked = True
            manager: Any = getattr(js.navigator, "storage", None)  # there is none without HTTPS
            if hasattr(manager, "persist"):
                manager.persist()
