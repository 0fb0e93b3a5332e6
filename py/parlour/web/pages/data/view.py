"""Drawing the counts, what didn't fit, and what can't be opened."""

from itertools import islice

from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.data import words
from parlour.web.pages.data.state import YourData

_COUNTED = ("list", "higherlower", "oddball", "plan", "program")
_MOST_FAULTS = 50


def draw(screen: Screen, state: YourData) -> None:
    counts = state.counts
    for kind in _COUNTED:
        screen.text(f"{kind}-count", f"{counts[kind]:,}")
    if said := state.notes.get("status"):
        screen.say("status", said)
    screen.show("keep", state.kept is False)
    screen.set("shortcuts", "checked", state.shortcuts)
    _draw_left_out(screen, state)
    _draw_faults(screen, state)


def _draw_left_out(screen: Screen, state: YourData) -> None:
    def row(item: tuple[int, str]) -> Element:
        place, name = item
        row = screen.clone("left-out-template", name=name)
        button = row.querySelector("button")
        button.value, button.ariaLabel = place, f"Download {name}"
        button.hidden = state.left_out[place].kind != "list"
        return row

    screen.show("left-out-panel", state.left_out)
    screen.fill("left-out", list(enumerate(map(words.describe, state.left_out))), row)


def _draw_faults(screen: Screen, state: YourData) -> None:
    faults = sorted(islice(state.faults.items(), _MOST_FAULTS))
    more = len(state.faults) - len(faults)
    screen.show("unreadable-panel", faults)
    screen.fill(
        "unreadable", faults, lambda it: screen.clone("fault-template", key=it[0], why=it[1])
    )
    screen.text("more-unreadable", f"And {more:,} more." if more else "")
