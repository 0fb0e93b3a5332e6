"""Experiments with chance: shakes of the ball, or first calls in Higher/Lower.

A *trial* picks one of several equally likely *ways*: a response in the list, or a pair of cards.
Each way gives an *outcome*, such as "vague" or "right". An experiment keeps only its seed and its
number of trials, so counts can't be claimed: they are drawn again from the seed.
"""

import math
import random
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from parlour.eightball.rules import CATEGORIES
from parlour.higherlower import odds, rules
from parlour.higherlower.cards import new_deck
from parlour.language import N_, ngettext
from parlour.text import Refusal

SHAKES, HIGHER, LIKELIER = "shakes", "higher", "likelier"
CALLS = (HIGHER, LIKELIER)
OUTCOMES = {SHAKES: CATEGORIES, **dict.fromkeys(CALLS, (rules.RIGHT, rules.WRONG))}
NAMES = {
    SHAKES: N_("Shakes by category"),
    HIGHER: N_("A first call: always higher"),
    LIKELIER: N_("A first call: the likelier side"),
}
MOST_TRIALS = 200_000

Ways = tuple[int, ...]  # how many ways give each outcome: (10, 5, 5) for the classic list


class Experiment(NamedTuple):
    name: str
    ways: Ways
    seed: int = 0
    time: int = 0
    trials: int = 0
    revealed: bool = False  # the theory has been shown
    list_name: str = ""  # of the list that is shaken, if that is known


class Trials(NamedTuple):
    """What came up in one experiment, or in several of the same."""

    name: str
    ways: Ways
    drawn: bytes  # for each trial, its outcome's place in OUTCOMES: bytes are quick to count

    def frequency(self, place: int, trials: int) -> float:
        """An outcome's relative frequency in the first so many trials."""
        return self.drawn.count(place, 0, trials) / trials

    def chance(self, place: int) -> tuple[int, int]:
        """The theory, as a fraction in its lowest terms."""
        common = math.gcd(self.ways[place], sum(self.ways))
        return self.ways[place] // common, sum(self.ways) // common

    def band(self, place: int, trials: int) -> tuple[float, float]:
        """About 95% of experiments end within 1.96 standard deviations of the theory."""
        chance = self.ways[place] / sum(self.ways)
        spread = 1.96 * math.sqrt(chance * (1 - chance) / trials)
        return max(0, chance - spread), min(1, chance + spread)


@cache
def count_ways(call: str) -> Ways:
    """Of the 52 * 51 ways to deal two cards, how many make a first call right, and wrong."""
    right = 0
    for card in new_deck():
        side = odds.best_call([card]) if call == LIKELIER else rules.HIGHER
        right += odds.count_unseen([card])[side]
    return right, 52 * 51 - right


def extend(experiment: Experiment, trials: int) -> Experiment:
    if experiment.trials + trials > MOST_TRIALS:
        raise Refusal(
            ngettext(
                "An experiment holds at most {n} trial.",
                "An experiment holds at most {n} trials.",
                MOST_TRIALS,
            )
        )
    return experiment._replace(trials=experiment.trials + trials)


def run(experiment: Experiment) -> Trials:
    bag = b"".join(bytes([place]) * ways for place, ways in enumerate(experiment.ways))
    chance, drawn = _drawn_so_far(experiment.ways, experiment.seed)
    size, missing = len(bag), experiment.trials - len(drawn)
    drawn.extend([bag[int(chance.random() * size)] for _trial in range(missing)])
    return Trials(experiment.name, experiment.ways, bytes(drawn[: experiment.trials]))


def pool(experiments: Iterable[Experiment]) -> list[Trials]:
    """Join those with one set-up, end to end. Shakes of unlike lists stay apart; most first."""
    groups: dict[tuple[str, Ways], list[bytes]] = {}
    for trials in map(run, experiments):
        groups.setdefault((trials.name, trials.ways), []).append(trials.drawn)
    pooled = [Trials(*setup, b"".join(drawn)) for setup, drawn in groups.items()]
    return sorted(pooled, key=lambda trials: -len(trials.drawn))


@lru_cache(maxsize=4)
def _drawn_so_far(ways: Ways, seed: int) -> tuple[random.Random, bytearray]:
    """Remembered, so that 1,000 more trials don't mean drawing the first 100,000 again."""
    return random.Random(seed), bytearray()
