"""Which dialog is open, and the question that may be waiting on top of it."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.web.common.notes import STATUS, Notes


class Question(NamedTuple):
    words: str
    verb: str  # on the button that confirms
    action: Callable[[], object]
    still_applies: Callable[[], bool]


class Dialogs:
    def __init__(self, notes: Notes) -> None:
        self.showing = ""  # the id of the open <dialog>
        self.question: Question | None = None
        self._notes = notes

    @property
    def on_top(self) -> str:
        """The id of the <dialog> that the player is looking at, if any."""
        return "confirm" if self.question else self.showing

    def open(self, id: str) -> None:
        """It opens without the notes that it showed last time."""
        self.showing = id
        self._notes.clear(but=STATUS)

    def close(self) -> None:
        """Close whichever is on top: the question, or the dialog."""
        if self.question:
            self.question = None
        else:
            self.showing = ""

    def return_to(self, id: str) -> None:
        """Back or Forward has come to an entry with this dialog open or, with "", with none."""
        self.showing, self.question = id, None

    def ask(
        self,
        words: str,
        verb: str,
        action: Callable[[], object],
        about: Callable[[], object] = lambda: None,
    ) -> None:
        """Do the action only if the player confirms.

        `about` gives the thing that is asked about. If another tab changes it, the question goes.
        """
        subject = about()
        self.question = Question(words, verb, action, lambda: about() == subject)

    def confirm(self) -> None:
        question, self.question = self.question, None
        if question:
            question.action()

    def drop_stale_question(self) -> None:
        if self.question and not self.question.still_applies():
            self.question = None
