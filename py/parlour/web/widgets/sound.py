"""Quiet sounds and vibration, behind one switch that starts off."""

from functools import cache
from typing import Any

import js
from pyscript.ffi import to_js

from parlour.web.browser.screen import Screen
from parlour.web.common.draft import Draft
from parlour.web.common.page import Page
from parlour.web.common.state import State

# Each cue is a tune, in hertz, and how long the phone shakes, in milliseconds.
_CUES = {
    "tap": ((440,), 10),
    "right": ((659, 880), 15),
    "wrong": ((247, 196), 60),
    "bank": ((784, 988, 1175), 25),
    "won": ((523, 659, 784, 1047), 40),
    "shake": ((196, 233, 196, 392), 40),
}
_BEAT, _RING, _LOUDNESS = 0.08, 0.25, 0.06  # seconds between notes, seconds of each, and out of 1


def bind(page: Page[Any]) -> None:
    def switch(on: bool) -> None:
        page.state.visit.settings.put("sound", "on" if on else "off")
        play(page.state, "tap")

    page.ticked("sound", switch)


def draw(screen: Screen, state: State[Draft]) -> None:
    screen.show("sound-switch", not state.broken)  # it stays hidden until Python is up
    screen.set("sound", "checked", _is_on(state))


def play(state: State[Draft], cue: str) -> None:
    """Call it after a press: a browser lets a page make a sound only in answer to one."""
    if not _is_on(state):
        return
    tune, shaking = _CUES[cue]
    audio = _audio()
    audio.resume()  # a phone suspends it whenever its screen goes off
    for beat, pitch in enumerate(tune, start=1):
        start = audio.currentTime + beat * _BEAT
        note = js.OscillatorNode.new(audio, to_js({"type": "triangle", "frequency": pitch}))
        volume = audio.createGain()
        volume.gain.setValueAtTime(_LOUDNESS, start)
        volume.gain.exponentialRampToValueAtTime(0.001, start + _RING)
        note.connect(volume).connect(audio.destination)
        note.start(start)
        note.stop(start + _RING)
    if hasattr(js.navigator, "vibrate"):  # Safari and Firefox have none
        js.navigator.vibrate(shaking)


def _is_on(state: State[Draft]) -> bool:
    return state.visit.settings.get("sound") == "on"


@cache
def _audio() -> Any:
    return js.AudioContext.new()
