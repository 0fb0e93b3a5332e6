"""Every way that a game's random draws can fall, or a sample if they are too many to follow."""

from collections import deque
from fractions import Fraction

from parlour.lab.judges.dice import MOST_NOTED, other_ways
from parlour.lab.judges.making.table import GameTable, Given, Played, Typed

MOST_GAMES = 400


def follow_draws(table: GameTable, given: Given, typed: Typed) -> list[tuple[Played, Fraction]]:
    """Each game that can come of these lines, with its chance. It is empty if that is unknown."""
    dice, games, queue = table.player.dice, [], deque[Given]([()])
    while queue:
        chosen = queue.popleft()
        games.append((table.play_with_luck(given, typed, 0, chosen), dice.chance()))
        queue += other_ways(dice.draws, len(chosen), MOST_GAMES)
        if dice.floated or len(dice.draws) == MOST_NOTED or len(games) + len(queue) > MOST_GAMES:
            return []
    return games


def sample_draws(table: GameTable, given: Given, typed: Typed) -> list[tuple[Played, Fraction]]:
    share = Fraction(1, MOST_GAMES)
    return [(table.play_with_luck(given, typed, seed), share) for seed in range(MOST_GAMES)]
