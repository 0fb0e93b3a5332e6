"""Whether a game reports a number, such as its score. No other words are read."""

import re

from parlour.lab.judges.making.table import Played, miss
from parlour.lab.judges.mistakes import show
from parlour.language import _, sentences

_NUMBER = re.compile(r"\d{1,99}")  # in any script's digits


def check_reports(played: Played, number: int, sentence: str) -> None:
    """The last line with a digit must hold the number. The sentence says so, with an {n} in it."""
    line = _last_line_with_a_digit(played)
    if number in map(int, _NUMBER.findall(line)):
        return
    found = _("The last line with a digit in it is {line}.", line=show(line.strip()))
    advice = _("Print that number in digits when the game ends, and no other number after it.")
    said = sentences(_(sentence, n=number), found if line else _("It printed no number."))
    raise miss("number", said, played, advice=advice)


def _last_line_with_a_digit(played: Played) -> str:
    for typed in reversed(range(len(played.printed))):
        for line in reversed(played.said(typed).split("\n")):
            if _NUMBER.search(line):
                return line
    return ""
