"""Paragraphs that the briefs of several groups share."""

from parlour.language import N_

WEIGH = N_(
    "`weigh(left, right)` takes two lists of ball numbers, and returns the side that went down: "
    '`"left"`, `"right"` or `"balanced"`. The pans need the same number of balls, and no ball '
    "twice. Every case is tried, and a lucky guess doesn't count."
)
MOVE = N_(
    '`move(turned, run)` returns `"higher"`, `"lower"` or `"stick"`. `turned` lists the ranks '
    "seen so far, from 2 to 14 (the ace), and `run` counts your right calls in a row. "
    "An equal rank is a wrong call."
)
AFRESH = N_(
    "Your function is called many times. It may use `random`, but must not act on what it "
    "remembers of its earlier calls."
)
