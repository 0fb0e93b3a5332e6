"""The `random` that a learner's code is given. The judge can repeat its draws, or choose them."""

import random as library
import sys
from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import prod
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
        self._favours: list[Fraction] = []  # how much likelier its weight made each weighted draw

    def chance(self) -> Fraction:
        """That the draws of this call fall as they did."""
        return prod(self._favours, start=Fraction(1, prod(size for _result, size in self.draws)))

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

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        """Python's own draws floats, which can't be followed."""
        if self._fixed:
            return self._seeded().choices(population, weights, cum_weights=cum_weights, k=k)
        if weights is None and cum_weights is None:
            return [self.choice(population) for _draw in range(k)]
        weights = list(weights) if isinstance(weights, Iterable) else weights
        super().choices(population, weights, cum_weights=cum_weights, k=0)  # for its errors
        places, shares, limits = _share_out(tuple(cum_weights or weights), bool(cum_weights))
        drawn = [self._randbelow(len(places), limits) for _draw in range(k)]
        if len(self.draws) < MOST_NOTED:
            self._favours += [shares[at] * len(places) for at in drawn]
        return [population[places[at]] for at in drawn]

    def _randbelow(self, n: int, limits: Sequence[float] = ()) -> int:
        """Python's own choice, randint, randrange, sample and shuffle all draw through this."""
        made = len(self.draws)
        if made < len(self._chosen) and not self._fixed:
            result = self._chosen[made] % n
        elif limits:
            result = bisect(limits, self._seeded().random(), hi=n - 1)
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


def other_ways(draws: list[tuple[int, int]], chosen: int, most: int) -> list[tuple[int, ...]]:
    """How the draws after the chosen ones could have begun instead, up to `most` a draw."""
    results = [result for result, _size in draws]
    return [
        (*results[:made], other)
        for made, (result, size) in enumerate(draws[chosen:], chosen)
        for other in range(min(size, most + 1))
        if other != result
    ]


@lru_cache(maxsize=64)
def _share_out(
    weights: tuple[float, ...], cumulative: bool
) -> tuple[list[int], list[Fraction], list[float]]:
    """The places that can be drawn, the chance of each, and the running total of the chances."""
    totals = map(Fraction, weights) if cumulative else accumulate(map(Fraction, weights))
    steps = [max(high - low, Fraction(0)) for low, high in pairwise([Fraction(0), *totals])]
    places, total = [at for at, step in enumerate(steps) if step], sum(steps)
    # A float such as 0.1 is a little off the fraction that was meant.
    shares = [(steps[at] / total).limit_denominator(10**12) for at in places]
    return places, shares, list(accumulate(map(float, shares)))


def _is_fixed(seed: object) -> bool:
    return isinstance(seed, str) or (isinstance(seed, int) and seed < _CLOCK)
