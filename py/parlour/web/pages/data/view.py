"""Drawing the counts, what didn't fit, and what can't be opened."""

from itertools import islice

from parlour.language import _, ngettext
from parlour.storage.restore import describe
from parlour.storage.versions import Version
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.data import words
from parlour.web.pages.data.state import YourData

_MOST_FAULTS = 50


def draw(screen: Screen, state: YourData) -> None:
    def total(row: tuple[str, str]) -> Element:
        return screen.clone("total-template", kind=row[0], count=row[1])

    screen.fill("totals", words.totals(state.counts), total)
    if said := state.notes.get("status"):
        screen.say("status", said)
    screen.set("shortcuts", "checked", state.shortcuts)
    _draw_left_out(screen, state)
    _draw_pupils(screen, state)
    _draw_faults(screen, state)


def _draw_pupils(screen: Screen, state: YourData) -> None:
    def row(pupil: tuple[str, str, str]) -> Element:
        id, name, lesson = pupil
        label = _("Delete {name}", name=f"{name}, {lesson}")
        return screen.row("pupil-template", id, label, name=name, lesson=lesson)

    pupils = [(id, pupil.name, words.name_lesson(pupil)) for id, pupil in state.pupils.items()]
    screen.show("pupils-panel", pupils)
    screen.sync_children("pupils", sorted(pupils, key=lambda pupil: pupil[1:]), row)


def _draw_left_out(screen: Screen, state: YourData) -> None:
    def row(numbered: tuple[int, Version]) -> Element:
        place, version = numbered
        name = describe(version)
        row = screen.row("left-out-template", place, _("Download {name}", name=name), name=name)
        row.querySelector("button").hidden = not version.kind.file(version.record)
        return row

    screen.show("left-out-panel", state.left_out)
    screen.fill("left-out", list(enumerate(state.left_out)), row)


def _draw_faults(screen: Screen, state: YourData) -> None:
    def row(fault: tuple[str, str]) -> Element:
        return screen.clone("fault-template", key=fault[0], why=words.name_fault(fault[1]))

    faults = sorted(islice(state.faults.items(), _MOST_FAULTS))
    more = len(state.faults) - len(faults)
    screen.show("unreadable-panel", faults)
    screen.fill("unreadable", faults, row)
    screen.text("more-unreadable", ngettext("And {n} more.", "And {n} more.", more) if more else "")
