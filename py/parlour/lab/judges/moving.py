"""What the judges of `move` share: asking for a move, and noting the position it was made in."""

from parlour.higherlower.rules import HIGHER, LOWER, STICK
from parlour.lab.judges.mistakes import Mistake, bad_return, inconsistent, show
from parlour.lab.judges.strategy import Strategy
from parlour.lab.verdict import Position

Turned = tuple[int, ...]  # the ranks seen so far


class Mover:
    """Asks a strategy for its moves. After a mistake, `position()` is where it was made."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._turned: Turned = ()
        self._run = 0

    def ask(self, turned: Turned, run: int) -> str:
        self._turned, self._run = turned, run
        move = self._strategy.call(list(turned), run)
        if isinstance(move, str) and move in (HIGHER, LOWER, STICK):
            return move
        raise self.blame(bad_return("move", move, '"higher", "lower" or "stick"'))

    def ask_again(self, turned: Turned, run: int, before: str) -> None:
        if (move := self.ask(turned, run)) != before:
            raise self.blame(inconsistent("move", show(before), show(move)))

    def blame(self, mistake: Mistake) -> Mistake:
        """Point a mistake at the line that returned the latest move."""
        strategy = self._strategy
        mistake.line = strategy.returning_line(lambda: strategy.call(list(self._turned), self._run))
        return mistake

    def position(self, move: str = "", worth: dict[str, float] | None = None) -> Position:
        return {
            "turned": list(self._turned),
            "run": self._run,
            "move": move,
            "worth": worth or {},
            "printed": self._strategy.printed(),
        }
