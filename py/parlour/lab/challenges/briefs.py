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
    "Your function is called many times. It may use `random`, but it must start fresh each time: "
    "don't use anything saved from an earlier call."
)
# How the judge plays a game that a learner has made.
PLAYED = (
    N_(
        "The judge plays your game many times, and makes three tests. First: does your "
        "program ask or end? After each line typed, it must be waiting at an `input()`, or be "
        "finished, as the level says. It plays one game, so don't ask “Play again?”."
    ),
    N_(
        "Second: does your program show something, such as a card, or keep it secret? The judge "
        "changes just that card, and plays the same game again. If anything that you print "
        "changes, even a question, the card is shown. If not, it is secret."
    ),
    N_(
        "Third: does it report a number, such as a score? The last line that has a digit in "
        "it must hold that number, in every game. The levels are judged in order, so keep the "
        "earlier ones working."
    ),
)
