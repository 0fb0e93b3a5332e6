"""What the parts of this page share."""

from dataclasses import dataclass

from pyscript import document

from parlour.higherlower import rules, saves
from parlour.higherlower.scores import Record
from parlour.storage.games import Shelf
from parlour.web import dom, page

MODE = "higherlower"


def is_over(record: Record) -> bool:
    return rules.outcome(record) != rules.PLAYING


@dataclass
class Replay:
    """A replay is this tab's own business, and is never stored."""

    record: Record | None = None
    step: int = 0

    def start(self, record: Record | None) -> None:
        """None stops it."""
        self.record, self.step = record, 0

    def game(self) -> rules.Game | None:
        """The game as far as it has been replayed."""
        return rules.rewind(self.record, self.step) if self.record else None


shelf = Shelf(page.store, MODE, saves.pack, saves.unpack, is_over)
replay = Replay()


def unfinished() -> Record | None:
    record = shelf.current()
    return record if record and not is_over(record) else None


def go_to_table(button: str) -> None:
    """A game or a replay is starting: show it, and focus the button for its first move."""
    dom.bring_into_view("felt")
    if document.activeElement != dom.el("name"):  # or the rest of the name would make moves
        page.then_focus(button)
