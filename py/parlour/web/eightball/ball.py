"""Shaking the ball, by button or by shaking the phone, and the tally of what it said."""

import math
from collections import Counter
from typing import Any

from pyscript import window

from parlour.eightball.magic import Magic
from parlour.text import plural
from parlour.web import dialogs, dom, page
from parlour.web.dom import Element, el
from parlour.web.eightball.state import lists
from parlour.web.page import on

_JOLT = 22  # m/s², gravity's 9.8 included; walking with the phone stays below it
_JOLTS_IN_A_SHAKE = 3
_SHAKE_SPAN = 700  # milliseconds for those jolts to come in
_REST = 1500  # milliseconds of calm before the next shake, so that the answer can be read

_tally: Counter[str] = Counter()
_jolts: list[float] = []


@on("submit", "ask")
@on("click", "ball-face")
def _shake(_: Element = None) -> None:
    response, category = _ball().shake()
    _tally[category] += 1
    face = dom.clone("answer-template", words=response)
    verdict = dom.clone("verdict-template", response=response, category=category)
    verdict.dataset.kind = category
    verdict.querySelector(".question").textContent = el("question").value.strip()[:300]
    face.dataset.size = verdict.dataset.size = _size(response)
    dom.fill("ball-face", [face])
    dom.fill("status", [verdict])


def _size(response: str) -> str:
    """The answer's length picks the size of its letters, and of the window."""
    if len(response) <= 5:
        return "word"
    if len(response) <= 26 and max(map(len, response.split())) <= 11:
        return "die"
    return "disc" if len(response) <= 90 else "page"


def _feel_motion(event: Any) -> None:
    force = event.accelerationIncludingGravity
    axes = [getattr(force, axis, None) for axis in "xyz"]  # null where there is no sensor
    readings = [axis for axis in axes if isinstance(axis, int | float)]
    if readings:
        dom.show("allow-motion", False)
    if math.hypot(*readings) < _JOLT:
        return
    pause = _REST if len(_jolts) >= _JOLTS_IN_A_SHAKE else _SHAKE_SPAN
    if _jolts and event.timeStamp - _jolts[-1] > pause:
        _jolts.clear()
    _jolts.append(event.timeStamp)
    if len(_jolts) == _JOLTS_IN_A_SHAKE and not dialogs.any_open():
        page.act(_shake)


@on("click", "allow-motion")
def _allow_motion(_: Element) -> None:
    def report(asked: Any) -> None:
        allowed = not asked.exception() and asked.result() == "granted"
        dom.say(
            "Now shake your phone." if allowed else "The browser won't share the phone's motion."
        )

    window.DeviceMotionEvent.requestPermission().add_done_callback(report)


@on("click", "shake-many")
def _shake_many(_: Element) -> None:
    _tally.update(_ball().tally(1000))


@on("click", "reset-tally")
def _reset_tally(_: Element) -> None:
    _tally.clear()


def _ball() -> Magic:
    """The current list's ball. A tally belongs to one list, so any change starts a new one."""
    named = lists.current()
    if dom.stale("tallied list", named.responses):
        _tally.clear()
    return Magic(named.open())


@page.painter
def _draw_tally() -> None:
    if not el("tally-panel").open:
        return
    rows = []
    for category, expected in _ball().expected_shares().items():
        share = _tally[category] / (_tally.total() or 1)
        rows += [
            dom.bar(category.capitalize(), share, f"{_tally[category]:,} · {share:.1%}", category),
            dom.bar("expected", expected, f"{expected:.1%}", "expected"),
        ]
    dom.fill("tally", rows)
    dom.text("tally-total", f"{plural(_tally.total(), 'shake')} of this list.")


page.redraw_on("toggle", "tally-panel")
page.listen(window, "devicemotion", _feel_motion)
# iOS shares motion only after asking, and asks only after a click.
dom.show("allow-motion", hasattr(getattr(window, "DeviceMotionEvent", None), "requestPermission"))
