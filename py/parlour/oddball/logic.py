"""What the weighings prove, and how many more are needed.

A *possibility* is an answer that fits every result so far: 7 stands for "ball 7 is heavier"
and -7 for "ball 7 is lighter". A weighing *splits* the possibilities three ways, by the result
that each would give. A *suspect* is a ball that is in some possibility.
"""

from functools import lru_cache

CLASSIC = "classic"
PROVE = "prove"
EITHER = "either"

# A weighing's *result* says which pan went down, if either did. Saves and plans hold these letters.
LEFT, BALANCED, RIGHT = RESULTS = ("L", "B", "R")

Possible = frozenset[int]


@lru_cache
def all_possibilities(mode: str, count: int) -> Possible:
    """What is possible before any weighing."""
    heavier = frozenset(range(1, count + 1))
    return heavier.union(range(-count, 0)) if mode == EITHER else heavier


def split(possible: Possible, left: set[int], right: set[int]) -> dict[str, Possible]:
    """The possibilities that each result would leave."""
    left_down = possible & (left | {-ball for ball in right})
    right_down = possible & (right | {-ball for ball in left})
    return {LEFT: left_down, BALANCED: possible - left_down - right_down, RIGHT: right_down}


def weighings_needed(mode: str, count: int, possibilities: int) -> int:
    """The fewest weighings that always suffice, when it is the player's turn to weigh."""
    weighings = 0
    while possibilities > _reach(mode, weighings, untouched=possibilities == 2 * count):
        weighings += 1
    return weighings


def weighings_after(mode: str, count: int, possibilities: int) -> int:
    """The same, just after a weighing. A classic player first rules a ball out by guessing."""
    return weighings_needed(mode, count, possibilities - 1 if mode == CLASSIC else possibilities)


def par(mode: str, count: int) -> int:
    """The fewest weighings that always suffice for a whole game."""
    return weighings_needed(mode, count, 2 * count if mode == EITHER else count)


def _reach(mode: str, weighings: int, untouched: bool) -> int:
    """The most possibilities that this many weighings can always settle."""
    results: int = 3**weighings
    if mode == CLASSIC:
        # Each turn keeps a third and then guesses one away: 0, 3, 12, 39...
        return (3 * results - 3) // 2
    if untouched:
        # With no ball known to be normal, the first split can't be quite even.
        return results - 3
    return results


def best_pans(count: int, possible: Possible) -> tuple[set[int], set[int]]:
    """A weighing that leaves the fewest weighings to do, by splitting as evenly as can be."""
    heavy = sorted(ball for ball in possible if ball > 0)
    light = sorted(-ball for ball in possible if ball < 0)
    normal = sorted(set(range(1, count + 1)).difference(heavy, light))
    if heavy == light:
        left, right = _spread_unknown(heavy, has_normal=bool(normal))
    else:
        left, right = _spread_leaning(heavy, light)
    return set(left), set(right + normal[: len(left) - len(right)])


def _spread_unknown(suspects: list[int], has_normal: bool) -> tuple[list[int], list[int]]:
    """Each suspect may be heavier or lighter: weigh two thirds of them."""
    total = len(suspects)
    weighed = total - total // 3 if has_normal else 2 * round(total / 3)
    half = (weighed + 1) // 2
    return suspects[:half], suspects[half:weighed]


def _spread_leaning(heavy: list[int], light: list[int]) -> tuple[list[int], list[int]]:
    """Each suspect can be off in one way only: a third on each pan, like facing like."""
    third = round((len(heavy) + len(light)) / 3)
    heavies = min(third, len(heavy) // 2)
    lights = min(third - heavies, len(light) // 2)
    if heavies + lights == 0:
        return (heavy + light)[:1], []  # no two alike: one suspect faces a normal ball
    left = heavy[:heavies] + light[:lights]
    return left, heavy[heavies : 2 * heavies] + light[lights : 2 * lights]
