"""What every page's state has: its notes, its open dialog, its question and the focus."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from parlour.text import Refusal
from parlour.web.visit import Visit

SLICE = 0.01  # seconds of a long job between two turns of the browser


class Said(NamedTuple):
    words: str
    serial: int  # tells it from the same words said before


class Question(NamedTuple):
    words: str
    verb: str
    action: Callable[[], object]
    stands: Callable[[], bool]  # is the thing that it asks about still as it was?


class State:
    """A page without its browser. Whatever the player does goes through `perform`."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.notes: dict[str, Said] = {}  # by the id of the place where each is shown
        self.dialog = ""
        self.question: Question | None = None
        self.focus: Said | None = None
        self.message = ""  # text to share
        self.shortcuts = True
        self.resumed = False  # it opened on a save, which the loading page could not show
        self._serials = count()

    def catch_up(self) -> None:
        """Read what another tab may have changed. A page resets here what that outdates."""

    def settle(self) -> None:
        """The same after an action of the page's own."""
        self.catch_up()

    def work(self) -> bool:
        """Do a slice of any long job, and return whether there is more."""
        return False

    def follow(self, fragment: str) -> None:
        """Open what came after the # in a link."""
        raise Refusal("This link is broken: it holds nothing that this page can open.")

    def refresh(self) -> None:
        self.catch_up()
        self.shortcuts = self.visit.settings.get("shortcuts") != "off"
        if self.question and not self.question.stands():
            self.question = None

    def perform(self, action: Callable[[], object], place: str = "status") -> None:
        """Do something. A refusal becomes the note in `place`; any other exception is a bug."""
        self.refresh()
        self.notes.pop(place, None)
        try:
            action()
        except Refusal as refusal:
            self.say(str(refusal), place)
        self.settle()

    def say(self, words: str, place: str = "status") -> None:
        self.notes[place] = Said(words, next(self._serials))

    def focus_on(self, id: str) -> None:
        self.focus = Said(id, next(self._serials))

    def open(self, dialog: str) -> None:
        self.dialog = dialog
        self.notes.clear()

    def close(self) -> None:
        """Close whichever is on top: the question, or the dialog."""
        if self.question:
            self.question = None
        else:
            self.dialog = ""

    def ask(
        self,
        words: str,
        verb: str,
        action: Callable[[], object],
        about: Callable[[], object] = lambda: None,
    ) -> None:
        """Do it only if the player confirms. If what `about` gives changes, the question goes."""
        subject = about()
        self.question = Question(words, verb, action, lambda: about() == subject)

    def confirm(self) -> None:
        question, self.question = self.question, None
        if question:
            question.action()

    def share(self, message: str) -> None:
        self.message = message
        self.open("message-dialog")
