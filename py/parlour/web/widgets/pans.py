"""The two pans while they are being loaded. This is state: it needs no browser."""

from dataclasses import dataclass, field
from functools import lru_cache

from parlour.oddball import modes
from parlour.oddball.oddball import write_pan
from parlour.text import Refusal

SIDES = ("left", "right")
BOTH = "both"  # as a target, it shares the balls between the pans


_read_pan = lru_cache(maxsize=4)(modes.read_pan)  # each drawing asks several times


@dataclass
class Sweep:
    """The last sweep and the pans as they were before it, so that another can correct it."""

    start: int = 0
    stop: int = 0
    target: str = ""
    typed: dict[str, str] = field(default_factory=dict)

    @property
    def run(self) -> range:
        return range(self.start, self.stop)

    def is_corrected_by(self, run: range) -> bool:
        """A correction has the same first ball, or mostly the same balls."""
        shared = range(max(self.start, run.start), min(self.stop, run.stop))
        return run.start == self.start or 2 * len(shared) > max(len(run), len(self.run))


@dataclass
class Pans:
    """The pans are stored as text. A tap edits that text, so tapping and typing always agree."""

    count: int = 0  # of the balls in the puzzle
    typed: dict[str, str] = field(default_factory=lambda: dict.fromkeys(SIDES, ""))  # by side
    target: str = "left"  # where a tapped ball goes
    last_sweep: Sweep = field(default_factory=Sweep)  # forgotten after any other action

    def balls(self, side: str) -> set[int]:
        """The balls so far. What is half typed is only refused when it is weighed."""
        try:
            return _read_pan(self.typed[side].rstrip("- "), self.count, side)
        except Refusal:
            return set()

    @property
    def is_empty(self) -> bool:
        return not any(self.typed.values())

    def aim(self, target: str) -> None:
        self.target, self.last_sweep = target, Sweep()

    def type(self, side: str, text: str) -> None:
        self.typed[side], self.last_sweep = text, Sweep()

    def empty(self) -> None:
        self.typed = dict.fromkeys(SIDES, "")
        self.aim(BOTH if self.target == BOTH else SIDES[0])

    def tap(self, ball: int) -> None:
        if self.target != BOTH:
            self.put(ball, "" if ball in self.balls(self.target) else self.target)
        elif any(ball in self.balls(side) for side in SIDES):
            self.put(ball, "")
        else:
            self.put(ball, min(SIDES, key=lambda side: len(self.balls(side))))

    def sweep(self, run: range) -> None:
        """Load a run of balls, in place of the last if it corrects that. Twice takes it back."""
        last = self.last_sweep
        if last.is_corrected_by(run):
            self.typed = last.typed
            self.aim(last.target)
        if run != last.run:
            sweep = Sweep(run.start, run.stop, self.target, dict(self.typed))
            self._load(run)
            self.last_sweep = sweep

    def put(self, ball: int, side: str) -> None:
        """Move a ball to a pan or, with "", off both."""
        self._move({ball: side})

    def _load(self, run: range) -> None:
        """Load a run of balls or, if it is loaded already, take it off."""
        places = dict.fromkeys(run, self.target)
        if self.target == BOTH:
            half = len(run) // 2  # an odd run's last ball stays off, so that the pans match
            places = dict.fromkeys(run[:half], "left") | dict.fromkeys(run[half:][:half], "right")
        loaded = {ball: side for side in SIDES for ball in self.balls(side)}
        self._move(dict.fromkeys(run, "") if places.items() <= loaded.items() else places)
        if self.target == "left" and self.balls("left") and not self.balls("right"):
            self.aim("right")

    def _move(self, places: dict[int, str]) -> None:
        # Writing the pans out again would wipe a typing slip, so that is refused first.
        pans = {side: _read_pan(self.typed[side], self.count, side) for side in SIDES}
        for side, pan in pans.items():
            arriving = {ball for ball in places if places[ball] == side}
            self.type(side, write_pan(pan - places.keys() | arriving))


def run_between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
