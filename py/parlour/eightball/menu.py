"""The lettered menu."""

from enum import Enum

from parlour.text import Refusal


class MenuOption(Enum):
    READ = "a"
    PLAY = "b"
    PRINT = "c"
    PRINT_GROUPED = "d"
    WRITE = "e"
    EXIT = "f"
    ADD = "g"


_LABELS = {
    MenuOption.READ: "Read responses from a file",
    MenuOption.PLAY: "Play Magic Eight Ball",
    MenuOption.PRINT: "Print responses and their categories",
    MenuOption.PRINT_GROUPED: "Print responses grouped by category",
    MenuOption.WRITE: "Write responses to a file",
    MenuOption.EXIT: "Exit",
    MenuOption.ADD: "Add a response",
}


class Menu:
    """Shows the options and remembers which was chosen."""

    def __init__(self) -> None:
        self._text = "\n".join(f"  {option.value}  {_LABELS[option]}" for option in MenuOption)
        self._selection: MenuOption | None = None

    @property
    def selection(self) -> MenuOption | None:
        """The option chosen last."""
        return self._selection

    def select(self) -> MenuOption:
        """Ask until the answer is an option, and return it."""
        while True:
            self._show()
            try:
                return self._choose(input("Your choice: "))
            except Refusal as refusal:
                print(refusal)

    def _choose(self, answer: str) -> MenuOption:
        try:
            self._selection = MenuOption(answer.strip().lower())
        except ValueError:
            raise Refusal("That is not on the menu: type a letter from a to g.") from None
        return self._selection

    def _show(self) -> None:
        print(f"\n{self._text}\n")
