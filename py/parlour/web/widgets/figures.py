"""The values that bar charts and column charts are drawn from."""

from typing import NamedTuple

MOST_COLUMNS = 10


class Bar(NamedTuple):
    label: str
    share: float
    figure: str
    kind: str = ""
    detail: str = ""


class Column(NamedTuple):
    """One game, against its target."""

    figure: int  # the score, or the weighings
    target: int  # the computer's score, or par
    label: str  # both in words, for a screen reader
