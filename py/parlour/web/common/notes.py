"""The short sentences that a page shows after an action, such as a refusal or "Copied."."""

from itertools import count
from typing import NamedTuple

STATUS = "status"  # the id of the page's main place for a note


class Note(NamedTuple):
    words: str
    serial: int  # so that the same words, said twice, are announced twice


class Notes:
    """A *place* is the id of the element that shows a note. Each place holds one."""

    def __init__(self) -> None:
        self._notes: dict[str, Note] = {}
        self._serials = count()

    def say(self, words: str, place: str = STATUS) -> None:
        self._notes[place] = Note(words, next(self._serials))

    def get(self, place: str) -> Note | None:
        return self._notes.get(place)

    def remove(self, place: str) -> None:
        self._notes.pop(place, None)

    def clear(self, but: str = "") -> None:
        self._notes = {place: note for place, note in self._notes.items() if place == but}
