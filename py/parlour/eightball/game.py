"""The terminal game's loop."""

from pathlib import Path

from parlour.eightball.magic import Magic
from parlour.eightball.menu import Menu, MenuOption
from parlour.eightball.prompts import ask_path, confirm
from parlour.eightball.responses import Responses
from parlour.text import Refusal


class GameLoop:
    """Runs the menu. It starts with the list in `filename`, or else the classic one."""

    def __init__(self, filename: str | Path | None = None) -> None:
        self._running = True
        self._responses = Responses(None)
        self._magic = Magic(self._responses)
        self._menu = Menu()
        self._saved = self._responses.responses
        if filename is not None:
            self._load(filename)

    def run(self) -> None:
        """Do what the player selects, until they exit."""
        while self._running:
            option = self._menu.select()
            if option is MenuOption.READ:
                self._read()
            elif option is MenuOption.PLAY:
                self._play()
            elif option is MenuOption.PRINT:
                self._responses.print(alphabetical=True)
            elif option is MenuOption.PRINT_GROUPED:
                self._responses.print_grouped()
            elif option is MenuOption.WRITE:
                self._write()
            elif option is MenuOption.ADD:
                self._responses.update()
            else:
                self._running = not self._offer_to_write()

    def _play(self) -> None:
        input("Ask your question, or just think of one, and press Enter to shake: ")
        response, category = self._magic.shake()
        print(f"The ball says: {response} ({category})")

    def _read(self) -> None:
        if self._offer_to_write() and (path := ask_path("File to read")):
            self._load(path)

    def _load(self, filename: str | Path) -> None:
        responses = Responses(filename)
        try:
            self._magic = Magic(responses)
        except Refusal as refusal:
            print(refusal)
            return
        self._responses, self._saved = responses, responses.responses
        size = len(self._saved)
        print("Read 1 response." if size == 1 else f"Read {size:,} responses.")
        for notice in responses.notices:
            print(notice)

    def _write(self) -> bool:
        written = self._responses.write()
        if written:
            self._saved = self._responses.responses
        return written

    def _offer_to_write(self) -> bool:
        """Return whether the list may go: not if the player wanted it written and it wasn't."""
        if self._responses.responses == self._saved:
            return True
        return not confirm("The list has unsaved changes. Write them first?") or self._write()
