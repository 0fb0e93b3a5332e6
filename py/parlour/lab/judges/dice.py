"""The `random` that a learner's code is given. The judge can repeat its draws, or choose them."""

import random as library
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple

MOST_NOTED = 100  # draws in one call
_CLOCK = 10**9  # a seed past this comes from the clock


class Roll(NamedTuple):
    """A draw as the learner sees it: `randint(0, 20)` gave 20 on line 6."""

    line: int
    call: str
    result: int | str


class Dice(library.Random):
    def __init__(self) -> None:
        self._source = library.Random()
        self.gauss_next = None
        self.used = False
        self.start("")

    def start(self, position: object, chosen: Sequence[int] = ()) -> None:
        """Begin a call. Its first draws give what is `chosen`, and the rest follow the position."""
        self._position, self._chosen = position, chosen
        self._fixed = False
        self.draws: list[tuple[int, int]] = []  # each result, and how many there could have been
        self.rolls: list[Roll] = []
        self.floated = False

    def as_module(self) -> ModuleType:
        module = ModuleType("random")
        names = vars(module)
        names |= vars(library) | {name: getattr(self, name, None) for name in library.__all__}
        names |= {name: self._noting(name) for name in ("randint", "randrange", "choice")}
        names["SystemRandom"] = lambda: self
        names["Random"] = lambda seed=None: library.Random(seed) if _is_fixed(seed) else self
        return module

    def seed(self, a: Any = None, version: int = 2) -> None:
        if _is_fixed(a):  # then nothing is left to chance, just as outside the lab
            self._seeded().seed(a, version)
            self._fixed = True

    def random(self) -> float:
        self.floated = not self._fixed
        return self._seeded().random()

    def getrandbits(self, k: int) -> int:
        return self._randbelow(2**k)

    def _randbelow(self, n: int) -> int:
        """Python's own choice, randint, randrange, sample and shuffle all draw through this."""
        made = len(self.draws)
        if made < len(self._chosen) and not self._fixed:
            result = self._chosen[made] % n
        else:
            result = self._seeded().getrandbits(n.bit_length() + 20) % n
        if made < MOST_NOTED and not self._fixed:
            self.draws.append((result, n))
        return result

    def _seeded(self) -> library.Random:
        # Seeding takes longer than most calls do, so it waits for the first draw.
        if self._position is not None:
            self._source.seed(repr(self._position))
            self._position, self.used = None, True
        return self._source

    def _noting(self, name: str) -> Callable[..., object]:
        def draw(*given: object, **named: object) -> object:
            result = getattr(self, name)(*given, **named)
            if type(result) in (int, str) and len(self.rolls) < MOST_NOTED:
                shown = ", ".join([str(part) if type(part) is int else "..." for part in given])
                self.rolls.append(Roll(sys._getframe(1).f_lineno, f"{name}({shown})", result))
            return result

        return draw


def _is_fixed(seed: object) -> bool:
    return isinstance(seed, str) or (isinstance(seed, int) and seed < _CLOCK)
