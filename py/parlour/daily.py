"""Each day's games, and streaks of them. Like a code, a day's game may never change."""

from collections.abc import Collection
from datetime import date, timedelta

from parlour.codes import DAILY_SEEDS, Setup

# Three weeks of puzzles, from Monday to Sunday. They get harder as a week goes on.
_MODES = ("prove", "either", "prove", "either", "prove", "either", "either")
_BALLS = (
    *(8, 4, 13, 7, 26, 12, 20),
    *(10, 5, 19, 9, 27, 11, 30),
    *(9, 6, 22, 8, 35, 13, 39),
)


def setup_for(game: str, day: date) -> Setup:
    """The day's "higherlower" or "oddball". Its seed is the day's number."""
    seed = day.toordinal()
    if game == "higherlower":
        return Setup("deck", 52, seed)
    return Setup(_MODES[day.weekday()], _BALLS[(seed - 1) % len(_BALLS)], seed)


def day_of(game: str, setup: Setup) -> date | None:
    """The day whose game this is, if it is any day's."""
    if not 0 < setup.seed < DAILY_SEEDS:
        return None
    day = date.fromordinal(setup.seed)
    return day if setup_for(game, day) == setup else None


def streak(days: Collection[date], today: date) -> int:
    """The days in a row up to today. A streak is not broken until today has gone by unplayed."""
    last = today if today in days else today - timedelta(1)
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length


def best_streak(days: Collection[date]) -> int:
    """The most days in a row that there have ever been."""
    last_days = [day for day in days if day + timedelta(1) not in days]
    return max((streak(days, day) for day in last_days), default=0)
