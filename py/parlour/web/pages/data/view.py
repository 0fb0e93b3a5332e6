"""Drawing the counts, what didn't fit, and what can't be opened."""

from itertools import islice

from parlour.language import _, ngettext
from parlour.storage.merging import StoredRecord
from parlour.storage.restore import describe
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.data import words
from parlour.web.pages.data.state import YourData

_MOST_UNREADABLE = 50


def draw(screen: Screen, state: YourData) -> None:
    def total(row: tuple[str, str]) -> Element:
        return screen.clone("total-template", kind=row[0], count=row[1])

    screen.fill("totals", words.totals(state.counts), total)
    if said := state.notes.get("status"):
        screen.say("status", said)
    screen.set("shortcuts", "checked", state.shortcuts)
    _draw_left_out(screen, state)
    _draw_pupils(screen, state)
    _draw_unreadable(screen, state)


def _draw_pupils(screen: Screen, state: YourData) -> None:
    def row(pupil: tuple[str, str, str]) -> Element:
        id, name, lesson = pupil
        label = _("Delete {name}", name=f"{name}, {lesson}")
        return screen.row("pupil-template", id, label, name=name, lesson=lesson)

    pupils = [(id, pupil.name, words.name_lesson(pupil)) for id, pupil in state.pupils.items()]
    screen.show("pupils-panel", pupils)
    screen.sync_children("pupils", sorted(pupils, key=lambda pupil: pupil[1:]), row)


def _draw_left_out(screen: Screen, state: YourData) -> None:
    def row(numbered: tuple[int, StoredRecord]) -> Element:
        place, stored = numbered
        name = describe(stored)
        row = screen.row("left-out-template", place, _("Download {name}", name=name), name=name)
        row.querySelector("button").hidden = not stored.kind.as_file(stored.record)
        return row

    screen.show("left-out-panel", state.left_out)
    screen.fill("left-out", list(enumerate(state.left_out)), row)


def _draw_unreadable(screen: Screen, state: YourData) -> None:
    def row(entry: tuple[str, str]) -> Element:
        return screen.clone("fault-template", key=entry[0], why=words.name_reason(entry[1]))

    entries = sorted(islice(state.unreadable.items(), _MOST_UNREADABLE))
    more = len(state.unreadable) - len(entries)
    screen.show("unreadable-panel", entries)
    screen.fill("unreadable", entries, row)
    screen.text("more-unreadable", ngettext("And {n} more.", "And {n} more.", more) if more else "")
