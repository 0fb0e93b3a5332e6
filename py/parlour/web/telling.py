"""Words that both scored games use. Like their states, this needs no browser."""

from typing import NamedTuple

from parlour import daily
from parlour.codes import Setup, write_code
from parlour.language import _, write_day


class Ending(NamedTuple):
    """What the result panel says."""

    verdict: str
    measure: str  # against the player's best, or par
    skill: str
    flourish: bool
    margin: int | None  # over the sender of the link: above 0 is a win


class Column(NamedTuple):
    """One game in a chart."""

    figure: int  # the score, or the weighings
    target: int  # the computer's score, or par
    label: str  # both in words, for a screen reader


def name_deal(game: str, setup: Setup) -> str:
    """Its date, or else its code."""
    day = daily.day_of(game, setup)
    return write_day(day) if day else write_code(setup)


def qualify(result: str, practice: bool, helped: bool) -> str:
    """A result, with whatever takes away from it."""
    # Translators: {result} is how a game ended, such as "61 points" or "proved in 3 weighings".
    result = _("{result}, as practice", result=result) if practice else result
    return _("{result}, with help", result=result) if helped else result


def who_won(margin: int | None, theirs: str) -> str:
    if margin is None:
        return ""
    if margin == 0:
        # Translators: {result} is a score, such as "61" or "3 weighings".
        return _("A tie with your friend’s {result}.", result=theirs)
    if margin > 0:
        return _("You beat your friend’s {result}.", result=theirs)
    return _("Your friend wins, with {result}.", result=theirs)
