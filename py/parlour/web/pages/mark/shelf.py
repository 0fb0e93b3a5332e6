"""All of a teacher's sheets: listing them, filing hand-ins on them, and removing things."""

from collections.abc import Iterator
from contextlib import suppress

from parlour.language import _
from parlour.storage.classwork import HAND_IN
from parlour.storage.keys import desk_of
from parlour.storage.sheets import SHEET, SheetLabel
from parlour.teaching import handins, rows
from parlour.teaching.handins import HandIn
from parlour.teaching.sheet import Sheet, fold_class, name_sheet
from parlour.text import Refusal
from parlour.web.common.visit import Visit
from parlour.web.pages.mark.draft import Removal


class SheetShelf:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._labels = visit, visit.desk().records(SHEET)
        self._sheets: dict[str, Sheet] = {}

    def list_labels(self) -> dict[str, SheetLabel]:
        """By id, class by class, and in the order in which they were begun."""
        labels = self._labels.all()
        order = sorted(
            labels, key=lambda id: (rows.sort_key(labels[id].class_name), labels[id].time)
        )
        return {id: labels[id] for id in order}

    def find_newest(self) -> str:
        labels = self._labels.all()
        return max(labels, key=lambda id: labels[id].time, default="")

    def open(self, id: str) -> Sheet:
        if id not in self._sheets:
            self._sheets[id] = Sheet(self._visit.desk, id)
        return self._sheets[id]

    def read_class(self, class_name: str) -> list[Sheet]:
        """Every sheet of one class, read in full."""
        labels, sheets = self.list_labels(), []
        for id in labels:
            if fold_class(labels[id].class_name) == fold_class(class_name):
                sheets.append(sheet := self.open(id))
                list(sheet.read())
                sheet.arrange()
        return sheets

    def file(self, hand_in: HandIn) -> None:
        """If it can't be stored, it is still on its sheet until the page is closed."""
        if not self.open(name_sheet(hand_in)).add(hand_in, self._visit.clock.now()):
            raise Refusal(_("There is no room to store it in this browser."))

    def file_loose_hand_ins(self) -> Iterator[None]:
        """Format version 1 kept hand-ins with no sheet. Each goes once it is safely on one."""
        loose = self._visit.desk().records(HAND_IN)
        for id, letters in loose.all().items():
            with suppress(Refusal):
                self.file(handins.read_link(letters))
                loose.remove(id)
            yield

    def list_keys(self, sheet: Sheet) -> list[str]:
        on_desk = [key for key in self._visit.store.list_keys() if desk_of(key) == sheet.desk_name]
        return [self._labels.key_of(sheet.id), *on_desk]

    def remove(self, name: str, sheet: Sheet, keys: list[str]) -> Removal:
        store = self._visit.store
        texts = {key: text for key in keys if (text := store.read(key)) is not None}
        for key in texts:
            store.write(key, None)
        store.forget()
        return Removal(name, sheet.id, texts)

    def undo(self, removal: Removal) -> None:
        """A record that has been made again since then stays as it is."""
        store = self._visit.store
        for key, text in removal.texts.items():
            if store.read(key) is None:
                store.write(key, text)
        store.forget()
