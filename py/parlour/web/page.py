"""What every page does: run a handler, report what went wrong, redraw, and keep the focus."""

import traceback
from collections.abc import Callable
from typing import Any, TypeVar

import js
from pyodide.ffi import create_once_callable, create_proxy
from pyscript import document, window

from parlour.storage.records import Folder, settings_in
from parlour.storage.store import PREFIX, Store
from parlour.web import dom
from parlour.web.dom import Element, closest, el
from parlour.web.localstorage import LocalStorage

_Handler = TypeVar("_Handler", bound=Callable[[Element], None])

_disk = LocalStorage()
store = Store(_disk)
settings = settings_in(store)

_SLICE = 0.01  # seconds

_painters: list[Callable[[], None]] = []
_to_focus: list[str] = []


def listen(target: Element, kind: str, listener: Callable[[Any], object]) -> None:
    """A plain listener, with no redraw. It is never freed, so bind each only once."""
    target.addEventListener(kind, create_proxy(listener))


def on(kind: str, id: str, within: str = "*") -> Callable[[_Handler], _Handler]:
    """Make the function an element's handler. It gets the target, or its closest `within`."""

    def bind(handler: _Handler) -> _Handler:
        def listener(event: Any) -> None:
            if kind == "submit":
                event.preventDefault()
            if (target := closest(event.target, within)) is not None:
                act(lambda: handler(target), near=target)

        listen(el(id), kind, listener)
        return handler

    return bind


def redraw_on(kind: str, id: str) -> None:
    """For a control whose own value is the state."""
    on(kind, id)(lambda _: None)


def painter(draw: Callable[[], None]) -> Callable[[], None]:
    """Have the function draw from state after every action, in the order of these calls."""
    _painters.append(draw)
    return draw


def act(action: Callable[[], object], near: Element | None = None) -> None:
    """Do something, then redraw. A refusal is said in the note that is `near`, if there is one."""
    _disk.look_again()
    holder = closest(near, "[data-note]") if near is not None else None
    note = holder.dataset.note if holder is not None else "status"
    try:
        if holder is not None:
            el(note).replaceChildren()
        refusal = _refusal_of(action)
        region = closest(document.activeElement, "dialog, section")
        _draw()
        if refusal:
            dom.say(refusal, note)
        while _to_focus:
            el(_to_focus.pop()).focus()
        _keep_focus(region)
    except Exception:
        js.console.error(traceback.format_exc())
        el("crash-notice").hidden = False


def then_focus(id: str) -> None:
    """Move the focus after the redraw, which may be what shows the control."""
    _to_focus.append(id)


def later(action: Callable[[], object]) -> None:
    """Act once the browser has had a turn. Long jobs go in slices, so the page stays alive."""
    js.setTimeout(create_once_callable(lambda: act(action)), 0)


def redraw_soon() -> None:
    """One redraw serves any number of requests, such as a burst of changes in another tab."""
    if dom.stale("redraw", "due"):
        later(lambda: dom.stale("redraw", "done"))


def has_loaded(folder: Folder[Any]) -> bool:
    """Read a slice of a folder that may hold thousands of games, and come back for the rest."""
    loaded = folder.load(_SLICE)
    if not loaded:
        redraw_soon()
    return loaded


def start() -> None:
    """Draw the saved state, and tell the loader. An exception here is the loader's to report."""
    _draw()
    document.documentElement.dataset.state = "ready"


def _refusal_of(action: Callable[[], object]) -> str:
    try:
        action()
    except ValueError as refusal:
        return str(refusal)
    return ""


def _draw() -> None:
    for draw in _painters:
        draw()


def _keep_focus(region: Element | None) -> None:
    """If the focused control has gone, go to its region's main control, or to its heading."""
    active = document.activeElement
    if region is None or (active != document.body and dom.is_there(active)):
        return
    for candidate in (*region.querySelectorAll("[data-main], h2"), el("title")):
        if dom.is_there(candidate):
            if candidate.tagName in ("H1", "H2"):
                candidate.tabIndex = -1
            candidate.focus()
            return


def _other_tab_saved(event: Any) -> None:
    key = event.key if isinstance(event.key, str) else None  # null when everything was cleared
    if key is None or key.startswith(PREFIX):
        _disk.look_again()
        store.forget(key)
        redraw_soon()


listen(window, "storage", _other_tab_saved)
# A page that the Back button restores has slept through other pages' changes.
listen(window, "pageshow", lambda event: act(store.forget) if event.persisted else None)
