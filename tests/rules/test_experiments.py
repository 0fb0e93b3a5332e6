import random
from collections import Counter
from fractions import Fraction
from itertools import permutations
from math import comb

import pytest

from parlour import experiments, saved
from parlour.experiments import Experiment, Trials
from parlour.higherlower import cards
from parlour.storage.experiments import EXPERIMENT
from parlour.text import Refusal
from parlour.web.experiment import words

SHAKES = Experiment("shakes", (10, 5, 5), seed=2**20)


def test_the_theory_of_a_first_call_is_that_of_every_pair_of_cards():
    pairs = [(one[0], two[0]) for one, two in permutations(cards.new_deck(), 2)]
    higher = sum(two > one for one, two in pairs)
    likelier = sum(two > one if one <= 8 else two < one for one, two in pairs)
    for call, right, fraction in (("higher", higher, (8, 17)), ("likelier", likelier, (160, 221))):
        ways = experiments.count_ways(call)
        assert ways == (right, len(pairs) - right)
        assert Trials(call, ways, b"").chance(0) == fraction


def test_trials_follow_from_the_seed_however_they_are_asked_for():
    chance = random.Random(2**20)
    wanted = bytes(
        (draw >= 0.5) + (draw >= 0.75) for draw in (chance.random() for _ in range(1111))
    )
    for trials in (1, 11, 1111, 111):
        assert experiments.run(SHAKES._replace(trials=trials)).drawn == wanted[:trials]


@pytest.mark.parametrize("trials", [10, 100, 1000])
@pytest.mark.parametrize("ways", [(1, 1), (1, 3), (160, 61), (8, 9)])
def test_about_95_percent_of_experiments_end_in_the_band(ways, trials):
    low, high = Trials("higher", ways, b"").band(0, trials)
    chance = Fraction(ways[0], sum(ways))
    inside = sum(
        comb(trials, n) * chance**n * (1 - chance) ** (trials - n)
        for n in range(trials + 1)
        if low <= n / trials <= high
    )
    assert abs(inside - Fraction(95, 100)) < {10: 0.04, 100: 0.015, 1000: 0.005}[trials]


def test_a_class_is_pooled_by_set_up():
    pupils = [SHAKES._replace(seed=seed, trials=10 * seed) for seed in (1, 2, 3)]
    most, odd = experiments.pool([SHAKES._replace(ways=(1, 0, 0), trials=4), *pupils])
    counts = sum((Counter(experiments.run(pupil).drawn) for pupil in pupils), Counter())
    assert (Counter(most.drawn), counts.total(), odd.drawn) == (counts, 60, bytes(4))


def test_the_theory_is_worded_only_once_it_is_revealed():
    trials = Trials("shakes", (3, 1, 0), bytes([0] * 80 + [1] * 20))
    assert words.write_rows(trials, False)["vague"] == ("Vague", "20", "0.200", "", "")
    rows = words.write_rows(trials, True)
    assert rows["vague"][3:] == ("1/4", "0.165\N{EN DASH}0.335")
    assert rows["negative"].theory == "0"
    assert words.announce(trials) == "100 trials. The last: Vague."
    assert words.write_cells(trials) == "Outcome\tCount\nPositive\t80\nVague\t20\nNegative\t0"
    assert (
        "Positive: 1.000 after 1 trial, 1.000 after 10 trials and 0.800 after 100 trials."
        in words.describe_chart(trials)
    )


@pytest.mark.parametrize(
    "change",
    [
        {"trials": 200_001},
        {"trials": -1},
        {"trials": 1.5},
        {"seed": -1},
        *({"ways": ways} for ways in ([1, 2], [0, 0, 0], [-1, 2, 2], [10**9, 1, 1], ["1", 1, 1])),
    ],
)
def test_an_impossible_record_is_refused(change):
    assert EXPERIMENT.unpack(EXPERIMENT.pack(SHAKES)) == SHAKES
    with pytest.raises(Refusal):
        EXPERIMENT.unpack(EXPERIMENT.pack(SHAKES) | change)


def test_a_record_cannot_load_the_deck_and_an_unknown_one_is_newer():
    fields = EXPERIMENT.pack(SHAKES)
    assert EXPERIMENT.unpack(fields | {"name": "higher", "ways": [1, 0]}).ways == (1248, 1404)
    with pytest.raises(saved.NewerError):
        EXPERIMENT.unpack(fields | {"name": "dice"})
