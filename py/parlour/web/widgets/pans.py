"""The two pans while they are being loaded. This is state: it needs no browser."""

from functools import lru_cache

from parlour.oddball import modes
from parlour.oddball.oddball import write_pan
from parlour.text import Refusal

SIDES = ("left", "right")


class Pans:
    """The typed text is the truth, so that tapping and typing stay in step."""

    def __init__(self, count: int, left: str = "", right: str = "") -> None:
        self.count = count
        self.typed = {"left": left, "right": right}
        self.target = "left"  # where a tapped ball goes
        self._read = lru_cache(maxsize=4)(modes.read_pan)  # each drawing asks several times

    def balls(self, side: str) -> set[int]:
        """The balls so far. What is half typed is only refused when it is weighed."""
        try:
            return self._read(self.typed[side].rstrip("- "), self.count, side)
        except Refusal:
            return set()

    def aim(self, target: str) -> None:
        self.target = target

    def type(self, side: str, text: str) -> None:
        self.typed[side] = text

    def tap(self, ball: int) -> None:
        self.put(ball, "" if ball in self.balls(self.target) else self.target)

    def put(self, ball: int, side: str) -> None:
        """Move a ball to a pan or, with "", off both."""
        # Writing the pans out again would wipe a typing slip, so that is refused first.
        pans = {it: self._read(self.typed[it], self.count, it) for it in SIDES}
        for it, pan in pans.items():
            self.typed[it] = write_pan(pan | {ball} if it == side else pan - {ball})
